const encoder = new TextEncoder();

export const bytesOf = (content: string): Uint8Array => encoder.encode(content);

/** A chunk is handed on once it passes this size. */
const CHUNK_BYTES = 1 << 18;

/** Collects output in one reused buffer: making strings, or a buffer a chunk, costs more than the tiling does. */
export class ByteWriter {
  bytes = new Uint8Array(4096);
  view = new DataView(this.bytes.buffer);
  length = 0;

  get isFull(): boolean {
    return this.length >= CHUNK_BYTES;
  }

  /** Makes room for this many more bytes. */
  reserve(count: number): void {
    if (this.length + count <= this.bytes.length) return;
    const grown = new Uint8Array(2 * (this.length + count));
    grown.set(this.bytes);
    this.bytes = grown;
    this.view = new DataView(grown.buffer);
  }

  write(content: string): void {
    this.reserve(3 * content.length);
    this.length += encoder.encodeInto(content, this.bytes.subarray(this.length)).written;
  }

  /** What has been written. It is valid only until the next write. */
  take(): Uint8Array {
    const chunk = this.bytes.subarray(0, this.length);
    this.length = 0;
    return chunk;
  }
}

/** Joins streamed chunks, each of which may be overwritten by the next. */
export function textOf(chunks: Iterable<Uint8Array>): string {
  const decoder = new TextDecoder();
  let whole = '';
  for (const chunk of chunks) whole += decoder.decode(chunk, { stream: true });
  return whole;
}
