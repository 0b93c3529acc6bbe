import type { Board } from '../model/board';
import type { Budget } from '../model/budget';
import type { Limits } from '../model/limits';
import { costOfCount, planCount, refuseCostly } from './cost';
import { countBySweep } from './halves';
import { matrixCountOf } from './matrices';
import { isSameUpsideDown, shapeOf } from './shape';

/** The number of tilings of a board that has no placed pieces; with `anyHole`, summed over one more hole anywhere. */
export function countBoard(board: Board, anyHole: boolean, budget: Budget, limits: Limits, timeout?: number): bigint {
  const plan = planCount(shapeOf(board, limits));
  const { bytes, steps } = costOfCount(plan);
  // Half of the rows, with numbers half as long.
  const sweep = { bytes, steps: isSameUpsideDown(plan.shape) ? steps / 4 : steps };
  const matrices = matrixCountOf(plan, anyHole, () => budget.check());
  const prefersMatrices = matrices && matrices.steps < sweep.steps && matrices.bytes <= limits.countBytes;
  refuseCostly(board, plan, prefersMatrices ? matrices : sweep, limits, timeout);
  if (prefersMatrices) return matrices.count();
  // Later rows take longer, since the numbers grow.
  return countBySweep(plan, anyHole, (done) => budget.check((done * (1 + plan.limbs * done)) / (1 + plan.limbs)));
}
