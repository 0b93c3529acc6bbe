import type { OnProgress, Tiling } from '@tromino/core';
import type { View } from '../picture/view';
import type { ByteWriter } from './byte-writer';

/** What a text format needs before it starts. It is worked out once, however many tilings of the board follow. */
export interface TextSetup {
  readonly first: Tiling;
  readonly view: View;
  readonly out: ByteWriter;
  /** More tilings may follow the first. */
  readonly isList?: boolean;
  readonly onProgress?: OnProgress;
}

/** Adds one tiling to `out`, and hands on a chunk whenever that is full. The rest stays in `out`. */
export type TextWriter = (tiling: Tiling) => Iterable<Uint8Array>;
