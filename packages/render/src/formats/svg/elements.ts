import {
  BASELINE_DROP,
  CHINESE,
  CHINESE_FONT,
  type Circle,
  FONT_SIZE,
  type Labels,
  type Paint,
  round,
} from '../../scene/scene';
import { escapeMarkup } from '../escape';

/** A scale multiplies large coordinates, so it needs more digits than they do. */
export const precise = (value: number): number => (Number.isInteger(value) ? value : Number(value.toPrecision(7)));

export const attribute = (name: string, value: string | number | undefined): string =>
  value === undefined ? '' : ` ${name}="${typeof value === 'number' ? round(value) : value}"`;

/** Plain `opacity` would make a renderer draw the shape on a layer of its own. */
export const paintAttributes = ({ fill, stroke, strokeWidth, dash, opacity, isCrisp }: Paint): string =>
  attribute('fill', fill ?? 'none') +
  attribute('fill-opacity', fill && opacity) +
  attribute('stroke', stroke) +
  attribute('stroke-opacity', stroke && opacity) +
  attribute('stroke-width', strokeWidth) +
  attribute('stroke-dasharray', dash) +
  (isCrisp ? ' shape-rendering="crispEdges"' : '');

/** Inkscape 1.2 knows only `xlink:href`, which browsers read too. */
export const useElement = (id: string, x = 0, y = 0): string =>
  `<use xlink:href="#${id}"${attribute('x', x || undefined)}${attribute('y', y || undefined)}/>`;

export const circleElement = (circle: Circle): string =>
  `<circle${paintAttributes(circle)} cx="${round(circle.x)}" cy="${round(circle.y)}" r="${round(circle.radius)}"/>`;

export function textElements({ size, fill, anchor, items }: Labels): string {
  if (items.length === 0) return '';
  const scaled = (value: number): number => Math.round((value * FONT_SIZE * 10) / size) / 10;
  let svg = `<g transform="scale(${precise(size / FONT_SIZE)})" font-size="${FONT_SIZE}" fill="${fill}" text-anchor="${anchor}">`;
  for (const item of items) {
    const place = `x="${scaled(item.x)}" y="${scaled(item.y + size * BASELINE_DROP)}"`;
    const font = CHINESE.test(item.text) ? attribute('font-family', CHINESE_FONT) : '';
    svg += `<text ${place}${attribute('fill', item.fill)}${font}>${escapeMarkup(item.text)}</text>`;
  }
  return `${svg}</g>`;
}
