import {
  areaOf,
  type Board,
  type Color,
  intersect,
  isDeficientSquare,
  type Layout,
  LIMITS,
  markCorner,
  readMarks,
  type Window,
  wholeOf,
} from '@tromino/core';
import { contrastTones, type ToneAt, tonesOf } from '../picture/tones';

const known = new WeakMap<Layout, Uint8Array>();

/** Off the 2^k squares, contrast depends on where it starts; a piece must keep its colour as the view moves. */
export function steadyTones(board: Board, layout: Layout | undefined, window: Window, color: Color): ToneAt {
  if (!layout || color !== 'contrast' || isDeficientSquare(board)) {
    return tonesOf(board, window, new Int32Array(), color);
  }
  const isSmall = areaOf(board) <= LIMITS.mapCells;
  const read = isSmall ? wholeOf(board) : intersect(wholeOf(board), surroundingsOf(window));
  const [top, left, cols] = [window.row - read.row, window.col - read.col, read.cols].map(Number);
  const tones = known.get(layout) ?? (isSmall ? contrastTones : tonesByPatch)(readMarks(layout, read), cols);
  if (isSmall) known.set(layout, tones);
  return (_mark, row, col) => tones[(top + row) * cols + left + col] - 1;
}

/** The side of a patch, and how far off a cell can be and still sway a colour. */
const PATCH = 4;
const SWAY = 24n;

/** It starts where the pattern of patches does. */
function surroundingsOf({ row, col, rows, cols }: Window): Window {
  const period = BigInt(2 * PATCH);
  const [up, back] = [SWAY + (row % period), SWAY + (col % period)];
  return { row: row - up, col: col - back, rows: up + rows + SWAY, cols: back + cols + SWAY };
}

/*
 * Colours fixed patches of the board in four rounds. Those of one round never touch, so a colour depends on a chain of
 * at most four patches, wherever the reading began.
 *
 *     0 1 0 1
 *     2 3 2 3
 */
function tonesByPatch(marks: Int32Array, cols: number): Uint8Array {
  const rounds = [0, 1, 2, 3].map(() => new Int32Array(marks.length));
  const parity = (place: number): number => Math.floor(place / PATCH) & 1;
  for (let i = 0; i < marks.length; i++) {
    const corner = markCorner(marks[i]);
    rounds[2 * parity(Math.floor(i / cols) - (corner >> 1)) + parity((i % cols) - (corner & 1))][i] = marks[i];
  }
  return rounds.reduce<Uint8Array>((tones, round) => contrastTones(round, cols, tones), new Uint8Array());
}
