import {
  LIMITS,
  type Limits,
  type OnProgress,
  readOptions,
  type Tiling,
  VIEW_OPTIONS,
  type ViewOptions,
} from '@tromino/core';
import { type View, viewOf } from '../picture/view';
import { refuseLongText } from './bands';
import { ASCII, UNICODE } from './glyphs';
import { measure, writeOutlines } from './outlines';
import { writeDelimited, writeJson } from './table';

export { bytesOf, textOf } from './byte-writer';

const WRITERS = {
  ascii: (tiling, view, onProgress) => writeOutlines(tiling, view, ASCII, onProgress),
  unicode: (tiling, view, onProgress) => writeOutlines(tiling, view, UNICODE, onProgress),
  grid: (tiling, view, onProgress) => writeDelimited(tiling, view, '\t', onProgress),
  csv: (tiling, view, onProgress) => writeDelimited(tiling, view, ',', onProgress),
  json: writeJson,
} satisfies Record<string, (tiling: Tiling, view: View, onProgress?: OnProgress) => Iterable<Uint8Array>>;

export type TextFormat = keyof typeof WRITERS;

const viewFor = (tiling: Tiling, options: ViewOptions): View => viewOf(tiling, readOptions(VIEW_OPTIONS, options));

/** UTF-8 in chunks that share one buffer, so each is valid only until the next. Refusals come before the first. */
export function writeText(
  format: TextFormat,
  tiling: Tiling,
  options: ViewOptions,
  limits: Limits = LIMITS,
  onProgress?: OnProgress,
): Iterable<Uint8Array> {
  const view = viewFor(tiling, options);
  refuseLongText(view.window, limits);
  return WRITERS[format](tiling, view, onProgress);
}

/** The characters in one line of `ascii` or `unicode`. */
export const outlineWidth = (tiling: Tiling, options: ViewOptions): bigint =>
  measure(tiling, viewFor(tiling, options)).lineWidth;
