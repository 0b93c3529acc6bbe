import { type Board, describeBoard, isDeficientSquare } from '../model/board';
import { badInput } from '../model/errors';
import { text } from '../model/language';
import type { Layout } from '../model/layout';
import { orderNamed } from '../model/order';
import { rectangleLayout } from './rectangle';
import { rootOf, SquareLayout } from './square/square-layout';

/** The layout of a board that needs no search, at once; `undefined` for any other board. */
export function constructLayout(board: Board, order: string | undefined): Layout | undefined {
  if (isDeficientSquare(board) || order !== undefined) return squareLayout(board, order);
  return board.mask || board.holes.length > 1 ? undefined : rectangleLayout(board);
}

/** For what only divide and conquer has: an order, steps, levels and guides. */
export function squareLayout(board: Board, order = 'recursive', needs = 'order'): SquareLayout {
  if (isDeficientSquare(board)) return new SquareLayout(rootOf(board), orderNamed(order));
  const { en, zh } = describeBoard(board);
  throw badInput(
    text(
      `"${needs}" applies only to 2^k squares with one hole, not to the ${en}.`,
      `“${needs}”只适用于恰有一个缺口的 2^k 正方形棋盘，不适用于 ${zh}。`,
    ),
  );
}
