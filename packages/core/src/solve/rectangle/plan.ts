import { type Cell, QUADRANTS, type Window } from '../../model/geometry';
import { cornersOf, markOf, pieceStartingAt } from '../../model/layout';
import { flawOf } from './theorem';

/** A rectangle of a tiling, as plain data: the row-major `marks` of a core, or else bricks that all lie one way. */
export interface Part extends Window {
  readonly marks?: Uint8Array;
}

export const transpose = ({ row, col, rows, cols }: Window): Window => ({ row: col, col: row, rows: cols, cols: rows });

/** A window's first `thickness` rows or columns, and the rest. */
export function cut(window: Window, axis: 0 | 1, thickness: bigint): Window[] {
  if (axis === 1) return cut(transpose(window), 0, thickness).map(transpose);
  return [
    { ...window, rows: thickness },
    { ...window, row: window.row + thickness, rows: window.rows - thickness },
  ];
}

/** Whether 2×3 bricks fill a window exactly, lying flat. */
export const takesFlatBricks = ({ rows, cols }: Window): boolean => rows % 2n === 0n && cols % 3n === 0n;

/** Bricks fill every window whose area is a multiple of 6, except a single row or column. */
export function bricksFor(window: Window): Part[] | undefined {
  const { rows, cols } = window;
  if (rows < 2n || cols < 2n || (rows * cols) % 6n !== 0n) return undefined;
  if (takesFlatBricks(window) || takesFlatBricks(transpose(window))) return [window];
  // One side is a multiple of 6, and the other is 3 plus an even number.
  return rows % 6n === 0n ? cut(window, 1, cols - 3n) : cut(window, 0, rows - 3n);
}

/**
 * Tiles a window that the theorems allow. Strips of bricks come off its sides for as long as what is left can still be
 * tiled, which leaves a core of a few dozen cells whatever the size.
 *
 *     ┌─────────────────┐
 *     ├─────┬────┬──────┤
 *     │     │core│      │
 *     ├─────┴────┴──────┤
 *     └─────────────────┘
 */
export function planRectangle(window: Window, hole?: Cell): Part[] {
  const bricks = !hole && bricksFor(window);
  if (bricks) return bricks;
  const within = ({ row, col }: Window): Cell | undefined => hole && [hole[0] - row, hole[1] - col];
  for (const [strip, rest] of peelings(window, within(window))) {
    const parts = bricksFor(strip);
    if (parts && !flawOf(rest, within(rest))) return [...parts, ...planRectangle(rest, hole)];
  }
  return [{ ...window, marks: tileCore(Number(window.rows), Number(window.cols), within(window)) }];
}

/** Both theorems and bricks repeat every 6 cells, so a few periods hold the thickest strip that works. */
const THICKNESSES_TRIED = 18n;

/** Strips that miss the hole, each with what it leaves: side by side, thickest first. */
function* peelings(window: Window, hole: Cell | undefined): Generator<Window[]> {
  for (const axis of [0, 1] as const) {
    const length = axis ? window.cols : window.rows;
    const before = hole?.[axis] ?? 0n;
    for (const [side, room] of [before, length - 1n - before].entries()) {
      for (let thickness = room; thickness > 1n && thickness > room - THICKNESSES_TRIED; thickness--) {
        yield side ? cut(window, axis, length - thickness).reverse() : cut(window, axis, thickness);
      }
    }
  }
}

/** Backtracks: the first bare cell is the first cell of one of four pieces. */
function tileCore(rows: number, cols: number, hole: Cell | undefined): Uint8Array {
  const marks = new Uint8Array(rows * cols);
  const holeAt = hole ? Number(hole[0]) * cols + Number(hole[1]) : -1;
  const isBare = (cell: number): boolean => marks[cell] === 0 && cell !== holeAt;
  const coverFrom = (cell: number): boolean => {
    if (cell === marks.length) return true;
    if (!isBare(cell)) return coverFrom(cell + 1);
    return QUADRANTS.some((elbow) => {
      const cells = pieceStartingAt(cell, elbow, cols);
      if (!cells?.every(isBare)) return false;
      for (const [index, at] of cells.entries()) marks[at] = markOf(elbow, cornersOf(elbow)[index]);
      if (coverFrom(cell + 1)) return true;
      for (const at of cells) marks[at] = 0;
      return false;
    });
  };
  coverFrom(0);
  return marks;
}
