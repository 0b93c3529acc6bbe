import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import { Resvg } from '@resvg/resvg-js';
import { formatLength, type Limits, noteGarbage, type PictureOptions, pastLimit, text } from '@tromino/core';
import { bitmapScale, hasChinese, labelsIn, type Scene, type SceneNode } from '../../scene/scene';
import { svgOf } from '../svg';
import { digitsAsPaths } from './digits';

const FONT = {
  fontFiles: [createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf')],
  defaultFontFamily: 'DejaVu Sans',
  loadSystemFonts: false,
};

/** A `width` is kept or refused; without one, the picture shrinks to fit the limit. */
export async function pngOf(
  scene: Scene,
  options: PictureOptions,
  limits: Limits,
  onRasterise?: () => void,
): Promise<Uint8Array> {
  const { width, height } = scene;
  const most = Math.min(Math.sqrt(limits.pixels / (width * height)), limits.bitmapSide / Math.max(width, height));
  if (options.width && most < 1) throw tooManyPixels(scene, Math.floor(most * width), limits);
  const scale = options.width ? 1 : Math.min(most, bitmapScale(scene));
  const scaled = (length: number): number => Math.max(1, Math.floor(length * scale));
  const { children } = scene;
  if (digitsIn(children) > limits.bitmapDigits) throw tooManyDigits(limits.bitmapDigits);
  const size = { width: scaled(width), height: scaled(height) };
  const svg = svgOf(
    { ...scene, ...size, children: [{ kind: 'group', scale, children }] },
    digitsAsPaths({ font: FONT }),
  );
  // Scanning the system's fonts takes longer than drawing, and only Chinese is missing from ours.
  const font = { ...FONT, loadSystemFonts: hasChinese(children) };
  onRasterise?.();
  const png = new Resvg(svg, { font, logLevel: 'off' }).render().asPng();
  // resvg frees the bitmap on the turn of the event loop after its wrapper is collected.
  noteGarbage(4 * size.width * size.height);
  await setImmediate();
  return png;
}

function tooManyPixels({ width, height }: Scene, widest: number, limits: Limits): Error {
  const limit = formatLength(limits.pixels);
  return pastLimit(
    text(
      `A PNG of ${width}x${height} is past the limit of ${limit} pixels and ${limits.bitmapSide} a side. Use a width of at most ${widest}, or svg.`,
      `${width}x${height} 的 PNG 超出上限（共 ${limit} 像素，单边 ${limits.bitmapSide} 像素）。请把 width 设为不超过 ${widest} 的值，或改用 svg。`,
    ),
  );
}

const tooManyDigits = (limit: number): Error =>
  pastLimit(
    text(
      `These labels are past the limit of ${limit} digits in a PNG. Set a window, or use svg.`,
      `编号太多，超出 PNG 中 ${limit} 个数字的上限。请指定 window，或改用 svg。`,
    ),
  );

const digitsIn = (nodes: readonly SceneNode[]): number =>
  labelsIn(nodes).reduce((sum, label) => sum + label.text.length, 0);
