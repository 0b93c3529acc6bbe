import {
  badInput,
  type Limits,
  lazy,
  type OnProgress,
  PICTURE_OPTIONS,
  type PictureOptions,
  pick,
  readOptions,
  type Tiling,
  text,
  VIEW_OPTIONS,
} from '@tromino/core';
import type { Scene } from '../scene/scene';
import { bytesOf, type TextFormat, writeText } from '../text';
import { FORMAT_OPTIONS, type PictureFormat, refuseMisfits } from './misfits';
import type { LastStrips } from './png';

/** Bytes in chunks, each valid only until the next is asked for. */
export type Chunks = Iterable<Uint8Array>;

export interface WriteContext {
  readonly limits: Limits;
  readonly onProgress?: OnProgress;
  /** For a series of `png` frames: one empty map, passed with each of them. */
  readonly lastStrips?: LastStrips;
  /** For `html`: gives the element's self-contained script. */
  readonly readScript?: () => Promise<string>;
}

export interface Format {
  /** The first is the one that the server uses. */
  readonly extensions: readonly string[];
  readonly mediaType: string;
  /** Refuses before it gives any bytes. */
  write(tiling: Tiling, options: PictureOptions & { mode?: string }, context: WriteContext): Promise<Chunks>;
  /** Only picture formats can write any scene. */
  writeScene?(scene: Scene, options: PictureOptions, context: WriteContext): Promise<Chunks>;
}

// Each is kept, because Node resolves the path again for every `import()`.
const loadSceneFor = lazy(() => import('./scene-for'));
const loadSvg = lazy(() => import('./svg'));
const loadPng = lazy(() => import('./png'));
const loadGif = lazy(() => import('./gif'));
const loadRasteriser = lazy(() => import('./png/rasteriser'));
const loadTikz = lazy(() => import('./tikz'));

const textFormat = (name: TextFormat, extensions: string[], mediaType: string): Format => ({
  extensions,
  mediaType: `${mediaType}; charset=utf-8`,
  async write(tiling, options, { limits, onProgress }) {
    const given = readOptions(FORMAT_OPTIONS, options);
    refuseMisfits(name, given);
    return writeText(name, tiling, pick(given, VIEW_OPTIONS), limits, onProgress);
  },
});

type Encode = (scene: Scene, options: PictureOptions, context: WriteContext) => Promise<Uint8Array>;

const pictureFormat = (name: PictureFormat, extensions: string[], mediaType: string, encode: Encode): Format => ({
  extensions,
  mediaType,
  async write(tiling, options, context) {
    const given = readOptions(FORMAT_OPTIONS, options);
    refuseMisfits(name, given);
    const { sceneFor } = await loadSceneFor();
    return [await encode(sceneFor(name, tiling, pick(given, PICTURE_OPTIONS), context.limits), given, context)];
  },
  async writeScene(scene, options, context) {
    const given = readOptions(PICTURE_OPTIONS, pick(options, PICTURE_OPTIONS));
    refuseMisfits(name, given);
    return [await encode(scene, given, context)];
  },
});

const html: Format = {
  extensions: ['html', 'htm'],
  mediaType: 'text/html; charset=utf-8',
  async write(tiling, options, { readScript }) {
    if (!readScript) throw badInput(text('Only the command line writes html.', '只有命令行能生成 html。'));
    const given = readOptions(FORMAT_OPTIONS, options);
    refuseMisfits('html', given);
    return [bytesOf((await import('./html')).demoOf(tiling, given, await readScript()))];
  },
};

/** The one table of formats, for the CLI and the server. Only text is loaded before it is asked for. */
export const FORMATS = {
  ascii: textFormat('ascii', ['txt'], 'text/plain'),
  unicode: textFormat('unicode', [], 'text/plain'),
  grid: textFormat('grid', ['tsv'], 'text/tab-separated-values'),
  csv: textFormat('csv', ['csv'], 'text/csv'),
  json: textFormat('json', ['json'], 'application/json'),
  svg: pictureFormat('svg', ['svg'], 'image/svg+xml; charset=utf-8', async (scene) =>
    bytesOf((await loadSvg()).svgOf(scene)),
  ),
  png: pictureFormat('png', ['png'], 'image/png', async (scene, _options, { limits, lastStrips }) =>
    (await loadPng()).pngOf(scene, limits, lastStrips),
  ),
  gif: pictureFormat('gif', ['gif'], 'image/gif', async (scene, _options, { limits }) => {
    const { gifOf } = await loadGif();
    const { rasterise } = await loadRasteriser();
    return gifOf(scene, limits, rasterise);
  }),
  tikz: pictureFormat('tikz', ['tex', 'tikz'], 'text/x-tex; charset=utf-8', async (scene, options) =>
    bytesOf((await loadTikz()).tikzOf(scene, options)),
  ),
  html,
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;
export const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];
