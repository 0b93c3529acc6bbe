import type { Cell } from './geometry';
import type { Order } from './order';

/** A square that lacks one cell: the real hole, or a cell of an earlier piece. Counted from 0. */
export interface SubBoard {
  readonly row: bigint;
  readonly col: bigint;
  readonly side: bigint;
  readonly hole: Cell;
  readonly depth: number;
}

/** How divide and conquer made a tiling. Steps, levels, guides and block overviews all need it. */
export interface Recursion {
  readonly root: SubBoard;
  readonly order: Order;
  /** The sub-board whose centre is piece `number`. */
  subBoardOf(number: bigint): SubBoard;
}
