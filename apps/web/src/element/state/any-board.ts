import {
  type Board,
  boardFrom,
  constructLayout,
  type Layout,
  layoutOf,
  TrominoError,
  withDefaultHole,
} from '@tromino/core';
import { steadyContrast } from '@tromino/render/canvas';
import type { Given } from '../options';
import { inBackground } from './background';
import type { Outcome, Running } from './state';

/* Every board but a plain 2^k square. This code is fetched when the first of them is asked for. */

export const boardOf = (options: Given): Board => withDefaultHole(boardFrom(options));

/** Reports the tiling or its absence: at once where it can be constructed, or else when the search returned ends. */
export function tileBoard(board: Board, options: Given, report: (outcome: Outcome) => void): Running | undefined {
  const reportLayout = (layout: Layout): void =>
    report({ layout, contrastIn: layout.recursion ? undefined : steadyContrast(board, layout) });
  try {
    const layout = constructLayout(board, options.order);
    if (!layout) {
      return inBackground('tile', [board, options], ({ result, failure }) =>
        result ? reportLayout(layoutOf(result)) : report({ failure }),
      );
    }
    reportLayout(layout);
  } catch (error) {
    if (!(error instanceof TrominoError && error.reason)) throw error;
    report({ failure: error });
  }
  return undefined;
}
