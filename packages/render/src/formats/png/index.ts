import { type Limits, pastLimit, text } from '@tromino/core';
import { crop } from '../../scene/bounds';
import { labelsIn, type Scene } from '../../scene/scene';
import { asBitmap } from '../bitmap';
import { pngFile, type Strip, stripOf } from './file';
import { pixelsOf, sourceOf } from './rasteriser';

/** The strips of the last PNG, by their SVG source. The next frame of a series draws only those that differ. */
export type LastStrips = Map<string, Strip>;

/** No more pixels than this are drawn at once, which bounds the memory whatever the size of the picture. */
const STRIP_PIXELS = 2 ** 20;

export async function pngOf(scene: Scene, limits: Limits, lastStrips?: LastStrips): Promise<Uint8Array> {
  const bitmap = asBitmap('png', scene, limits);
  refuseManyDigits(scene, limits);
  const { width, height } = bitmap;
  const stripHeight = Math.ceil(STRIP_PIXELS / width);
  const known = new Map(lastStrips);
  lastStrips?.clear();

  const strips: Strip[] = [];
  for (let top = 0; top < height; top += stripHeight) {
    const source = sourceOf(crop(bitmap, { left: 0, top, right: width, bottom: Math.min(height, top + stripHeight) }));
    const strip = known.get(source) ?? stripOf(await pixelsOf(source), width);
    lastStrips?.set(source, strip);
    strips.push(strip);
  }
  return pngFile(width, height, strips);
}

function refuseManyDigits({ children }: Scene, { bitmapDigits }: Limits): void {
  const digits = labelsIn(children).reduce((sum, label) => sum + label.text.length, 0);
  if (digits <= bitmapDigits) return;
  throw pastLimit(
    text(
      `These labels are past the limit of ${bitmapDigits} digits in a PNG. Set \`window\` to draw a part, or use SVG.`,
      `编号太多，超出 PNG 中 ${bitmapDigits} 个数字的上限。请用 \`window\` 指定其中一部分，或改用 SVG。`,
    ),
  );
}
