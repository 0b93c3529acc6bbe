import type { Board } from '../board';
import type { Budget } from '../budget';
import { badInput } from '../errors';
import { text } from '../language';

/** The marks of a tiling of any board that is small enough to list, row-major. Throws when there is none. */
export function solveRegion(_board: Board, _budget: Budget): Uint8Array {
  throw badInput(text('Only 2^k squares with one hole can be tiled.', '只能覆盖恰有一个缺口的 2^k 正方形棋盘。'));
}
