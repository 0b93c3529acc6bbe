import type { Numbers } from '@tromino/core';

/** For 0 to 9999: the four ASCII digits as one little-endian word, zero-padded and not, and the length of the latter. */
const PADDED = new Int32Array(10_000);
const BARE = new Int32Array(10_000);
const LENGTHS = new Uint8Array(10_000);
let prepared = 0;

/** Fills the tables only as far as a board needs, so that a small one starts quickly. */
export function prepareDigits(largest: number): void {
  for (const end = Math.min(largest + 1, PADDED.length); prepared < end; prepared++) {
    const n = prepared;
    // A number is the one a tenth its size, moved along by a byte, and one more digit.
    const tens = (n / 10) | 0;
    PADDED[n] = (n < 10 ? 0x303030 : PADDED[tens] >> 8) + ((0x30 + (n % 10)) << 24);
    LENGTHS[n] = n < 10 ? 1 : LENGTHS[tens] + 1;
    BARE[n] = PADDED[n] >> (32 - 8 * LENGTHS[n]);
  }
}

/** Writes an Int32 four digits at a time and returns where it ends. It may also write to the three bytes after. */
export function putInt(view: DataView, at: number, number: number): number {
  if (number < 10_000) {
    view.setInt32(at, BARE[number], true);
    return at + LENGTHS[number];
  }
  const high = (number / 10_000) | 0;
  let end: number;
  if (high < 10_000) {
    view.setInt32(at, BARE[high], true);
    end = at + LENGTHS[high];
  } else end = putInt(view, at, high);
  view.setInt32(end, PADDED[number - high * 10_000], true);
  return end + 4;
}

/** Writes a number so that it ends at `end`, and leaves the bytes after that as they were. */
export function putBefore(view: DataView, end: number, number: number | bigint): void {
  if (typeof number === 'bigint') {
    const digits = String(number);
    putAscii(view, end - digits.length, digits);
    return;
  }
  const after = view.getInt32(end);
  putInt(view, end - lengthOf(number), number);
  view.setInt32(end, after);
}

function lengthOf(number: number): number {
  if (number < 10_000) return LENGTHS[number];
  return number < 100_000_000 ? 4 + LENGTHS[(number / 10_000) | 0] : 8 + LENGTHS[(number / 100_000_000) | 0];
}

export function putAscii(view: DataView, at: number, content: string): number {
  for (let i = 0; i < content.length; i++) view.setUint8(at + i, content.charCodeAt(i));
  return at + content.length;
}

/** Writes `count` numbers, each after a separator, and returns where they end. It may also write to the eight bytes after. */
export function putNumbers(
  view: DataView,
  start: number,
  numbers: Numbers,
  first: number,
  count: number,
  separator: string,
): number {
  if (!Array.isArray(numbers)) return putInts(view, start, numbers, first, first + count, separator);
  return putAscii(view, start, separator + numbers.slice(first, first + count).join(separator));
}

/**
 * Neighbours mostly differ only in their last four digits. While they do, the separator and the leading digits are
 * copied as one eight-byte word: a Float64, whose bits survive because no ASCII makes a NaN.
 */
function putInts(
  view: DataView,
  start: number,
  numbers: Int32Array,
  first: number,
  end: number,
  separator: string,
): number {
  const padded = PADDED;
  let at = start;
  let i = first;
  while (i < end) {
    const number = numbers[i++];
    const from = at;
    at = putInt(view, putAscii(view, at, separator), number);
    const leadLength = at - from - 4;
    if (number < 10_000 || leadLength > 8) continue;
    view.setInt32(at, 0);
    const lead = view.getFloat64(from, true);
    const base = number - (number % 10_000);
    for (; i < end; i++) {
      const low = (numbers[i] - base) | 0;
      if (low >>> 0 >= 10_000) break;
      view.setFloat64(at, lead, true);
      at = (at + leadLength) | 0;
      view.setInt32(at, padded[low], true);
      at = (at + 4) | 0;
    }
  }
  return at;
}
