import { type Board, Budget, LIMITS, search } from '@tromino/core';
import type { Given } from '../options';

const budgetOf = ({ timeout = LIMITS.seconds }: Given): Budget => new Budget(timeout);

/** The work that may take longer than a frame. Each takes and gives plain data. */
export const TASKS = {
  tile: (board: Board, options: Given) => search(board, budgetOf(options), LIMITS),
};

export type Tasks = typeof TASKS;
