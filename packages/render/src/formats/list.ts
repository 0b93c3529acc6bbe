import { LIMITS, type Limits, pick, readOptions, type Tiling, VIEW_OPTIONS, type ViewOptions } from '@tromino/core';
import { type TextFormat, writeList } from '../text';
import { FORMAT_OPTIONS, refuseMisfits } from './misfits';
import type { Chunks } from './table';

export { TEXT_FORMATS, type TextFormat } from '../text';

/** Tilings of one board in a text format. It takes the first tiling at once, and refuses before it gives any bytes. */
export function listOf(
  format: TextFormat,
  tilings: Iterable<Tiling>,
  options: ViewOptions = {},
  limits: Limits = LIMITS,
): Chunks {
  const given = readOptions(FORMAT_OPTIONS, options);
  refuseMisfits(format, given);
  return writeList(format, tilings, pick(given, VIEW_OPTIONS), limits);
}
