import type { Board } from '../model/board';
import type { Budget } from '../model/budget';
import { unlessUntileable } from '../model/errors';
import type { Cell } from '../model/geometry';
import { markCorner } from '../model/layout';
import type { Limits } from '../model/limits';
import { PERIOD, type Stretched } from './rectangle/stretched-layout';
import { solveRegion } from './region';

/** At least this many rows stay of each gap between holes: enough for any pattern to settle in it. */
const KEPT_ROWS = 48;

/**
 * Tiles a long strip by cutting whole periods out of the gaps between its holes. It tiles what is left, and then finds
 * for each gap a period that fits in at some row, and so can be put in any number of times. Unlike bricks, this can
 * carry any pattern from hole to hole, such as the zigzag that takes a remainder along a board 3 wide.
 */
export function searchStrip(board: Board, budget: Budget, limits: Limits): Stretched | undefined {
  const isTurned = board.rows < board.cols;
  const upright = ([row, col]: Cell): Cell => (isTurned ? [col, row] : [row, col]);
  const [length, cols] = upright([board.rows, board.cols]);
  const width = Number(cols);
  const { rows, holes, gaps } = shorten(length, board.holes.map(upright));
  if (gaps.length === 0 || rows * cols > limits.mapCells) return undefined;
  const marks = unlessUntileable(() => solveRegion({ ...board, rows, cols, holes }, budget));
  if (!marks) return undefined;

  // Each gap gets two periods: the first joins on to the rows above, and the second is the one that repeats.
  const short = new Uint8Array(marks.length + gaps.length * 2 * PERIOD * width);
  const repeats: Stretched['repeats'][number][] = [];
  short.set(marks);
  for (const [index, gap] of gaps.entries()) {
    const found = periodIn(gap, marks, { ...board, rows: BigInt(PERIOD + 1), cols, holes: [] }, budget);
    if (!found) return undefined;
    const row = found.row + index * 2 * PERIOD;
    const end = gaps[index + 1] ? gaps[index + 1].firstRow + KEPT_ROWS : Number(rows);
    short.set(marks.subarray(found.row * width, end * width), (row + 2 * PERIOD) * width);
    for (const top of [row, row + PERIOD]) {
      for (const [cell, mark] of found.period.entries()) if (mark !== 0) short[top * width + cell] = mark;
    }
    repeats.push({ row: row + 1, extra: gap.periodsCut - 2n });
  }
  return { short, width, isTurned, repeats };
}

interface Gap {
  /** On the shortened board. */
  readonly firstRow: number;
  readonly periodsCut: bigint;
}

function shorten(length: bigint, allHoles: Cell[]): { rows: bigint; holes: Cell[]; gaps: Gap[] } {
  const gaps: Gap[] = [];
  let rowsCut = 0n;
  let gapStart = 0n;
  const shortenGapTo = (row: bigint): bigint => {
    const periodsCut = (row - gapStart - BigInt(KEPT_ROWS)) / BigInt(PERIOD);
    if (periodsCut > 2n) {
      gaps.push({ firstRow: Number(gapStart - rowsCut), periodsCut });
      rowsCut += periodsCut * BigInt(PERIOD);
    }
    gapStart = row + 1n;
    return row - rowsCut;
  };
  const holes = allHoles.toSorted((a, b) => Number(a[0] - b[0])).map(([row, col]): Cell => [shortenGapTo(row), col]);
  return { rows: shortenGapTo(length), holes, gaps };
}

/** A tiling of `block` that leaves free in its first row, and covers in its last, the cells that pieces from above take. */
function periodIn(
  gap: Gap,
  marks: Uint8Array,
  block: Board,
  budget: Budget,
): { row: number; period: Uint8Array } | undefined {
  const width = Number(block.cols);
  for (let row = gap.firstRow; row < gap.firstRow + KEPT_ROWS; row++) {
    const mask = new Uint8Array((PERIOD + 1) * width).fill(1);
    for (let col = 0; col < width; col++) {
      const isFromAbove = markCorner(marks[row * width + col]) >= 2;
      mask[isFromAbove ? col : PERIOD * width + col] = 0;
    }
    const period = unlessUntileable(() => solveRegion({ ...block, mask }, budget));
    if (period) return { row, period };
  }
  return undefined;
}
