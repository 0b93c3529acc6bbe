/** For 0 to 9999: the four ASCII digits as one little-endian word, zero-padded and not, and the length of the latter. */
const PADDED = new Int32Array(10_000);
const BARE = new Int32Array(10_000);
const LENGTHS = new Uint8Array(10_000);
let prepared = 0;

/** Fills the tables only as far as a board needs, so that a small one starts quickly. */
export function prepareDigits(largest: number): void {
  for (const end = Math.min(largest + 1, PADDED.length); prepared < end; prepared++) {
    const n = prepared;
    PADDED[n] =
      0x30303030 + ((n / 1000) | 0) + ((((n / 100) | 0) % 10) << 8) + ((((n / 10) | 0) % 10) << 16) + ((n % 10) << 24);
    LENGTHS[n] = n < 10 ? 1 : n < 100 ? 2 : n < 1000 ? 3 : 4;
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

export function putAscii(view: DataView, at: number, content: string): number {
  for (let i = 0; i < content.length; i++) view.setUint8(at + i, content.charCodeAt(i));
  return at + content.length;
}
