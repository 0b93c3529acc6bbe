import { type Board, Budget, findPuzzle, findTiling, LIMITS } from '@tromino/core';
import { type Game, hintFor } from '@tromino/core/play';
import type { Given } from '../options';

const budgetOf = ({ timeout = LIMITS.seconds }: Given): Budget => new Budget(timeout);

/** The work that may take longer than a frame. Each takes and gives plain data. */
export const TASKS = {
  tile: (board: Board, options: Given) => findTiling(board, options, budgetOf(options)),
  puzzle: (board: Board, options: Given) => findPuzzle(board, options, budgetOf(options)),
  hint: (game: Game, options: Given) => hintFor(game, budgetOf(options)),
};

export type Tasks = typeof TASKS;
