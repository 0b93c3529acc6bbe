import { type Board, describeBoard, openCells } from './board';
import { pastLimit } from './errors';
import { areaOf, formatLength, type Quadrant } from './geometry';
import { type Text, text } from './language';
import { cellsOf, cornersOf, markCorner, markElbow, markOf } from './layout';
import type { Limits } from './limits';

export const CLOSED = 0;
export const FREE = 1;

/** A board written out cell by cell. */
export interface Grid {
  readonly rows: number;
  readonly cols: number;
  /** Row-major: `CLOSED`, `FREE`, or the mark of a piece. */
  readonly cells: Uint8Array;
}

/** `task` ends the sentence "The board is too large ...". */
export function refuseLargeBoard(board: Board, mostCells: number, task: Text): void {
  if (areaOf(board) <= mostCells) return;
  const { en, zh } = describeBoard(board);
  const limit = formatLength(mostCells);
  throw pastLimit(
    text(
      `The ${en} is too large ${task.en}: the limit is ${limit} cells. Try a smaller board.`,
      `${zh}太大，无法${task.zh}：上限为 ${limit} 格。请换小一些的棋盘。`,
    ),
  );
}

export function gridOf(board: Board, limits: Limits): Grid {
  refuseLargeBoard(board, limits.mapCells, text('to go through cell by cell', '逐格计算'));
  const cells = openCells(board);
  for (const piece of board.placed ?? []) {
    for (const [part, [row, col]] of cellsOf(piece).entries()) {
      cells[Number(row * board.cols + col)] = markOf(piece.elbow, cornersOf(piece.elbow)[part]);
    }
  }
  return { rows: Number(board.rows), cols: Number(board.cols), cells };
}

export const isWide = (board: Board): boolean => board.cols > board.rows;

/** A board that is wider than tall is worked on with rows and columns swapped, so that its rows are short. */
export function uprightGridOf(board: Board, limits: Limits): Grid {
  const grid = gridOf(board, limits);
  return isWide(board) ? transposedGrid(grid) : grid;
}

/** How many pieces the free cells need. */
export const piecesNeeded = ({ cells }: Grid): number =>
  cells.reduce((sum, cell) => sum + Number(cell === FREE), 0) / 3;

/** What each entry of a grid becomes when the corners of every 2×2 box move to these places. */
export const movedEntries = (corners: readonly Quadrant[]): Uint8Array =>
  Uint8Array.from({ length: markOf(3, 3) + 1 }, (_, entry) =>
    entry < markOf(0, 0) ? entry : markOf(corners[markElbow(entry)], corners[markCorner(entry)]),
  );

const TRANSPOSED = /* @__PURE__ */ movedEntries([0, 2, 1, 3]);

/** With rows and columns swapped. */
export function transposedGrid({ rows, cols, cells }: Grid): Grid {
  const swapped = new Uint8Array(cells.length);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) swapped[col * rows + row] = TRANSPOSED[cells[row * cols + col]];
  }
  return { rows: cols, cols: rows, cells: swapped };
}
