import type { Board } from './model/board';
import { NO_PIECES, PlacedLayout } from './model/placed-layout';
import { layoutOf, type Solution } from './solve/solution';
import { type Origin, Tiling } from './tiling';

/** What `findTiling` gives. It is plain data, so a worker can send it to a thread that carries no solver. */
export interface Found {
  /** Covers what the placed pieces leave. */
  readonly solution: Solution;
  readonly origin: Origin;
}

export function tilingFrom(board: Board, { solution, origin }: Found): Tiling {
  const rest = layoutOf(solution);
  return new Tiling(board, board.placed ? new PlacedLayout(board.placed, rest, rest.pieceCount > 0n) : rest, origin);
}

/** A board as it stands, with only its placed pieces, for any renderer to draw. */
export const unfinishedTiling = (board: Board): Tiling =>
  new Tiling(board, new PlacedLayout(board.placed ?? [], NO_PIECES, true));
