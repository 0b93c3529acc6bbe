import type { Board } from '../model/board';
import type { Budget } from '../model/budget';
import type { Limits } from '../model/limits';
import { costOfCount, jobFor, refuseCostly } from './cost';
import { shapeOf } from './shape';
import { Sweep, ticking } from './sweep';
import { numberAt, Tally } from './tally';

/** The number of tilings of a board that has no placed pieces; with `anyHole`, summed over one more hole anywhere. */
export function countBoard(board: Board, anyHole: boolean, budget: Budget, limits: Limits, timeout?: number): bigint {
  const job = jobFor(shapeOf(board, limits));
  refuseCostly(board, job, costOfCount(job), limits, timeout);
  const { shape, cells, bits, limbs } = job;
  const tally = new Tally(bits, limbs, anyHole);
  let done = 0;
  // Later cells take longer, since the numbers grow.
  const tick = (): void => budget.check(((done / cells) * (1 + (limbs * done++) / cells)) / (1 + limbs));
  const sweep = new Sweep(shape, ticking(tally, tick));
  for (let row = 0; row < shape.rows; row++) sweep.row(row);
  return numberAt(tally.numbers, 0);
}
