import type { Budget } from '../../model/budget';
import { COVERED, type Field, MATE_WAYS, REACHING, topWay } from './field';
import { searchSpot } from './spot';

const FIRST_WEIGHT = 4;
/** Moves on one cell before its surroundings are searched exhaustively, and again each time the count doubles. */
const FIRST_EFFORT = 2048;
/** A long struggle loosens what is already covered, so a sweep soon starts afresh, this much more patient each time. */
const PATIENCE_GROWTH = 1.1;

/**
 * Covers each component from its far end towards a root, so that what is left stays in one piece. Where no piece fits,
 * one is laid anyway and those under it are lifted. A cell gains weight each time it is found bare and the lightest
 * cells are the ones lifted, so the gap wanders outwards until it meets the part that is still to be swept.
 */
export class Sweep {
  /** By cell of the field. */
  readonly marks: Uint8Array;
  /** Positive behind the sweep. Ahead of it, minus the cell's place in `order`. */
  private readonly weight: Int32Array;
  private readonly order: Int32Array;
  /** Cells behind the sweep that have lost their piece, and a flag on each. */
  private readonly bare: number[] = [];
  private readonly isListed: Uint8Array;
  private seed = 1;
  private moves = 0;

  constructor(
    private readonly field: Field,
    private readonly budget: Budget,
    private readonly refusal: (impossible: number[]) => Error,
  ) {
    this.marks = new Uint8Array(field.size);
    this.weight = new Int32Array(field.size);
    this.order = new Int32Array(field.size);
    this.isListed = new Uint8Array(field.size);
  }

  /** Each time that a sweep gives up, yields the number of moves made so far. */
  *coverAll(): Generator<number> {
    const { ways, size } = this.field;
    for (let cell = size - 1; cell > 0; cell--) {
      if (ways[cell] === 0 || this.marks[cell] !== 0) continue;
      // The pieces stay when a sweep gives up, and the next one drives every gap to where it stuck.
      for (let root = cell, patience = 1; root !== 0; patience *= PATIENCE_GROWTH) {
        root = this.sweepTo(root, patience);
        if (root !== 0) yield this.moves;
      }
    }
  }

  /** Returns the cell at which it gave up, or 0 when the component is covered. */
  private sweepTo(root: number, patience: number): number {
    const { weight, marks, order } = this;
    const count = this.orderFrom(root);
    // Starting afresh reads the whole component, so a large one is given longer.
    const most = patience * (count / 8 + 2 * FIRST_EFFORT);
    for (let index = count - 1; index >= 0; index--) {
      const cell = order[index];
      weight[cell] = FIRST_WEIGHT;
      if (marks[cell] !== 0 || this.mend(cell, most)) continue;
      for (const reached of order.subarray(0, count)) weight[reached] = this.isListed[reached] = 0;
      this.bare.length = 0;
      return cell;
    }
    return 0;
  }

  /** Lists a component breadth first, and returns its area. */
  private orderFrom(root: number): number {
    const { ways, toSide } = this.field;
    const { weight, order } = this;
    let count = 1;
    order[0] = root;
    weight[root] = -1;
    for (let index = 0; index < count; index++) {
      const cell = order[index];
      const own = ways[cell];
      for (let side = 0; side < 9; side++) {
        const next = cell + toSide[side];
        if ((own & REACHING[side]) === 0 || weight[next] !== 0) continue;
        order[count++] = next;
        weight[next] = -count;
      }
      if ((index & 0xffff) === 0xffff) this.budget.check();
    }
    return count;
  }

  /** Covers a cell and every cell that this lays bare, unless that takes more than `most` moves. */
  private mend(first: number, most: number): boolean {
    const { bare, marks, weight } = this;
    let heaviest = first;
    let effort = FIRST_EFFORT;
    for (let cell = first, moves = 1; moves < most; moves++) {
      if (++weight[cell] > weight[heaviest]) heaviest = cell;
      this.lay(cell, this.cheapestWay(cell));
      if ((++this.moves & 0x1fff) === 0) this.budget.check();
      if (moves === effort) {
        this.rescue(heaviest, effort);
        effort *= 2;
      }
      do {
        if (bare.length === 0) return true;
        const index = this.random() % bare.length;
        cell = bare[index];
        bare[index] = bare[bare.length - 1];
        bare.pop();
        this.isListed[cell] = 0;
      } while (marks[cell] !== 0);
    }
    return false;
  }

  private rescue(centre: number, effort: number): void {
    const { impossible, cover } = searchSpot(this.field, this.marks, centre, effort, this.budget);
    if (impossible) throw this.refusal(impossible);
    for (let index = 0; index < cover.length; index += 2) this.lay(cover[index], cover[index + 1]);
  }

  /** The way that leaves the least weight bare. Ties go to a piece that lifts none and lies farthest from the root. */
  private cheapestWay(cell: number): number {
    const { ways, toMate } = this.field;
    const { marks, weight } = this;
    let best = 0;
    let least = Number.POSITIVE_INFINITY;
    for (let left = ways[cell]; left !== 0; ) {
      const way = topWay(left);
      left ^= 1 << way;
      const a = cell + toMate[2 * way];
      const b = cell + toMate[2 * way + 1];
      let cost = -this.load(a) - this.load(b);
      if (marks[a] === 0 && marks[b] === 0) cost += (Math.min(weight[a], 0) + Math.min(weight[b], 0)) / 2 ** 25;
      else {
        const laid = 2 * (marks[a] & 15);
        const isOnePiece = marks[a] !== 0 && (a + toMate[laid] === b || a + toMate[laid + 1] === b);
        cost += this.pieceLoad(a) + (isOnePiece ? 0 : this.pieceLoad(b)) + this.random() / 2 ** 20;
      }
      if (cost < least) {
        least = cost;
        best = way;
      }
    }
    return best;
  }

  private load(cell: number): number {
    return Math.max(this.weight[cell], 0);
  }

  private pieceLoad(cell: number): number {
    if (this.marks[cell] === 0) return 0;
    const { toMate } = this.field;
    const laid = 2 * (this.marks[cell] & 15);
    return this.load(cell) + this.load(cell + toMate[laid]) + this.load(cell + toMate[laid + 1]);
  }

  private lay(cell: number, way: number): void {
    const { toMate } = this.field;
    this.cover(cell, way);
    this.cover(cell + toMate[2 * way], MATE_WAYS[2 * way]);
    this.cover(cell + toMate[2 * way + 1], MATE_WAYS[2 * way + 1]);
  }

  private cover(cell: number, way: number): void {
    const { marks } = this;
    if (marks[cell] !== 0) {
      const laid = 2 * (marks[cell] & 15);
      this.uncover(cell + this.field.toMate[laid]);
      this.uncover(cell + this.field.toMate[laid + 1]);
    }
    marks[cell] = COVERED + way;
  }

  private uncover(cell: number): void {
    this.marks[cell] = 0;
    if (this.weight[cell] < 0 || this.isListed[cell]) return;
    this.isListed[cell] = 1;
    this.bare.push(cell);
  }

  /** Twenty bits of a fixed sequence, so that the same board always gets the same tiling. */
  private random(): number {
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) | 0;
    return this.seed >>> 12;
  }
}
