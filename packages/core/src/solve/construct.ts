import { type Board, isDeficientSquare } from '../model/board';
import type { Layout } from '../model/layout';
import { rectangleLayout } from './rectangle';
import { squareLayout } from './square';

export { squareLayout };

/** The layout of a board that needs no search, at once; `undefined` for any other board. */
export function constructLayout(board: Board, order: string | undefined): Layout | undefined {
  if (isDeficientSquare(board) || order !== undefined) return squareLayout(board, order);
  return board.mask || board.placed || board.holes.length > 1 ? undefined : rectangleLayout(board);
}
