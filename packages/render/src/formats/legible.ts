import type { Limits, PictureOptions } from '@tromino/core';

/** On a page this gives cells of about a millimetre, and TeX's memory holds little more. */
const TIKZ_SIDE = 128;
/** With fewer pixels a cell, a bitmap is a grey blur. */
const LEAST_CELL_PIXELS = 2;
/** An overview has about this many blocks a side, so it is no help to a smaller board. */
const OVERVIEW_SIDE = 64;

/** Where a format cannot show every piece, an overview starts sooner. */
export function legibleLimits(format: string, { width }: PictureOptions, limits: Limits): Limits {
  const side = format === 'tikz' ? TIKZ_SIDE : format === 'png' && width ? width / LEAST_CELL_PIXELS : Infinity;
  return { ...limits, detailCells: Math.min(limits.detailCells, Math.max(OVERVIEW_SIDE, side) ** 2) };
}
