import { canBeTiled } from '../enumerate/complete';
import type { Budget } from '../model/budget';
import type { PieceId, Playfield } from './playfield';

/** Nearly every search ends well before this. The rest go to the solver, which is slower to start but learns. */
const MOST_TRIES = 500;

/**
 * Whether the free cells have a tiling without `piece`, given one that has it. `owners` holds that tiling, by cell.
 * Another tiling need differ only near the piece, so the search covers just the cells that it has disturbed: a new
 * piece knocks out those under it, whose other cells must then be covered too.
 */
export function hasTilingWithout(field: Playfield, owners: Int32Array, piece: PieceId, budget: Budget): boolean {
  let tries = 0;

  function canCover(disturbed: readonly number[]): boolean {
    if (disturbed.length === 0) return true;
    if (++tries > MOST_TRIES) return false;
    return fewestChoices(disturbed).some((choice) => {
      field.put(choice);
      const knockedOut = field.cellsOf(choice).flatMap((cell) => field.cellsOf(owners[cell]));
      const isCovered = canCover([...new Set([...disturbed, ...knockedOut])].filter((cell) => field.free[cell]));
      field.lift(choice);
      return isCovered;
    });
  }

  function fewestChoices(cells: readonly number[]): PieceId[] {
    let fewest: PieceId[] | undefined;
    for (const cell of cells) {
      const choices = field.piecesOver(cell).filter((choice) => choice !== piece);
      if (!fewest || choices.length < fewest.length) fewest = choices;
      if (fewest.length <= 1) break;
    }
    return fewest ?? [];
  }

  function leadsToTiling(choice: PieceId): boolean {
    field.put(choice);
    const isTileable = canBeTiled(field.free.subarray(0, -1), field.stride, budget);
    field.lift(choice);
    return isTileable;
  }

  const cells = field.cellsOf(piece);
  return canCover(cells) || (tries > MOST_TRIES && fewestChoices(cells).some(leadsToTiling));
}
