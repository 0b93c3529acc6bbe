import { QUADRANTS, type Quadrant } from './geometry';
import { CLOSED, type Grid, movedEntries } from './grid';

/** A turn or a mirror that lays a board on itself. */
export interface Symmetry {
  /** Where a cell of the board goes. Both are row-major indices. */
  imageOf(cell: number): number;
  /** By an entry of a grid, what it becomes there. */
  readonly entries: Uint8Array;
}

/** Swapping rows with columns, then mirroring each way, gives all eight motions of a square. */
const SWAP = 4;
const MIRROR_ROWS = 2;
const MIRROR_COLS = 1;

/** All but the identity. Holes go to holes and placed pieces to placed pieces; a map's empty margin does not count. */
export function symmetriesOf(grid: Grid): Symmetry[] {
  const { cols, cells } = grid;
  const { top, left, height, width } = boundsOf(grid);

  function symmetryOf(motion: number): Symmetry {
    const imageOf = (cell: number): number => {
      const row = Math.floor(cell / cols) - top;
      const col = (cell % cols) - left;
      const down = motion & SWAP ? col : row;
      const across = motion & SWAP ? row : col;
      const newRow = motion & MIRROR_ROWS ? height - 1 - down : down;
      const newCol = motion & MIRROR_COLS ? width - 1 - across : across;
      return (top + newRow) * cols + left + newCol;
    };
    const swapped: readonly Quadrant[] = motion & SWAP ? [0, 2, 1, 3] : QUADRANTS;
    return { imageOf, entries: movedEntries(swapped.map((corner) => (corner ^ (motion % SWAP)) as Quadrant)) };
  }

  const keepsBoard = ({ imageOf, entries }: Symmetry): boolean =>
    cells.every((entry, cell) => entry === CLOSED || cells[imageOf(cell)] === entries[entry]);
  const motions = height === width ? [1, 2, 3, 4, 5, 6, 7] : [1, 2, 3];
  return motions.map(symmetryOf).filter(keepsBoard);
}

function boundsOf({ rows, cols, cells }: Grid): Record<'top' | 'left' | 'height' | 'width', number> {
  let top = rows;
  let left = cols;
  let bottom = 0;
  let right = 0;
  cells.forEach((entry, cell) => {
    if (entry === CLOSED) return;
    bottom = Math.floor(cell / cols);
    top = Math.min(top, bottom);
    left = Math.min(left, cell % cols);
    right = Math.max(right, cell % cols);
  });
  return { top, left, height: bottom - top + 1, width: right - left + 1 };
}
