import type { ServerResponse } from 'node:http';

const MOST_BYTES = 32 << 20;
/** Anything this small is not counted, so it is never turned away. */
const SMALL_BYTES = 64 << 10;

/** Bounds the memory of uploads and answers that wait on their clients. */
export class HeldBytes {
  private total = 0;

  /** Counts the bytes until the response ends. False if there is no room for them. */
  hold(bytes: number, response: ServerResponse): boolean {
    if (bytes <= SMALL_BYTES || response.closed) return true;
    if (this.total > 0 && this.total + bytes > MOST_BYTES) return false;
    this.total += bytes;
    response.once('close', () => {
      this.total -= bytes;
    });
    return true;
  }
}
