import { type Cell, opposite, type Quadrant } from '../../model/geometry';
import type { Placement } from '../../model/layout';
import type { SubBoard } from '../../model/recursion';

/*
 * The one step of divide and conquer. A piece (o) covers the centre cell of each quadrant that has no hole (x),
 * so all four quadrants now lack one cell, and each is the same problem at half the side.
 *
 *     . . | x .
 *     . o | . .
 *     ----+----
 *     . o | o .
 *     . . | . .
 */

export function quadrantOf(board: SubBoard, row: bigint, col: bigint): Quadrant {
  const half = board.side >> 1n;
  return ((row - board.row < half ? 0 : 2) + (col - board.col < half ? 0 : 1)) as Quadrant;
}

export function centrePiece(board: SubBoard, number: bigint): Placement {
  const reach = (board.side >> 1n) - 1n;
  const elbow = opposite(quadrantOf(board, board.hole[0], board.hole[1]));
  return { number, row: board.row + reach, col: board.col + reach, elbow, level: board.depth };
}

export function quadrantBoard(board: SubBoard, quadrant: Quadrant): SubBoard {
  const side = board.side >> 1n;
  const row = quadrant & 2 ? board.row + side : board.row;
  const col = quadrant & 1 ? board.col + side : board.col;
  const down = board.hole[0] - row;
  const across = board.hole[1] - col;
  const hasHole = down >= 0n && down < side && across >= 0n && across < side;
  const hole: Cell = hasHole
    ? board.hole
    : [quadrant & 2 ? row : row + side - 1n, quadrant & 1 ? col : col + side - 1n];
  return { row, col, side, hole, depth: board.depth + 1 };
}

export const piecesIn = (side: bigint): bigint => (side * side - 1n) / 3n;
