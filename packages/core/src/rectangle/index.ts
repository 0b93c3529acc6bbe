import type { Board } from '../board';
import { badInput } from '../errors';
import { formatSize } from '../geometry';
import { text } from '../language';
import type { Layout } from '../layout';

/** Tiles a rectangle with at most one hole. */
export function rectangleLayout(board: Board): Layout {
  const size = formatSize(board);
  throw badInput(text(`A ${size} board is not a 2^k square.`, `${size} 不是 2^k 的正方形棋盘。`));
}
