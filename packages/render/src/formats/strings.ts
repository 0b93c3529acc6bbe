import {
  areaOf,
  formatLength,
  formatSize,
  highestNumber,
  LIMITS,
  type Limits,
  type PictureOptions,
  pastLimit,
  readOptions,
  type Tiling,
  text,
  VIEW_OPTIONS,
  type ViewOptions,
  windowOn,
} from '@tromino/core';
import { type TextFormat, textOf, writeText } from '../text';
import { libraryCall } from './library-call';
import { refuseMisfits } from './misfits';
import { sceneFor } from './scene-for';
import { svgOf } from './svg';

/* The formats that need nothing but JavaScript, each as one string. */

/** JavaScript engines cap a string near 2^29 characters. */
const STRING_LENGTH = 2 ** 29 - 2 ** 20;

/** At most. Outlines take two lines a row, and colours take escape codes. */
function charactersACell(format: TextFormat, digits: number): number {
  if (format === 'unicode') return 2 * digits + 56;
  return format === 'ascii' ? 2 * digits + 6 : digits + 3;
}

function asString(format: TextFormat, tiling: Tiling, options: ViewOptions): string {
  const given = readOptions(VIEW_OPTIONS, options);
  refuseMisfits(format, given);
  const window = windowOn(tiling.board, given.window);
  const most = Math.floor(STRING_LENGTH / charactersACell(format, String(highestNumber(tiling.layout)).length));
  if (areaOf(window) <= most) return textOf(writeText(format, tiling, given));
  throw pastLimit(
    text(
      `${formatSize(window)} is too large for one string, which holds about ${formatLength(most)} cells of ${format}. Use stream(), or set \`window\`.`,
      `${formatSize(window)} 太大，一个字符串大约只能容纳 ${formatLength(most)} 格的 ${format} 文本。请改用 stream()，或指定 \`window\`。`,
    ),
  );
}

const renderer =
  (format: TextFormat) =>
  (tiling: Tiling, options: ViewOptions = {}): string =>
    libraryCall(tiling, options, () => asString(format, tiling, options));

export const renderAscii = /* @__PURE__ */ renderer('ascii');
export const renderUnicode = /* @__PURE__ */ renderer('unicode');
export const renderGrid = /* @__PURE__ */ renderer('grid');
export const renderCsv = /* @__PURE__ */ renderer('csv');
export const renderJson = /* @__PURE__ */ renderer('json');

export const renderSvg = (tiling: Tiling, options: PictureOptions = {}, limits: Limits = LIMITS): string =>
  libraryCall(tiling, options, () => svgOf(sceneFor('svg', tiling, options, limits)));
