import { type Limits, max, type Parsed, type PICTURE_OPTIONS, type Tiling, windowOn } from '@tromino/core';
import { sceneOf } from '../picture/picture';
import type { Scene } from '../scene/scene';

/** On a page this gives cells of about a millimetre, and TeX's memory holds little more. */
const TIKZ_SIDE = 128;
/** With fewer pixels a cell, a bitmap is a grey blur. */
const BLURRED_PIXELS = 2;
/** An overview has about this many blocks a side, so it is no help to a smaller board. */
const OVERVIEW_SIDE = 64;

/** The scene for one format. Where the format cannot show every piece, an overview starts sooner. */
export function legibleScene(
  format: string,
  tiling: Tiling,
  options: Parsed<typeof PICTURE_OPTIONS>,
  limits: Limits,
): Scene {
  const { rows, cols } = windowOn(tiling.board, options.window);
  const longest = max(rows, cols);
  const isBlurred =
    format === 'tikz'
      ? longest > TIKZ_SIDE
      : format === 'png' &&
        longest > OVERVIEW_SIDE &&
        (options.width ? cols > options.width / BLURRED_PIXELS : longest > limits.bitmapSide / BLURRED_PIXELS);
  return sceneOf(tiling, options, isBlurred ? { ...limits, detailCells: 0 } : limits, format === 'png');
}
