import {
  BOARD_OPTIONS,
  describe,
  optionsToContinue,
  optionsToRedraw,
  type Parsed,
  type Printed,
  pick,
  string,
  type TILE_OPTIONS,
} from '@tromino/core';
import { withBoard } from './board-input';

export const FROM_OPTIONS = { from: string };

export const FROM_HELP = describe(
  'FILE',
  'Take the board and its pieces from a whole or partial tiling',
  '从完整或未完成的铺法中读取棋盘和已放的骨牌',
);

type Tiled = Parsed<typeof TILE_OPTIONS>;
type Given = Pick<Tiled, 'size' | 'map' | 'placed'> & { from?: string; hole?: readonly unknown[] };

/** Like `withBoard`. The pieces of a `--from` file come before those of `--placed`. */
export const withPieces = <Options extends Given>(options: Options, operand?: string): Promise<Omit<Options, 'from'>> =>
  withFile(options, operand, optionsToContinue);

/** For a command that gives one tiling: a whole one in the file comes back just as it was. */
export function withTiling<Options extends Given & Tiled>(
  options: Options,
  operand?: string,
): Promise<Omit<Options, 'from'>> {
  const asksForMore = [options.placed, options.seed, options.index].some((value) => value !== undefined);
  return withFile(options, operand, asksForMore ? optionsToContinue : optionsToRedraw);
}

async function withFile<Options extends Given>(
  { from, ...options }: Options,
  operand: string | undefined,
  optionsOf: (printed: Printed) => Tiled,
): Promise<Omit<Options, 'from'>> {
  const given = await withBoard(options, operand);
  if (from === undefined) return given;
  // `any` is no cell of the file's board.
  const holes = given.hole?.filter((hole) => hole !== 'any');
  const known = { ...pick(given, BOARD_OPTIONS), hole: holes } as Parsed<typeof BOARD_OPTIONS>;
  const found = optionsOf(await (await import('./from')).readPrinted(from, known));
  const { order = found.order } = given as Tiled;
  const placed = [...(found.placed ?? []), ...(given.placed ?? [])];
  const hole = [...(found.hole ?? []), ...(given.hole?.filter((each) => each === 'any') ?? [])];
  return { ...given, ...found, cells: undefined, hole, placed, ...(order && { order }) };
}
