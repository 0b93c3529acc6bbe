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
  const oneShort = (whole + 2) % 3;
  let most = 0;
  for (let rest = 0; rest < end; rest = ((rest | skipped) + 1) & ~skipped) {
    const remainder = remainders[rest & last];
    const A = rest | a;
    const B = rest | b;
    const C = rest | c;
    let sums = 0;
    if (remainder === whole) {
      const bare = ways[rest];
      sums = ways[A | b | c] + bare;
      ways[B | c] = sums;
      ways[A | b] = bare;
      ways[A | c] = bare;
      if (freeHole) {
        const none = ways[A] + bare;
        const full = none + ways[B] + ways[C];
        ways[rest] = none;
        ways[A | b | c] = full;
        sums += full;
      }
    } else if (remainder === oneShort) {
      const onlyA = ways[A];
      const onlyB = ways[B];
      const onlyC = ways[C];
      sums = onlyA + onlyB + onlyC;
      ways[rest] = onlyA;
      ways[A | b | c] = sums;
      if (freeHole) {
        const justB = ways[A | b] + onlyB;
        const justC = ways[A | c] + onlyC;
        ways[B] = justB;
        ways[C] = justC;
        ways[A] = 0;
        sums += justB + justC;
      }
    } else {
      ways[B] = ways[A | b];
      ways[C] = ways[A | c];
      ways[A] = 0;
      if (freeHole) {
        const bare = ways[rest];
        sums = ways[B | c] + ways[A | b | c] + bare;
        ways[B | c] = sums;
        ways[A | b] = bare;
        ways[A | c] = bare;
      }
    }
    if (sums > most) most = sums;
  }
  return most;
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
