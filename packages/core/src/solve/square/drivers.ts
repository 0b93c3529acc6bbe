import { min } from '../../model/geometry';
import type { Placement } from '../../model/layout';
import type { Order } from '../../model/order';
import type { Recursion, SubBoard } from '../../model/recursion';
import { callsTo } from './calls';
import { centrePiece, piecesIn, quadrantBoard } from './split';

/** One placement, counted from 0, and the driver's state just after it. */
export interface Turn {
  readonly placement: Placement;
  readonly board: SubBoard;
  /**
   * The live calls from the outermost to this one, or what waits on the stack or in the queue, next first.
   * It is lazy, because a queue can be as long as the board is large, and stays true after later turns.
   */
  readonly pending: Iterable<SubBoard>;
  readonly pendingCount: bigint;
}

type DriverState = Omit<Turn, 'placement'>;

/** A 2×2 board is finished by its own piece, so it has no quadrants left to solve. */
const quadrantsOf = (board: SubBoard, order: Order): SubBoard[] =>
  board.side > 2n ? order.quadrants.map((quadrant) => quadrantBoard(board, quadrant)) : [];

const listed = (board: SubBoard, pending: SubBoard[]): DriverState => ({
  board,
  pending,
  pendingCount: BigInt(pending.length),
});

function* recurse(board: SubBoard, order: Order, callers: SubBoard[] = []): Generator<DriverState> {
  const calls = [...callers, board];
  yield listed(board, calls);
  for (const quadrant of quadrantsOf(board, order)) yield* recurse(quadrant, order, calls);
}

function* drainStack(root: SubBoard, order: Order): Generator<DriverState> {
  const stack = [root];
  for (let board = stack.pop(); board; board = stack.pop()) {
    stack.push(...quadrantsOf(board, order).reverse());
    yield listed(board, stack.toReversed());
  }
}

interface Link {
  readonly board: SubBoard;
  next?: Link;
}

/** A linked queue: a head and a length describe it at any moment without a copy. */
function* drainQueue(root: SubBoard, order: Order): Generator<DriverState> {
  let tail: Link = { board: root };
  let length = 1;
  for (let head: Link | undefined = tail; head; head = head.next) {
    length--;
    for (const board of quadrantsOf(head.board, order)) {
      tail.next = { board };
      tail = tail.next;
      length++;
    }
    const first = head.next;
    const count = length;
    yield {
      board: head.board,
      pending: { [Symbol.iterator]: () => follow(first, count) },
      pendingCount: BigInt(count),
    };
  }
}

function* follow(first: Link | undefined, count: number): Generator<SubBoard> {
  let link = first;
  for (let left = count; link && left > 0; left--) {
    yield link.board;
    link = link.next;
  }
}

const DRIVERS = { recursion: recurse, stack: drainStack, queue: drainQueue };

/** Really runs the recursion, queue or stack. The formulas elsewhere are tested against it. */
export function* runTurns({ root, order }: Recursion): Generator<Turn> {
  if (root.side === 1n) return;
  let number = 0n;
  for (const { board, pending, pendingCount } of DRIVERS[order.driver](root, order)) {
    yield { placement: centrePiece(board, ++number), board, pending, pendingCount };
  }
}

/** The turn that places piece `number`, in O(k) whichever it is. */
export function turnAt(recursion: Recursion, number: bigint): Turn {
  const { root, order } = recursion;
  const path = callsTo(root, order, number).map((call) => call.board);
  const board = path[path.length - 1];
  const placement = centrePiece(board, number);
  if (order.driver === 'recursion') return { placement, ...listed(board, path) };
  if (order.driver === 'stack') {
    const waiting = path.map((parent, depth) => {
      const quadrants = quadrantsOf(parent, order);
      const entered = path[depth + 1];
      const isEntered = ({ row, col }: SubBoard): boolean => row === entered?.row && col === entered.col;
      return quadrants.slice(quadrants.findIndex(isEntered) + 1);
    });
    return { placement, ...listed(board, waiting.reverse().flat()) };
  }
  const last = min(4n * number + 1n, piecesIn(root.side));
  function* queued(): Generator<SubBoard> {
    for (let next = number + 1n; next <= last; next++) yield recursion.subBoardOf(next);
  }
  return { placement, board, pending: { [Symbol.iterator]: queued }, pendingCount: last - number };
}
