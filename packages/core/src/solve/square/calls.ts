import type { Quadrant } from '../../model/geometry';
import type { Order } from '../../model/order';
import type { SubBoard } from '../../model/recursion';
import { piecesIn, quadrantBoard } from './split';

/** A sub-board, with the number of the piece at its centre. Numbers come from formulas, so no order is run. */
export interface Call {
  readonly board: SubBoard;
  readonly number: bigint;
}

const RANKS = [0n, 1n, 2n, 3n];

/** Depth first, the i-th quadrant follows the pieces of i earlier ones. A queue numbers like a heap with four children. */
export function childCall({ board, number }: Call, quadrant: Quadrant, order: Order): Call {
  const child = quadrantBoard(board, quadrant);
  const rank = RANKS[order.quadrants.indexOf(quadrant)];
  return {
    board: child,
    number: order.driver === 'queue' ? 4n * number - 2n + rank : number + 1n + rank * piecesIn(child.side),
  };
}

/** The calls from the whole board down to the one that places piece `number`. */
export function callsTo(root: SubBoard, order: Order, number: bigint): Call[] {
  const path: Call[] = [{ board: root, number: 1n }];
  for (const rank of order.driver === 'queue' ? heapRanks(number) : depthFirstRanks(root.side, number)) {
    path.push(childCall(path[path.length - 1], order.quadrants[rank], order));
  }
  return path;
}

function heapRanks(number: bigint): number[] {
  const ranks: number[] = [];
  for (let child = number; child > 1n; child = (child + 2n) / 4n) ranks.push(Number((child + 2n) % 4n));
  return ranks.reverse();
}

function depthFirstRanks(side: bigint, number: bigint): number[] {
  const ranks: number[] = [];
  let earlier = number - 1n;
  for (let half = side >> 1n; earlier > 0n; half >>= 1n) {
    const pieces = piecesIn(half);
    ranks.push(Number((earlier - 1n) / pieces));
    earlier = (earlier - 1n) % pieces;
  }
  return ranks;
}
