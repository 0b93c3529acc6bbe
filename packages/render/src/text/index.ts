import {
  areaOf,
  formatLength,
  formatSize,
  inLanguage,
  LIMITS,
  type Limits,
  type OnProgress,
  pastLimit,
  readOptions,
  type Tiling,
  text,
  VIEW_OPTIONS,
  type ViewOptions,
} from '@tromino/core';
import { langOf, type View, viewOf } from '../picture/view';
import { refuseLongText } from './bands';
import { textOf } from './byte-writer';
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

/** JavaScript engines cap a string near 2^29 characters. */
const STRING_LENGTH = 2 ** 29 - 2 ** 20;

const renderer =
  (format: TextFormat) =>
  (tiling: Tiling, options: ViewOptions = {}): string =>
    inLanguage(langOf(tiling, options), () => {
      const { window } = viewFor(tiling, options);
      const digits = String(tiling.pieceCount).length;
      const perCell = format === 'unicode' ? 2 * digits + 56 : format === 'ascii' ? 2 * digits + 6 : digits + 3;
      const most = Math.floor(STRING_LENGTH / perCell);
      if (areaOf(window) <= most) return textOf(writeText(format, tiling, options));
      throw pastLimit(
        text(
          `${formatSize(window)} is too large for one string, which holds about ${formatLength(most)} cells of ${format}. Use stream(), or set a window.`,
          `${formatSize(window)} 太大，一个字符串大约只能容纳 ${formatLength(most)} 格的 ${format} 文本。请改用 stream()，或指定 window。`,
        ),
      );
    });

export const renderAscii = renderer('ascii');
export const renderUnicode = renderer('unicode');
export const renderGrid = renderer('grid');
export const renderCsv = renderer('csv');
export const renderJson = renderer('json');
