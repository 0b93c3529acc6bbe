import { Resvg, type ResvgRenderOptions } from '@resvg/resvg-js';
import { BASELINE_DROP, type Label } from '../../scene/scene';
import { attribute, FONT_SIZE, type LabelWriter, precise, textElements, useElement } from '../svg';

/** Every digit of DejaVu Sans is this wide. */
const ADVANCE = (FONT_SIZE * 1303) / 2048;
const SHARE_BEFORE = { start: 0, middle: 0.5, end: 1 };

export const isNumber = ({ text }: Label): boolean => /^\d+$/.test(text);

/** resvg opens the font again for every character, so numbers are written as copies of ten paths instead. */
export function digitsAsPaths(options: ResvgRenderOptions): LabelWriter {
  const digits = Array.from({ length: 10 }, (_, digit) => `<text font-size="${FONT_SIZE}">${digit}</text>`).join('');
  const outlined = new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1">${digits}</svg>`, options);
  const paths = outlined.toString().match(/ d="[^"]+"/g) ?? [];

  return (labels, define) => {
    const { size, fill, anchor, items } = labels;
    if (!items.every(isNumber)) return textElements(labels);
    const scale = size / FONT_SIZE;
    let svg = `<g transform="scale(${precise(scale)})" fill="${fill}">`;
    for (const item of items) {
      const left = item.x / scale - SHARE_BEFORE[anchor] * item.text.length * ADVANCE;
      const baseline = item.y / scale + BASELINE_DROP * FONT_SIZE;
      const copies = Array.from(item.text, (digit, place) => {
        const id = define(digit, (id) => `<path id="${id}"${paths[Number(digit)]}/>`);
        return useElement(id, left + place * ADVANCE, baseline);
      }).join('');
      svg += item.fill ? `<g${attribute('fill', item.fill)}>${copies}</g>` : copies;
    }
    return `${svg}</g>`;
  };
}
