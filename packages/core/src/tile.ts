import { withDefaultHole } from './model/board';
import { Budget } from './model/budget';
import { inLanguage } from './model/errors';
import { LIMITS, type Limits } from './model/limits';
import { boardFrom } from './options/board';
import { readOptions } from './options/option';
import { CALLBACK_OPTIONS, TILE_OPTIONS, type TileOptions } from './options/vocabulary';
import { constructLayout } from './solve/construct';
import { search } from './solve/search';
import { layoutOf } from './solve/solution';
import { Tiling } from './tiling';

const OPTIONS = { ...TILE_OPTIONS, ...CALLBACK_OPTIONS };

/** Tiles a board, or throws a `TrominoError` that says why not. */
export function tile(options: TileOptions, limits: Limits = LIMITS): Tiling {
  return inLanguage(options?.lang, () => {
    const given = readOptions(OPTIONS, options);
    const board = withDefaultHole(boardFrom(given, limits));
    const budget = new Budget(given.timeout ?? limits.seconds, given.onProgress);
    return new Tiling(board, constructLayout(board, given.order) ?? layoutOf(search(board, budget, limits)));
  });
}
