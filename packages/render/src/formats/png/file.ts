import { buffer } from 'node:stream/consumers';
import { constants, crc32, createDeflate } from 'node:zlib';

/* A PNG file, put together from strips of rows. Each strip is compressed alone, so no whole bitmap is ever held. */

/** Some whole rows of a picture, compressed. */
export interface Strip {
  readonly deflated: Uint8Array;
  /** The Adler-32 checksum and the length of the bytes before compression. */
  readonly checksum: number;
  readonly length: number;
}

const SIGNATURE = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10);
/** 8 bits a channel; red, green, blue and alpha; the usual compression and filters; not interlaced. */
const PIXEL_FORMAT = Uint8Array.of(8, 6, 0, 0, 0);
const ZLIB_HEADER = Uint8Array.of(0x78, 0x9c);
const EMPTY_LAST_BLOCK = Uint8Array.of(3, 0);
/** The default level takes three or four times as long, for a file about a third smaller. */
const COMPRESSION_LEVEL = 3;
const ADLER_MODULUS = 65521;

/** Each row starts with a byte that names its filter. Flat colours compress best with none, which is 0. */
export const FILTER_BYTES = 1;

export async function stripOf(rows: Uint8Array): Promise<Strip> {
  // With room for all of its output, the stream need not be read while it works.
  const options = { level: COMPRESSION_LEVEL, chunkSize: 1 << 16, readableHighWaterMark: 2 * rows.length + 1024 };
  const deflate = createDeflate(options);
  deflate.write(rows);
  // Flushed but not finished, so that the next strip can follow it.
  await new Promise<void>((resolve) => deflate.flush(constants.Z_SYNC_FLUSH, resolve));
  const flushedLength = deflate.readableLength;
  // Node gives Adler-32 only as the end of a zlib stream.
  const stream = await buffer(deflate.end());
  return {
    deflated: stream.subarray(ZLIB_HEADER.length, flushedLength),
    checksum: stream.readUInt32BE(stream.length - 4),
    length: rows.length,
  };
}

export function pngFile(width: number, height: number, strips: readonly Strip[]): Uint8Array {
  const data = [ZLIB_HEADER, ...strips.map((strip) => strip.deflated), EMPTY_LAST_BLOCK, word(checksumOf(strips))];
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', [word(width), word(height), PIXEL_FORMAT]),
    ...chunk('IDAT', data),
    ...chunk('IEND', []),
  ]);
}

/** Adler-32 is two sums: 1 plus every byte, and the total of that sum after each byte. */
function checksumOf(strips: readonly Strip[]): number {
  let sum = 1;
  let total = 0;
  for (const { checksum, length } of strips) {
    const earlierBytes = sum - 1 + ADLER_MODULUS;
    total = (total + (checksum >>> 16) + length * earlierBytes) % ADLER_MODULUS;
    sum = (earlierBytes + (checksum & 0xffff)) % ADLER_MODULUS;
  }
  return total * 2 ** 16 + sum;
}

function chunk(type: string, parts: readonly Uint8Array[]): Uint8Array[] {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return [word(body.length - type.length), body, word(crc32(body))];
}

function word(value: number): Uint8Array {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
