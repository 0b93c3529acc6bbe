import type { Budget } from '../budget';
import { markOf } from '../layout';
import { type Field, MATE_WAYS, REACHING, topWay } from './field';

const COVERED = /* @__PURE__ */ markOf(0, 0);
const FIRST_PATIENCE = 512;
const BASE = 4,
  INC = 1,
  FRESH = 1;

/** Asked about a trouble spot, with ever more effort: gives pieces to lay there as cell and way in turn, or throws. */
export type Rescue = (cell: number, effort: number) => Iterable<number>;

export class Sweep {
  readonly marks: Uint8Array;
  private readonly weight: Int32Array;
  private readonly queued: Uint8Array;
  private readonly order: Int32Array;
  private readonly bare: number[] = [];
  private random = 1;
  private steps = 0;

  constructor(
    private readonly field: Field,
    private readonly budget: Budget,
    private readonly rescue: Rescue,
  ) {
    this.marks = new Uint8Array(field.size);
    this.weight = new Int32Array(field.size);
    this.queued = new Uint8Array(field.size);
    this.order = new Int32Array(field.size);
  }

  run(): void {
    const { ways, size } = this.field;
    const { weight, marks, order } = this;
    for (let root = size - 1; root > 0; root--) {
      if (ways[root] === 0 || weight[root] !== 0) continue;
      for (let index = this.spread(root) - 1; index >= 0; index--) {
        const cell = order[index];
        weight[cell] = BASE;
        if (marks[cell] === 0) this.mend(cell);
      }
    }
  }

  private spread(root: number): number {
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

  private mend(first: number): void {
    const { bare, marks, weight, queued } = this;
    let hottest = first;
    let patience = FIRST_PATIENCE;
    bare.push(first);
    let steps = 1;
    for (; bare.length > 0; ) {
      const index = this.below(bare.length);
      const cell = bare[index];
      bare[index] = bare[bare.length - 1];
      bare.pop();
      queued[cell] = 0;
      if (marks[cell] !== 0) continue;
      weight[cell] += INC;
      if (weight[cell] > weight[hottest]) hottest = cell;
      this.lay(cell, this.cheapestWay(cell));
      if ((++this.steps & 0x1fff) === 0) this.budget.check();
      if (++steps > patience) {
        const pieces = [...this.rescue(hottest, patience)];
        for (let i = 0; i < pieces.length; i += 2) this.lay(pieces[i], pieces[i + 1]);
        patience *= 2;
      }
    }
  }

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
      let cost = -Math.max(weight[a], 0) - Math.max(weight[b], 0);
      let together = false;
      let ej = 0;
      if (marks[a] !== 0) {
        const laid = 2 * (marks[a] & 15);
        together = a + toMate[laid] === b || a + toMate[laid + 1] === b;
        cost += this.weightOfPiece(a);
        ej = 1;
      }
      if (marks[b] !== 0 && !together) {
        cost += this.weightOfPiece(b);
        ej = 1;
      }
      if (ej) cost += (this.below(1024) / 1024) * FRESH;
      else cost += (Math.min(weight[a], 0) + Math.min(weight[b], 0)) / 2 ** 24;
      if (cost < least) {
        least = cost;
        best = way;
      }
    }
    return best;
  }

  private weightOfPiece(cell: number): number {
    const { toMate } = this.field;
    const { weight } = this;
    const laid = 2 * (this.marks[cell] & 15);
    return (
      Math.max(weight[cell], 0) +
      Math.max(weight[cell + toMate[laid]], 0) +
      Math.max(weight[cell + toMate[laid + 1]], 0)
    );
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
    if (this.weight[cell] < 0 || this.queued[cell]) return;
    this.queued[cell] = 1;
    this.bare.push(cell);
  }

  private below(limit: number): number {
    this.random = (Math.imul(this.random, 1664525) + 1013904223) | 0;
    return (this.random >>> 12) % limit;
  }
}
