import type { Budget } from '../../model/budget';
import { type Candidates, COVERED, highestOf, PARTNER_POSITIONS, REACHING } from './candidates';
import { FixedRandom } from './random';

const FIRST_WEIGHT = 4;
/** Moves for one cell before the search asks for help, and again each time the count doubles. */
const FIRST_EFFORT = 2048;
/** A long struggle loosens what is already covered, so a pass soon starts afresh, this much more patient each time. */
const PATIENCE_GROWTH = 1.1;

/** Where the search is slow. */
export interface Trouble {
  /** The cell that has been bare most often. */
  readonly cell: number;
  /** The moves spent on this gap. */
  readonly moves: number;
  /** The area of its component. */
  readonly area: number;
}

/**
 * Covers each component from its far end towards a root, so that what is left stays in one piece. Where no piece fits,
 * one is laid anyway and those under it are lifted. A cell gains weight each time it is found bare and the lightest
 * cells are the ones lifted, so the gap wanders outwards until it meets the part that is still to be covered.
 *
 * This is very quick on most maps, but it learns nothing, and cannot tell that a map has no tiling.
 */
export class LocalSearch {
  readonly marks: Uint8Array;
  /** How many pieces it has laid in all. */
  moves = 0;
  /** Positive on the cells that the pass has reached. On the others, minus the cell's place in `order`. */
  private readonly weight: Int32Array;
  private readonly order: Int32Array;
  private area = 0;
  /** Cells that the pass has reached and that have lost their piece, and a flag on each. */
  private readonly bare: number[] = [];
  private readonly isListed: Uint8Array;
  private readonly random = new FixedRandom();

  constructor(
    private readonly candidates: Candidates,
    private readonly budget: Budget,
  ) {
    this.marks = new Uint8Array(candidates.size);
    this.weight = new Int32Array(candidates.size);
    this.order = new Int32Array(candidates.size);
    this.isListed = new Uint8Array(candidates.size);
  }

  /** Covers the component of a cell, and never returns if that cannot be done. `help` may lay pieces, or throw. */
  coverComponent(cell: number, help: (trouble: Trouble) => void): void {
    // The pieces stay when a pass gives up, and the next one drives every gap to where it stuck.
    for (let root = cell, patience = 1; root !== 0; patience *= PATIENCE_GROWTH)
      root = this.passTo(root, patience, help);
  }

  /** Lays a piece, and lifts any that are under it. */
  lay(cell: number, position: number): void {
    const { toPartner } = this.candidates;
    this.cover(cell, position);
    this.cover(cell + toPartner[2 * position], PARTNER_POSITIONS[2 * position]);
    this.cover(cell + toPartner[2 * position + 1], PARTNER_POSITIONS[2 * position + 1]);
  }

  /** Returns the cell at which it gave up, or 0 when the component is covered. */
  private passTo(root: number, patience: number, help: (trouble: Trouble) => void): number {
    const { weight, marks, order } = this;
    const area = this.orderFrom(root);
    this.area = area;
    // Starting afresh reads the whole component, so a large one is given longer.
    const most = patience * (area / 8 + 2 * FIRST_EFFORT);
    for (let index = area - 1; index >= 0; index--) {
      const cell = order[index];
      weight[cell] = FIRST_WEIGHT;
      if (marks[cell] !== 0 || this.mend(cell, most, help)) continue;
      for (const reached of order.subarray(0, area)) {
        weight[reached] = 0;
        this.isListed[reached] = 0;
      }
      this.bare.length = 0;
      return cell;
    }
    return 0;
  }

  /** Lists a component breadth first, and returns its area. */
  private orderFrom(root: number): number {
    const { positions, toNeighbour } = this.candidates;
    const { weight, order } = this;
    let count = 1;
    order[0] = root;
    weight[root] = -1;
    for (let index = 0; index < count; index++) {
      const cell = order[index];
      const own = positions[cell];
      for (let direction = 0; direction < 9; direction++) {
        const next = cell + toNeighbour[direction];
        if ((own & REACHING[direction]) === 0 || weight[next] !== 0) continue;
        order[count++] = next;
        weight[next] = -count;
      }
      if ((index & 0xffff) === 0xffff) this.budget.check();
    }
    return count;
  }

  /** Covers a cell and every cell that this lays bare, unless that takes more than `most` moves. */
  private mend(first: number, most: number, help: (trouble: Trouble) => void): boolean {
    const { bare, marks, weight } = this;
    let heaviest = first;
    let effort = FIRST_EFFORT;
    for (let cell = first, moves = 1; moves < most; moves++) {
      if (++weight[cell] > weight[heaviest]) heaviest = cell;
      this.lay(cell, this.cheapestPosition(cell));
      if ((++this.moves & 0x1fff) === 0) this.budget.check();
      if (moves === effort) {
        help({ cell: heaviest, moves, area: this.area });
        effort *= 2;
      }
      do {
        if (bare.length === 0) return true;
        const index = this.random.next() % bare.length;
        cell = bare[index];
        bare[index] = bare[bare.length - 1];
        bare.pop();
        this.isListed[cell] = 0;
      } while (marks[cell] !== 0);
    }
    return false;
  }

  /** The position that leaves the least weight bare. Ties go to a piece that lifts none and lies farthest from the root. */
  private cheapestPosition(cell: number): number {
    const { positions, toPartner } = this.candidates;
    const { marks, weight } = this;
    let best = 0;
    let least = Number.POSITIVE_INFINITY;
    for (let left = positions[cell]; left !== 0; ) {
      const position = highestOf(left);
      left ^= 1 << position;
      const a = cell + toPartner[2 * position];
      const b = cell + toPartner[2 * position + 1];
      let cost = -this.load(a) - this.load(b);
      if (marks[a] === 0 && marks[b] === 0) cost += (Math.min(weight[a], 0) + Math.min(weight[b], 0)) / 2 ** 25;
      else {
        const laid = 2 * (marks[a] & 15);
        const isOnePiece = marks[a] !== 0 && (a + toPartner[laid] === b || a + toPartner[laid + 1] === b);
        cost += this.pieceLoad(a) + (isOnePiece ? 0 : this.pieceLoad(b)) + this.random.fraction();
      }
      if (cost < least) {
        least = cost;
        best = position;
      }
    }
    return best;
  }

  private load(cell: number): number {
    return Math.max(this.weight[cell], 0);
  }

  private pieceLoad(cell: number): number {
    if (this.marks[cell] === 0) return 0;
    const { toPartner } = this.candidates;
    const laid = 2 * (this.marks[cell] & 15);
    return this.load(cell) + this.load(cell + toPartner[laid]) + this.load(cell + toPartner[laid + 1]);
  }

  private cover(cell: number, position: number): void {
    const { marks } = this;
    if (marks[cell] !== 0) {
      const laid = 2 * (marks[cell] & 15);
      this.uncover(cell + this.candidates.toPartner[laid]);
      this.uncover(cell + this.candidates.toPartner[laid + 1]);
    }
    marks[cell] = COVERED + position;
  }

  private uncover(cell: number): void {
    this.marks[cell] = 0;
    if (this.weight[cell] < 0 || this.isListed[cell]) return;
    this.isListed[cell] = 1;
    this.bare.push(cell);
  }
}
