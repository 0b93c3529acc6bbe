import type { Cell } from '../model/geometry';
import { cells } from '../options/numbers';
import { flag, type Option, seconds, typed } from '../options/option';
import {
  BOARD_OPTIONS,
  type BoardOptions,
  PLACED_OPTIONS,
  type PlacedOptions,
  type WorkOptions,
} from '../options/vocabulary';

export interface CountOptions extends Omit<BoardOptions, 'hole'>, PlacedOptions, WorkOptions {
  /** Cells, as for `tile`; `'any'`, alone or among them, sums over one more hole anywhere. */
  hole?: BoardOptions['hole'];
  /** Counts as one each set of tilings that the board's own turns and mirrors make alike. */
  distinct?: boolean;
}

export interface HolesOptions extends BoardOptions, WorkOptions {
  /** Gives the number of tilings for each hole. */
  counts?: boolean;
}

const cellsOrAny: Option<readonly (Cell | 'any')[]> = {
  kind: 'list',
  read(value, name) {
    const entries = (Array.isArray(value) ? value : [value]).flatMap((entry) =>
      typeof entry === 'string' ? entry.split(/[;；]/) : [entry],
    );
    const fixed = entries.filter((entry) => typed(entry) !== 'any');
    return fixed.length === entries.length ? cells.read(value, name) : [...cells.read(fixed, name), 'any'];
  },
};

export const COUNT_OPTIONS = {
  ...BOARD_OPTIONS,
  hole: cellsOrAny,
  ...PLACED_OPTIONS,
  distinct: flag,
  timeout: seconds,
};
export const HOLES_OPTIONS = { ...BOARD_OPTIONS, counts: flag, timeout: seconds };
