import {
  choice,
  inLanguage,
  LIMITS,
  PICTURE_OPTIONS,
  type PictureOptions,
  readOptions,
  type Tiling,
} from '@tromino/core';
import { langOf } from '../picture/view';
import { legibleScene } from './legible';
import { refuseMisfits } from './misfits';
import { type Chunks, FORMAT_NAMES, FORMATS, type FormatName } from './table';
import { tikzOf } from './tikz';

export interface StreamOptions extends PictureOptions {
  /** `ascii` unless given. */
  format?: Exclude<FormatName, 'html'>;
}

async function write(tiling: Tiling, options: StreamOptions, fixed?: FormatName): Promise<Chunks> {
  try {
    const table = {
      ...PICTURE_OPTIONS,
      format: choice(fixed ? [fixed] : FORMAT_NAMES.filter((name) => name !== 'html')),
    };
    const { format = fixed ?? 'ascii', ...given } = readOptions(table, options);
    return await FORMATS[format].write(tiling, given, { limits: LIMITS });
  } catch (error) {
    return inLanguage(langOf(tiling, options), () => {
      throw error;
    });
  }
}

/** Any format as bytes, in chunks that the caller may keep. Text of any length takes constant memory. */
export async function* stream(tiling: Tiling, options: StreamOptions = {}): AsyncGenerator<Uint8Array> {
  for (const chunk of await write(tiling, options)) yield new Uint8Array(chunk);
}

/** The bytes of a PNG file. It needs Node. */
export async function renderPng(tiling: Tiling, options: PictureOptions = {}): Promise<Uint8Array> {
  const [png] = await write(tiling, options, 'png');
  return png;
}

/** A `tikzpicture`, or with `standalone` a whole LaTeX document. */
export const renderTikz = (tiling: Tiling, options: PictureOptions = {}): string =>
  inLanguage(langOf(tiling, options), () => {
    const given = readOptions(PICTURE_OPTIONS, options);
    refuseMisfits('tikz', given);
    return tikzOf(legibleScene('tikz', tiling, given, LIMITS), given);
  });
