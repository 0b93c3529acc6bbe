import { boardFrom, withDefaultHole } from './board';
import { Budget } from './budget';
import { constructLayout } from './construct';
import { inLanguage } from './errors';
import { LIMITS, type Limits } from './limits';
import { readOptions } from './options/option';
import { CALLBACK_OPTIONS, TILE_OPTIONS, type TileOptions } from './options/vocabulary';
import { search } from './search';
import { layoutOf } from './solution';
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
