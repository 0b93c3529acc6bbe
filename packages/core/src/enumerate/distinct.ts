import type { Budget } from '../model/budget';
import type { Grid } from '../model/grid';
import { markElbow } from '../model/layout';
import { type Symmetry, symmetriesOf } from '../model/symmetry';
import { laidOut, type Sequence } from './sequence';

/** Picks out each tiling that comes before all of its turned and mirrored copies in the list. */
export function firstOfItsKind(grid: Grid, budget: Budget): (beginning: Sequence, ending: Sequence) => boolean {
  const symmetries = symmetriesOf(grid);
  return (beginning, ending) => {
    if (symmetries.length === 0) return true;
    const { cells } = laidOut(grid, beginning, ending);
    const isFirst = !symmetries.some((symmetry) => hasEarlierCopy(cells, symmetry));
    if (!isFirst) budget.check();
    return isFirst;
  };
}

/** The first cell where two tilings differ is the first cell of a piece in both, so its orientations order them. */
function hasEarlierCopy(marks: Uint8Array, { imageOf, entries }: Symmetry): boolean {
  for (let cell = 0; cell < marks.length; cell++) {
    if (marks[cell] === 0) continue;
    // The copy is the tiling that this symmetry takes to ours.
    const copied = entries.indexOf(marks[imageOf(cell)]);
    if (copied !== marks[cell]) return markElbow(copied) < markElbow(marks[cell]);
  }
  return false;
}
