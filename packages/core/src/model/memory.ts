const WORTH_COLLECTING = 2 ** 23;
/** V8 starts a collection after 64 MB of new buffers, and collects at once after half its heap limit, as in a worker. */
const BALLAST = 2 ** 28;
let notedBytes = 0;

/**
 * Says that memory outside the heap is no longer needed. Left alone, V8 lets 64 MB of dead buffers pile up on each
 * thread, and any amount of a native library's memory. An untouched buffer is counted, but takes no real memory.
 */
export function noteGarbage(bytes: number): void {
  notedBytes += bytes;
  if (notedBytes < WORTH_COLLECTING) return;
  notedBytes = 0;
  new ArrayBuffer(BALLAST);
}

/** Once glibc has freed a block of up to 32 MB, every thread keeps twice that size for good. Larger ones go back. */
const ALWAYS_RETURNED = 2 ** 25;

/** Zeros whose memory returns to the system when they are collected. The padding is never touched. */
export function largeZeros(length: number): Float64Array {
  const bytes = 8 * length;
  return new Float64Array(new ArrayBuffer(bytes < 2 ** 21 ? bytes : Math.max(bytes, ALWAYS_RETURNED)), 0, length);
}
