import { boxOutline, type Outline } from '../scene/outline';
import type { Group, SceneNode } from '../scene/scene';

/** In CSS pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export const outlineOf = ({ x, y, width, height }: Box): Outline => boxOutline(x, y, width, height);

export const grown = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

export function overlap(a: Box, b: Box): Box {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const right = Math.min(a.x + a.width, b.x + b.width);
  const bottom = Math.min(a.y + a.height, b.y + b.height);
  return { x, y, width: right - x, height: bottom - y };
}

/** Cuts nodes that are in pixels to a box. */
export const clipped = (to: Box, children: readonly SceneNode[]): Group => ({
  kind: 'group',
  x: to.x,
  y: to.y,
  clip: to,
  children: [{ kind: 'group', x: -to.x, y: -to.y, children }],
});
