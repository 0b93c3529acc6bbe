/*
 * The inner loops of a `Tally`. Each runs through the states below `end` that have none of the `idle` bits, and gives
 * a bound on the sums that it made. They are functions of plain numbers and arrays because those compile best.
 */

/** Which states a tiling can be in. */
export interface Phase {
  /** By state, how many bits are set, modulo 3. */
  readonly remainders: Uint8Array;
  /** The remainder of the states with no hole spent. */
  readonly whole: number;
  /** Whether the states with one more bit set, which have spent the hole, are in play too. */
  readonly freeHole: boolean;
}

/**
 * Eight states differ only in the bits of a, b and c. The other bits decide how many of those three are covered
 * before the hole is spent, and one more is after.
 *
 *     before     piece   after, with d in the place of a
 *     a  ?  ?    none    ·  ?  ?
 *     ·  ·  ·    abc     ·  b  c
 *     ·  ·  ?    abd     d  b  ?
 *     ·  ?  ·    acd     d  ?  c
 *     a  ·  ·    bcd     d  b  c
 *
 * Spending the hole on a bare a makes it count as covered.
 */
export function decideBox(
  ways: Float64Array,
  end: number,
  idle: number,
  a: number,
  b: number,
  c: number,
  { remainders, whole, freeHole }: Phase,
): number {
  const skipped = idle | a | b | c;
  const last = remainders.length - 1;
  const low = last & LOW_BITS;
  const endings = endingsByRemainder(low & ~skipped, remainders);
  const blockSkipped = skipped | low;
  let most = 0;
  for (let block = 0; block < end; block = ((block | blockSkipped) + 1) & ~blockSkipped) {
    const wanted = whole + 3 - remainders[block & last];
    const noneShort = endings[wanted % 3];
    const twoShort = endings[(wanted + 1) % 3];
    const oneShort = endings[(wanted + 2) % 3];
    for (let i = 0; i < noneShort.length; i++) {
      const rest = block | noneShort[i];
      const A = rest | a;
      const bare = ways[rest];
      let sums = ways[A | b | c] + bare;
      ways[rest | b | c] = sums;
      ways[A | b] = bare;
      ways[A | c] = bare;
      if (freeHole) {
        const none = ways[A] + bare;
        const full = none + ways[rest | b] + ways[rest | c];
        ways[rest] = none;
        ways[A | b | c] = full;
        sums += full;
      }
      if (sums > most) most = sums;
    }
    for (let i = 0; i < oneShort.length; i++) {
      const rest = block | oneShort[i];
      const A = rest | a;
      const onlyA = ways[A];
      const onlyB = ways[rest | b];
      const onlyC = ways[rest | c];
      let sums = onlyA + onlyB + onlyC;
      ways[rest] = onlyA;
      ways[A | b | c] = sums;
      if (freeHole) {
        const justB = ways[A | b] + onlyB;
        const justC = ways[A | c] + onlyC;
        ways[rest | b] = justB;
        ways[rest | c] = justC;
        ways[A] = 0;
        sums += justB + justC;
      }
      if (sums > most) most = sums;
    }
    for (let i = 0; i < twoShort.length; i++) {
      const rest = block | twoShort[i];
      const A = rest | a;
      ways[rest | b] = ways[A | b];
      ways[rest | c] = ways[A | c];
      ways[A] = 0;
      if (freeHole) {
        const bare = ways[rest];
        const sums = ways[rest | b | c] + ways[A | b | c] + bare;
        ways[rest | b | c] = sums;
        ways[A | b] = bare;
        ways[A | c] = bare;
        if (sums > most) most = sums;
      }
    }
  }
  return most;
}

const LOW_BITS = 0xff;
const knownEndings: Uint8Array[][] = [];

/** The subsets of some low bits, sorted by remainder, so that no loop has a branch that cannot be foreseen. */
function endingsByRemainder(bits: number, remainders: Uint8Array): Uint8Array[] {
  knownEndings[bits] ??= [0, 1, 2].map((remainder) =>
    Uint8Array.from({ length: bits + 1 }, (_, state) => state).filter(
      (state) => (state & ~bits) === 0 && remainders[state] === remainder,
    ),
  );
  return knownEndings[bits];
}

export function decidePiece(ways: Float64Array, end: number, idle: number, cells: number): number {
  const skipped = idle | cells;
  let most = 0;
  for (let rest = 0; rest < end; rest = ((rest | skipped) + 1) & ~skipped) {
    const sum = ways[rest | cells] + ways[rest];
    ways[rest | cells] = sum;
    if (sum > most) most = sum;
  }
  return most;
}

export function finishCell(ways: Float64Array, end: number, idle: number, cell: number, phase: Phase): number {
  const { remainders, whole, freeHole } = phase;
  const asHole = Number(freeHole) << whole;
  const last = remainders.length - 1;
  let most = 0;
  for (let rest = 0; rest < end; rest = ((rest | idle) + 1) & ~idle) {
    // Multiplying by a bit is quicker than a branch that cannot be foreseen.
    const sum = ways[rest | cell] + ((asHole >> remainders[rest & last]) & 1) * ways[rest];
    ways[rest] = sum;
    ways[rest | cell] = 0;
    if (sum > most) most = sum;
  }
  return most;
}
