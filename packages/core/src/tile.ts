import { type Board, withDefaultHole } from './model/board';
import { Budget } from './model/budget';
import { inLanguage } from './model/errors';
import { LIMITS, type Limits } from './model/limits';
import { remainderOf } from './model/placed';
import { boardFrom } from './options/board';
import { type Choice, wantsDefaultTiling } from './options/choice';
import { readOptions } from './options/option';
import { CALLBACK_OPTIONS, TILE_OPTIONS, type TileOptions } from './options/vocabulary';
import { constructLayout } from './solve/construct';
import { search } from './solve/search';
import { Tiling } from './tiling';
import { type Found, tilingFrom } from './tiling-from';

const OPTIONS = { ...TILE_OPTIONS, ...CALLBACK_OPTIONS };

/** Tiles a board, or throws a `TrominoError` that says why not. */
export function tile(options: TileOptions, limits: Limits = LIMITS): Tiling {
  return inLanguage(options?.lang, () => {
    const given = readOptions(OPTIONS, options);
    const board = withDefaultHole(boardFrom(given, limits));
    const layout = wantsDefaultTiling(given) && constructLayout(board, given.order);
    if (layout) return new Tiling(board, layout);
    const budget = new Budget(given.timeout ?? limits.seconds, given.onProgress);
    return tilingFrom(board, findTiling(board, given, budget, limits));
  });
}

/** The slow half of `tile`: for a seed, an index, or a board that `constructLayout` leaves. */
export function findTiling(board: Board, _choice: Choice, budget: Budget, limits: Limits = LIMITS): Found {
  return { solution: search(remainderOf(board), budget, limits), origin: {} };
}
