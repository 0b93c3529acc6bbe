import {
  type Board,
  contains,
  intersect,
  readMarks,
  type Shown,
  type Tiling,
  type Window,
  wholeOf,
} from '@tromino/core';

/** What a cell holds where it has no mark. */
export const UNCOVERED = 0;
export const BLOCKED = -1;
export const OUTSIDE = -2;

export const grown = ({ row, col, rows, cols }: Window): Window => ({
  row: row - 1n,
  col: col - 1n,
  rows: rows + 2n,
  cols: cols + 2n,
});

/** The marks of a band and of the ring of cells round it, which decide the lines along its edges. */
export function readSurroundings({ board, layout }: Tiling, band: Window, shown: Shown, into: Int32Array): Int32Array {
  const outer = grown(band);
  const inner = intersect(outer, wholeOf(board));
  const [stride, cols] = [Number(outer.cols), Number(inner.cols)];
  const start = Number((inner.row - outer.row) * outer.cols + inner.col - outer.col);
  const cells = into.subarray(0, Number(outer.rows) * stride);
  readMarks(layout, inner, shown, cells);
  // Spread the rows out in place, last first.
  let end = cells.length;
  for (let row = Number(inner.rows) - 1; row >= 0; row--) {
    const to = start + row * stride;
    cells.copyWithin(to, row * cols, (row + 1) * cols).fill(OUTSIDE, to + cols, end);
    blockWalls(board, Number(inner.row) + row, Number(inner.col), cols, cells, to);
    end = to;
  }
  cells.fill(OUTSIDE, 0, end);
  for (const [row, col] of board.holes) {
    if (contains(inner, row, col)) cells[Number((row - outer.row) * outer.cols + col - outer.col)] = BLOCKED;
  }
  return cells;
}

function blockWalls(
  { mask, cols }: Board,
  row: number,
  left: number,
  count: number,
  cells: Int32Array,
  to: number,
): void {
  if (!mask) return;
  const from = row * Number(cols) + left;
  for (let col = 0; col < count; col++) if (mask[from + col] === 0) cells[to + col] = BLOCKED;
}
