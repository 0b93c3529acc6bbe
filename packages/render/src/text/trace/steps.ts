import {
  type Board,
  centrePiece,
  min,
  type Order,
  quadrantBoard,
  runTurns,
  type SquareLayout,
  type Step,
  type SubBoard,
  stepFrom,
  type Turn,
  turnAt,
} from '@tromino/core';

/** Divide and conquer on one board, up to piece number `last`. */
export interface Trace {
  readonly board: Board;
  readonly layout: SquareLayout;
  readonly last: bigint;
}

export const stepAt = ({ board, layout }: Trace, number: bigint): Step => stepFrom(turnAt(layout, number), board.base);

/** Each step in turn. A queue can be as long as the board is large, so only its first `mostQueued` entries are listed. */
export function* stepsOf({ board, layout, last }: Trace, mostQueued: number): Generator<Step> {
  for (const turn of layout.order.driver === 'queue' ? queueTurns(layout, mostQueued) : runTurns(layout)) {
    if (turn.placement.number > last) return;
    yield stepFrom(turn, board.base);
  }
}

/** The turns of a queue of which only the front is held. */
function* queueTurns({ root, order, pieceCount }: SquareLayout, frontLength: number): Generator<Turn> {
  const arrivals = inQueueOrder(root, order);
  const front: SubBoard[] = [];
  for (let number = 1n; number <= pieceCount; number++) {
    while (front.length <= frontLength && number + BigInt(front.length) <= pieceCount) {
      front.push(arrivals.next().value);
    }
    // Each turn adds four sub-boards, until all have been added.
    const pendingCount = min(4n * number + 1n, pieceCount) - number;
    const pending = front.slice(1, 1 + Number(pendingCount));
    yield { placement: centrePiece(front[0], number), board: front[0], pending, pendingCount };
    front.shift();
  }
}

/** A queue gives the whole board, and then the quadrants of each sub-board that it gave. That takes one generator a level. */
function* inQueueOrder(root: SubBoard, order: Order): Generator<SubBoard> {
  yield root;
  for (const parent of inQueueOrder(root, order)) {
    for (const quadrant of order.quadrants) yield quadrantBoard(parent, quadrant);
  }
}
