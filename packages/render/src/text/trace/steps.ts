import { type Board, runTurns, type SquareLayout, type Step, stepFrom, turnAt } from '@tromino/core';

/** Divide and conquer on one board, up to piece number `last`. */
export interface Trace {
  readonly board: Board;
  readonly layout: SquareLayout;
  readonly last: bigint;
}

/** A real queue grows by three sub-boards a step, so past this many the steps come from formulas. */
const MOST_QUEUED_STEPS = 1n << 17n;

export const stepAt = ({ board, layout }: Trace, number: bigint): Step => stepFrom(turnAt(layout, number), board.base);

export function* stepsOf(trace: Trace): Generator<Step> {
  const { board, layout, last } = trace;
  let number = 1n;
  for (const turn of runTurns(layout)) {
    if (number > last || (layout.order.driver === 'queue' && number > MOST_QUEUED_STEPS)) break;
    yield stepFrom(turn, board.base);
    number++;
  }
  for (; number <= last; number++) yield stepAt(trace, number);
}
