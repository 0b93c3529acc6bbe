import {
  type Board,
  boardFrom,
  type Cell,
  contains,
  formatCell,
  formatMap,
  isDeficientSquare,
  needsHole,
  readOptions,
  shiftCell,
  TrominoError,
  wholeOf,
  windowOn,
  withDefaultHole,
} from '@tromino/core';
import { ELEMENT_OPTIONS, type Given } from '../element/options';
import { attempt, entriesOf, type Settings } from './query';

export const parse = (settings: Settings): Given => readOptions(ELEMENT_OPTIONS, settings);

const boardOf = (settings: Settings): Board => withDefaultHole(boardFrom(parse(settings)));

/** Undefined when the settings describe no board. */
export function boardIn(settings: Settings): Board | undefined {
  const board = attempt(() => boardOf(settings));
  return board instanceof TrominoError ? undefined : board;
}

export const formatHoles = (holes: readonly Cell[], base: number): string | undefined =>
  holes.map((hole) => formatCell(hole, base)).join(';') || undefined;

/**
 * The settings after the user changes some; an undefined value removes one.
 * What no longer applies is dropped, so that one change does not lead to an error about another option.
 * Throws a `TrominoError` when the change itself is at fault.
 */
export function changed(before: Settings, changes: Settings): Settings {
  const next = { ...before };
  if ('mode' in changes) next.step = next.level = next.window = next.speed = undefined;
  if ('base' in changes) Object.assign(next, countedFrom(parse(changes).base ?? 0, parse(before)));
  if ('size' in changes || 'map' in changes) {
    next.size = next.map = next.step = next.level = next.window = undefined;
    next.hole = holesThatCarryOver(boardIn(before), boardFrom(parse(changes)));
  }
  Object.assign(next, changes);

  const board = boardOf(next);
  if (changes.map) next.map = formatMap(board, '/');
  const { window } = parse(next);
  if ('window' in changes) windowOn(board, window);
  else if (attempt(() => windowOn(board, window)) instanceof TrominoError) next.window = undefined;
  if (!isDeficientSquare(board)) {
    next.order = next.level = undefined;
    if (next.mode === 'steps' && !changes.mode) next.mode = undefined;
  }
  return Object.fromEntries(entriesOf(next));
}

/** The same holes and window, in other numbers. */
function countedFrom(base: number, { base: old = 0, hole = [], window }: Given): Settings {
  const corner = window && shiftCell([window[0], window[1]], base - old);
  return { hole: formatHoles(hole, base - old), window: corner && [...corner, ...window.slice(2)].join() };
}

/** A map that is edited keeps its holes; a new rectangle keeps the one hole that it needs. */
function holesThatCarryOver(from: Board | undefined, to: Board): string | undefined {
  if (!from || !(to.mask ? from.mask : from.holes.length === 1 && needsHole(to))) return undefined;
  const isCell = ([row, col]: Cell): boolean =>
    contains(wholeOf(to), row, col) && to.mask?.[Number(row * to.cols + col)] !== 0;
  return formatHoles(from.holes.filter(isCell), from.base);
}

/** Any cell that is to be covered. */
export function randomCell({ rows, cols, mask }: Board): Cell {
  const below = (limit: bigint): bigint =>
    crypto.getRandomValues(new BigUint64Array(5)).reduce((high, low) => (high << 64n) | low) % limit;
  const open = mask && [...mask.keys()].filter((cell) => mask[cell]);
  const cell = open ? BigInt(open[Number(below(BigInt(open.length)))]) : below(rows * cols);
  return [cell / cols, cell % cols];
}
