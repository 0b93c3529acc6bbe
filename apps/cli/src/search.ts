import { type Lang, type TileOptions, type Tiling, text, tile } from '@tromino/core';
import { withProgress } from './progress';

/** It has a file of its own so that a plain board does not load the solvers. */
export const searchFor = (options: TileOptions, lang: Lang): Promise<Tiling> =>
  withProgress(text('Searching', '正在搜索')[lang], (onProgress) => tile({ ...options, onProgress }));
