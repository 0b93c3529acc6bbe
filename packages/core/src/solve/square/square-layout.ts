import type { Board } from '../../model/board';
import { contains, type Window } from '../../model/geometry';
import type { Layout, Placement } from '../../model/layout';
import type { Order } from '../../model/order';
import type { Recursion, SubBoard } from '../../model/recursion';
import { type Call, callsTo, childCall } from './calls';
import { fill, MARKS, numbersIn } from './fill';
import { centrePiece, piecesIn, quadrantOf } from './split';

export const rootOf = (board: Board): SubBoard => ({
  row: 0n,
  col: 0n,
  side: board.rows,
  hole: board.holes[0],
  depth: 0,
});

export const windowOf = ({ row, col, side }: SubBoard): Window => ({ row, col, rows: side, cols: side });

/** The divide-and-conquer tiling of a 2^k square with one hole. */
export class SquareLayout implements Layout, Recursion {
  readonly pieceCount: bigint;
  readonly recursion: Recursion = this;
  /** The calls down to the last cell asked for. Neighbouring cells share most of them. */
  private readonly path: Call[];

  constructor(
    readonly root: SubBoard,
    readonly order: Order,
  ) {
    this.pieceCount = piecesIn(root.side);
    this.path = [{ board: root, number: 1n }];
  }

  /** A cell belongs to the first call that hands it on as a quadrant's hole. */
  placementAt(row: bigint, col: bigint): Placement | undefined {
    const { path } = this;
    const isHoleOf = ({ hole }: SubBoard): boolean => hole[0] === row && hole[1] === col;
    if (isHoleOf(this.root)) return undefined;
    let call = path[path.length - 1];
    while (isHoleOf(call.board) || !contains(windowOf(call.board), row, col)) {
      path.pop();
      call = path[path.length - 1];
    }
    for (;;) {
      const child = childCall(call, quadrantOf(call.board, row, col), this.order);
      if (isHoleOf(child.board)) return centrePiece(call.board, call.number);
      path.push(child);
      call = child;
    }
  }

  placement(number: bigint): Placement {
    return centrePiece(this.subBoardOf(number), number);
  }

  subBoardOf(number: bigint): SubBoard {
    const path = callsTo(this.root, this.order, number);
    return path[path.length - 1].board;
  }

  fillNumbers(window: Window, into: Int32Array): void {
    fill(this.root, this.order, numbersIn(this.order), window, into);
  }

  fillMarks(window: Window, into: Int32Array): void {
    fill(this.root, this.order, MARKS, window, into);
  }
}
