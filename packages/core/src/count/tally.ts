/** A double holds 53 bits, so limbs of 40 leave room for several steps between carries. */
export const LIMB_BITS = 40;
const RADIX = 2 ** LIMB_BITS;
const MOST_GROWTH = 2 ** (53 - LIMB_BITS) - 1;

/** A list of `size` numbers of any length: the lowest limb of each, then the next limb of each, and so on. */
export interface Numbers {
  readonly size: number;
  readonly limbs: Float64Array;
}

export function numberAt(numbers: Numbers, index: number, from = 0, to = numbers.limbs.length / numbers.size): bigint {
  if (to - from === 1) {
    const limb = numbers.limbs[from * numbers.size + index];
    return limb === 0 ? 0n : BigInt(limb);
  }
  // By halves, since limb by limb would take quadratic time on long numbers.
  const middle = (from + to) >> 1;
  const low = numberAt(numbers, index, from, middle);
  const high = numberAt(numbers, index, middle, to);
  return high === 0n ? low : low + (high << BigInt(LIMB_BITS * (middle - from)));
}

/**
 * For each state of the cells on the frontier, a bit each and 1 for covered, the number of ways to reach it.
 * Every step works in place, and treats the limb's place as more bits of the state.
 *
 * A free hole needs no bit of its own. Pieces cover a multiple of 3 cells, so a state still has its hole to spend just
 * when its covered cells and the finished ones add up to a multiple of 3.
 */
export class Tally {
  private readonly size: number;
  private ways: Float64Array;
  /** How much of `ways` is in use. */
  private end: number;
  /** No limb is more than this many times the radix. */
  private growth = 1;
  private finished = 0;
  /** By state, bit k is set when k more covered cells would make a multiple of 3. Absent without a free hole. */
  private readonly shortBy?: Uint8Array;

  constructor(bits: number, expectedLimbs: number, freeHole: boolean) {
    this.size = 2 ** bits;
    this.end = this.size;
    this.ways = new Float64Array(this.size * expectedLimbs);
    this.ways[0] = 1;
    if (freeHole) this.shortBy = shortfalls(this.size);
  }

  /** Good until the next step. */
  get numbers(): Numbers {
    return { size: this.size, limbs: this.ways.subarray(0, this.end) };
  }

  /**
   * Puts any one piece, or none, in a 2×2 box, and finishes its cell `a`. No piece has touched `d` yet, so it takes
   * over the bit of `a`.
   *
   *     a b
   *     c d
   */
  box(a: number, b: number, c: number): void {
    this.makeRoom(4);
    const { ways, end, shortBy, finished } = this;
    const [all, last] = [a | b | c, this.size - 1];
    for (let rest = 0; rest < end; rest = ((rest | all) + 1) & ~all) {
      const bare = ways[rest];
      const onlyA = ways[rest | a];
      const onlyB = ways[rest | b];
      const onlyC = ways[rest | c];
      let none = onlyA;
      let justB = ways[rest | a | b];
      let justC = ways[rest | a | c];
      let both = ways[rest | all] + bare;
      let full = onlyA + onlyB + onlyC;
      if (shortBy !== undefined) {
        // Multiplying by a bit is quicker than a branch that cannot be foreseen.
        const mayBeHole = shortBy[rest & last] >> finished;
        const withOne = (mayBeHole >> 1) & 1;
        const alone = (mayBeHole & 1) * bare;
        none += alone;
        full += alone;
        justB += withOne * onlyB;
        justC += withOne * onlyC;
        both += ((mayBeHole >> 2) & 1) * ways[rest | b | c];
      }
      ways[rest] = none;
      ways[rest | b] = justB;
      ways[rest | c] = justC;
      ways[rest | b | c] = both;
      ways[rest | a] = 0;
      ways[rest | a | b] = bare;
      ways[rest | a | c] = bare;
      ways[rest | all] = full;
    }
    this.finished = (finished + 1) % 3;
  }

  /** Puts a piece on these three bits, or does not. */
  piece(cells: number): void {
    this.makeRoom(2);
    const { ways, end } = this;
    for (let rest = 0; rest < end; rest = ((rest | cells) + 1) & ~cells) ways[rest | cells] += ways[rest];
  }

  /** Keeps the states in which a cell is covered or can be the hole, and frees its bit. */
  finish(cell: number): void {
    this.makeRoom(2);
    const { ways, end, shortBy, finished } = this;
    const last = this.size - 1;
    for (let rest = 0; rest < end; rest = ((rest | cell) + 1) & ~cell) {
      const asHole = shortBy === undefined ? 0 : ((shortBy[rest & last] >> finished) & 1) * ways[rest];
      ways[rest] = ways[rest | cell] + asHole;
      ways[rest | cell] = 0;
    }
    this.finished = (finished + 1) % 3;
  }

  /** Carries if a step that sums up to `terms` limbs could lose a digit. */
  private makeRoom(terms: number): void {
    this.growth *= terms;
    if (this.growth <= MOST_GROWTH) return;
    this.growth = terms;
    const top = this.end - this.size;
    carry(this.ways, 0, top, this.size);
    if (!reachesRadix(this.ways, top, this.end)) return;
    if (this.end === this.ways.length) {
      const longer = new Float64Array(this.end + this.size * Math.ceil(this.end / this.size / 4));
      longer.set(this.ways);
      this.ways = longer;
    }
    carry(this.ways, top, this.end, this.size);
    this.end += this.size;
  }
}

function carry(limbs: Float64Array, from: number, to: number, size: number): void {
  for (let i = from; i < to; i++) {
    const over = Math.floor(limbs[i] * (1 / RADIX));
    limbs[i] -= over * RADIX;
    limbs[i + size] += over;
  }
}

function reachesRadix(limbs: Float64Array, from: number, to: number): boolean {
  for (let i = from; i < to; i++) if (limbs[i] >= RADIX) return true;
  return false;
}

function shortfalls(size: number): Uint8Array {
  const shortBy = new Uint8Array(size);
  shortBy[0] = 0b001001;
  for (let state = 1; state < size; state++) {
    const withOneFewer = shortBy[state & (state - 1)];
    shortBy[state] = (withOneFewer >> 1) | ((withOneFewer & 1) << 5);
  }
  return shortBy;
}
