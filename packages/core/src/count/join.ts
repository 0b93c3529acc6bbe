import type { Side } from './side';
import { LIMB_BITS } from './tally';

/** A side, and by set of the row's open cells, its state in which just those are covered. */
interface IndexedSide extends Side {
  readonly states: Int32Array;
}

/**
 * The number of tilings from those on both sides of a row. Each cell of the row is covered from above or else from
 * below, and a free hole lies above the row, below it or in it.
 */
export function joinSides(above: Side, below: Side, columns: readonly number[], tick: () => void): bigint {
  // Memory is read in order when the bits are.
  const ordered = columns.toSorted((a, b) => above.bits[a] - above.bits[b]);
  const top = indexed(above, ordered);
  const bottom = below === above ? top : indexed(below, ordered);
  if (!above.phase.freeHole) return pairUp(top, bottom, 1, false, tick);
  // Between mirror images, a hole above and a hole below give the same sum.
  if (below === above) return pairUp(top, bottom, 2, true, tick);
  return pairUp(top, bottom, 1, true, tick) + pairUp(bottom, top, 1, false, tick);
}

function indexed(side: Side, columns: readonly number[]): IndexedSide {
  const states = new Int32Array(1 << columns.length);
  for (const [index, col] of columns.entries()) {
    const half = 1 << index;
    const bit = side.bits[col];
    for (let set = 0; set < half; set++) states[half + set] = states[set] | bit;
  }
  return { ...side, states };
}

/** A limb is cut into three digits, so that this many products of two digits add up exactly in a double. */
const DIGIT_BITS = 17;
const BATCH = 2 ** 16;

/**
 * Sums, over the states of `first` that have spent no hole, their ways times those of `second` to cover the rest of
 * the row, `weight` times; and with `holeInRow`, to cover all but one cell of the rest. Bigints would take longer
 * than the sweep did, so the products are summed limb by limb.
 */
function pairUp(first: IndexedSide, second: IndexedSide, weight: number, holeInRow: boolean, tick: () => void): bigint {
  const { remainders, whole } = first.phase;
  const setCount = first.states.length;
  let total = 0n;
  for (let start = 0; start < setCount; start += BATCH) {
    const sets = setsInPlay(remainders, whole, start, Math.min(start + BATCH, setCount));
    const firstLimbs = limbsOf(first).map((limb) => waysOf(limb, first.states, sets));
    for (const [secondPlace, limb] of limbsOf(second).entries()) {
      tick();
      const rest = waysForRest(limb, second.states, sets, weight, holeInRow);
      for (const [firstPlace, ways] of firstLimbs.entries()) {
        total += dotProduct(ways, rest) << BigInt(LIMB_BITS * (firstPlace + secondPlace));
      }
    }
  }
  return total;
}

const limbsOf = ({ limbs, size }: Side): Float64Array[] =>
  Array.from({ length: limbs.length / size }, (_, place) => limbs.subarray(place * size, (place + 1) * size));

function setsInPlay(remainders: Uint8Array, whole: number, start: number, end: number): Int32Array {
  const sets = new Int32Array(end - start);
  let count = 0;
  for (let set = start; set < end; set++) if (remainders[set] === whole) sets[count++] = set;
  return sets.subarray(0, count);
}

function waysOf(limb: Float64Array, states: Int32Array, sets: Int32Array): Float64Array {
  const ways = new Float64Array(sets.length);
  for (let index = 0; index < sets.length; index++) ways[index] = limb[states[sets[index]]];
  return ways;
}

function waysForRest(
  limb: Float64Array,
  states: Int32Array,
  sets: Int32Array,
  weight: number,
  holeInRow: boolean,
): Float64Array {
  const ways = new Float64Array(sets.length);
  for (let index = 0; index < sets.length; index++) {
    const rest = states[states.length - 1 - sets[index]];
    let sum = weight * limb[rest];
    for (let cells = holeInRow ? rest : 0; cells !== 0; cells &= cells - 1) sum += limb[rest ^ (cells & -cells)];
    ways[index] = sum;
  }
  return ways;
}

/** Exact, for whole numbers below 2^51. */
function dotProduct(as: Float64Array, bs: Float64Array): bigint {
  const radix = 2 ** DIGIT_BITS;
  const inverse = 1 / radix;
  const sums = new Float64Array(5);
  for (let index = 0; index < as.length; index++) {
    const aHigh = Math.floor(as[index] * inverse);
    const bHigh = Math.floor(bs[index] * inverse);
    const a0 = as[index] - aHigh * radix;
    const b0 = bs[index] - bHigh * radix;
    const a2 = Math.floor(aHigh * inverse);
    const b2 = Math.floor(bHigh * inverse);
    const a1 = aHigh - a2 * radix;
    const b1 = bHigh - b2 * radix;
    sums[0] += a0 * b0;
    sums[1] += a0 * b1 + a1 * b0;
    sums[2] += a0 * b2 + a1 * b1 + a2 * b0;
    sums[3] += a1 * b2 + a2 * b1;
    sums[4] += a2 * b2;
  }
  return sums.reduceRight((total, sum) => (total << BigInt(DIGIT_BITS)) + BigInt(sum), 0n);
}
