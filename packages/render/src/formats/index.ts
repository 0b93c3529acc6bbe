import { type Limits, type OnProgress, type PictureOptions, pick, type Tiling, VIEW_OPTIONS } from '@tromino/core';
import { sceneOf } from '../picture/picture';
import type { Scene } from '../scene/scene';
import { svgOf } from '../scene/svg';
import { bytesOf, type TextFormat, writeText } from '../text';

/** Bytes in chunks, each valid only until the next is asked for. */
export type Chunks = Iterable<Uint8Array>;

export interface WriteContext {
  readonly limits: Limits;
  readonly onProgress?: OnProgress;
}

export interface Format {
  /** The first is the one that the server uses. */
  readonly extensions: readonly string[];
  readonly mediaType: string;
  /** Refuses before it gives any bytes. */
  write(tiling: Tiling, options: PictureOptions, context: WriteContext): Promise<Chunks>;
  /** Only picture formats can write any scene. */
  writeScene?(scene: Scene, options: PictureOptions, context: WriteContext): Promise<Chunks>;
}

const textFormat = (name: TextFormat, extensions: string[], mediaType: string): Format => ({
  extensions,
  mediaType: `${mediaType}; charset=utf-8`,
  write: async (tiling, options, { limits, onProgress }) =>
    writeText(name, tiling, pick(options, VIEW_OPTIONS), limits, onProgress),
});

const pictureFormat = (
  extensions: string[],
  mediaType: string,
  writeScene: NonNullable<Format['writeScene']>,
): Format => ({
  extensions,
  mediaType,
  writeScene,
  write: async (tiling, options, context) => writeScene(sceneOf(tiling, options, context.limits), options, context),
});

/** The one table of formats, for the CLI and the server. */
export const FORMATS = {
  ascii: textFormat('ascii', ['txt'], 'text/plain'),
  unicode: textFormat('unicode', [], 'text/plain'),
  grid: textFormat('grid', ['tsv'], 'text/tab-separated-values'),
  csv: textFormat('csv', ['csv'], 'text/csv'),
  json: textFormat('json', ['json'], 'application/json'),
  svg: pictureFormat(['svg'], 'image/svg+xml; charset=utf-8', async (scene) => [bytesOf(svgOf(scene))]),
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;
export const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];
