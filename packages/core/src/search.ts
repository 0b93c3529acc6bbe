import type { Board } from './board';
import type { Budget } from './budget';
import type { Limits } from './limits';
import { solveRegion } from './region';
import type { Solution } from './solution';

/** Tiles a map, or a rectangle with several holes. */
export function search(board: Board, budget: Budget, _limits: Limits): Solution {
  return { marks: solveRegion(board, budget), cols: Number(board.cols) };
}
