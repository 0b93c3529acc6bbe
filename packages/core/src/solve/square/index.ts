import { type Board, describeBoard, isDeficientSquare } from '../../model/board';
import { badInput } from '../../model/errors';
import { text } from '../../model/language';
import { orderNamed } from '../../model/order';
import { rootOf, SquareLayout } from './square-layout';

/** For what only divide and conquer has: an order, steps, levels and guides. Any other board is refused. */
export function squareLayout(board: Board, order = 'recursive', needs = 'order'): SquareLayout {
  if (isDeficientSquare(board)) return new SquareLayout(rootOf(board), orderNamed(order));
  const { en, zh } = describeBoard(board);
  const subject = needs === 'steps' ? text('"steps"', '分步演示') : text(`\`${needs}\``, `\`${needs}\` `);
  throw badInput(
    text(
      `${subject.en} applies only to 2^k squares with one hole, not to the ${en}.`,
      `${subject.zh}只适用于恰有一个缺口的 2^k 正方形棋盘，不适用于 ${zh}。`,
    ),
  );
}
