import type { Budget } from '../model/budget';
import { QUADRANTS } from '../model/geometry';
import { CLOSED, FREE, type Grid } from '../model/grid';
import { pieceStartingAt } from '../model/layout';
import { type Symmetry, symmetriesOf } from '../model/symmetry';

export interface Allowance {
  readonly budget: Budget;
  /** A count that would hold more states than this gives `undefined`. */
  readonly mostStates: number;
}

const STATES_BETWEEN_CHECKS = 4096;

/**
 * How many tilings differ by more than a turn or a mirror. By Burnside's lemma, that is the average, over the board's
 * symmetries, of the number of tilings that each leaves unchanged. `total` is that number for the identity.
 */
export function countClasses(grid: Grid, total: bigint, anyHole: boolean, allowance: Allowance): bigint | undefined {
  const symmetries = symmetriesOf(grid);
  let unchanged = total;
  for (const { imageOf } of symmetries) {
    for (const version of anyHole ? withFixedHole(grid, imageOf) : [grid]) {
      const count = countUnchanged(version, imageOf, allowance);
      if (count === undefined) return undefined;
      unchanged += count;
    }
  }
  return unchanged / BigInt(symmetries.length + 1);
}

/** A tiling that a symmetry leaves unchanged has its one free hole on a cell that stays put. */
function* withFixedHole(grid: Grid, imageOf: Symmetry['imageOf']): Generator<Grid> {
  for (let cell = 0; cell < grid.cells.length; cell++) {
    if (grid.cells[cell] !== FREE || imageOf(cell) !== cell) continue;
    yield { ...grid, cells: grid.cells.map((entry, other) => (other === cell ? CLOSED : entry)) };
  }
}

/**
 * The tilings that a symmetry leaves unchanged. A cell and its images, an orbit, are covered together, by a piece and
 * its images. Orbits are covered in reading order, and a state has a bit for each later orbit that is covered already.
 * Only states that occur are held, so with the identity this counts a wide board that is mostly placed pieces.
 */
export function countUnchanged(grid: Grid, imageOf: Symmetry['imageOf'], allowance: Allowance): bigint | undefined {
  const { orbitAt, firstCells } = orbitsOf(grid, imageOf);
  let states = new Map([[0n, 1n]]);
  let visited = 0;
  for (const [orbit, cell] of firstCells.entries()) {
    const masks = QUADRANTS.flatMap((elbow) => {
      const piece = pieceStartingAt(cell, elbow, grid.cols);
      const fits = piece?.every((part) => grid.cells[part] === FREE && orbitAt[part] >= orbit);
      if (!piece || !fits || !keepsClearOfImages(piece, imageOf)) return [];
      return piece.reduce((mask, part) => mask | (1n << BigInt(orbitAt[part] - orbit)), 0n);
    });
    const next = new Map<bigint, bigint>();
    const add = (state: bigint, ways: bigint): unknown => next.set(state, (next.get(state) ?? 0n) + ways);
    for (const [state, ways] of states) {
      if (state & 1n) add(state >> 1n, ways);
      else for (const mask of masks) if (!(state & mask)) add((state | mask) >> 1n, ways);
      if (++visited % STATES_BETWEEN_CHECKS === 0) allowance.budget.check();
      if (next.size > allowance.mostStates) return undefined;
    }
    states = next;
  }
  return states.get(0n) ?? 0n;
}

function orbitsOf({ cells }: Grid, imageOf: Symmetry['imageOf']): { orbitAt: Int32Array; firstCells: number[] } {
  const orbitAt = new Int32Array(cells.length).fill(-1);
  const firstCells: number[] = [];
  for (let first = 0; first < cells.length; first++) {
    if (cells[first] !== FREE || orbitAt[first] >= 0) continue;
    for (let cell = first; orbitAt[cell] < 0; cell = imageOf(cell)) orbitAt[cell] = firstCells.length;
    firstCells.push(first);
  }
  return { orbitAt, firstCells };
}

/** Each image of a piece must be the piece itself, or share no cell with it. A symmetry has at most three more. */
function keepsClearOfImages(piece: readonly number[], imageOf: Symmetry['imageOf']): boolean {
  let image = piece;
  for (let turn = 0; turn < 3; turn++) {
    image = image.map(imageOf);
    const shared = image.filter((cell) => piece.includes(cell)).length;
    if (shared === 1 || shared === 2) return false;
  }
  return true;
}
