import { TrominoError } from '@tromino/core';

/** The result of some work, or the `TrominoError` that it threw. */
export function attempt<Result>(work: () => Result): Result | TrominoError {
  try {
    return work();
  } catch (error) {
    if (error instanceof TrominoError) return error;
    throw error;
  }
}
