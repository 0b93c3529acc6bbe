import type { Quadrant } from '@tromino/core';

/*
 * The textbook program as data, so that a slip is an edit to it.
 *
 *     cover(top, left, hole, side):
 *         if side is 1: return
 *         half = side / 2, and take the next number
 *         for each quadrant's branch:
 *             if from <= hole < to:  cover(withHole.corner, withHole.hole, half)
 *             else:                  write the number at cell
 *                                    cover(withStandIn.corner, withStandIn.hole, half)
 */

/** A row or a column in one call: a sum of these multiples of its values, and a constant. */
export interface Formula {
  readonly top: number;
  readonly left: number;
  readonly half: number;
  readonly holeRow: number;
  readonly holeCol: number;
  readonly plus: number;
}

export interface Point {
  readonly row: Formula;
  readonly col: Formula;
}

export interface RecursiveCall {
  readonly corner: Point;
  readonly hole: Point;
}

export interface Branch {
  readonly from: Point;
  readonly to: Point;
  readonly cell: Point | undefined;
  /** What it writes: the call's own number, or the counter, which holds the latest number or the next. */
  readonly writes: 'own' | 'latest' | 'next';
  readonly withHole: RecursiveCall | undefined;
  readonly withStandIn: RecursiveCall | undefined;
}

export interface Code {
  /** At 4 × the quadrant that holds the hole + the branch's own, since some programs spell out all four cases. */
  readonly branches: readonly Branch[];
  readonly stopsEarly: boolean;
}

/** The choices in which right programs differ. */
export interface Style {
  readonly order: readonly Quadrant[];
  /** When cells are written: each before or after its branch's call, or all before or after every call. */
  readonly timing: 'before-call' | 'after-call' | 'first' | 'last' | 'numbered-last';
  /** Whether it returns at side 1, or fills side 2: every cell but the hole, or every cell that is still empty. */
  readonly base: 'side-1' | 'all-but-hole' | 'empty-cells';
  /** Whether a test looks at the outer edges of its quadrant too. */
  readonly testsOuterEdges: boolean;
  /** Whether a call on side 1 uses up a number. */
  readonly numbersEveryCall: boolean;
  /** Where a write past the edge goes: nowhere to be seen, round to the far side as in Python, or to the next row. */
  readonly overflow: 'unseen' | 'wraps' | 'next-row';
}

export interface Program {
  readonly code: Code;
  readonly style: Style;
}
