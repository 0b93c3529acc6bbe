import { joinsDown, joinsRight } from '@tromino/core';
import type { ToneAt } from '../picture/tones';
import type { Theme } from '../scene/theme';
import type { Box, Point } from './box';

/** One pixel a word, as in an ImageData; its box is in device pixels. */
export interface Bitmap extends Box {
  readonly pixels: Uint32Array;
}

/** The cells of a window, the first of them at `x`, `y` in device pixels. */
export interface Cells extends Point {
  readonly marks: Int32Array;
  readonly cols: number;
  readonly side: number;
  readonly toneAt: ToneAt;
  isWall(row: number, col: number): boolean;
}

/** `#rrggbb` as an opaque little-endian pixel, `share` of the way to another colour. */
function pixelOf(color: string, other = color, share = 0): number {
  const channel = (at: number): number => {
    const [from, to] = [color, other].map((hex) => Number.parseInt(hex.slice(at, at + 2), 16));
    return from + (to - from) * share;
  };
  return channel(1) | (channel(3) << 8) | (channel(5) << 16) | (255 << 24);
}

/**
 * Small cells, straight to pixels: stroking thousands of outlines would take a canvas many frames.
 * Each row of cells is two lines of pixels, one repeated down the row and one for its bottom edge.
 */
export function rasterize({ pixels, x, y, width, height }: Bitmap, cells: Cells, theme: Theme): void {
  const { marks, cols, side, toneAt, isWall } = cells;
  // Outlines fade as cells shrink, or the picture would turn grey.
  const faded = side < 4 ? 0 : Math.min(0.85, side / 12);
  // Without colour, nothing else tells one piece from the next.
  const strength = theme.isBold && side >= 2 ? 1 : faded;
  const fills = [...theme.palette, theme.paper, theme.wall].map((color) => pixelOf(color));
  const edges = theme.palette.map((color) => pixelOf(color, theme.ink, strength));
  const empty = edges.length;
  edges.push(pixelOf(theme.paper, theme.grid, faded), pixelOf(theme.wall));
  const lefts = Int32Array.from({ length: cols + 1 }, (_, col) => Math.round(cells.x + col * side) - x);
  for (let row = 0; row * cols < marks.length; row++) {
    const top = Math.max(0, Math.round(cells.y + row * side) - y);
    const bottom = Math.round(cells.y + (row + 1) * side) - y;
    if (top >= Math.min(bottom, height)) continue;
    const first = top * width;
    const last = (bottom - 1) * width;
    for (let col = 0; col < cols; col++) {
      const mark = marks[row * cols + col];
      const tone = mark ? toneAt(mark, row, col) : empty + Number(isWall(row, col));
      const fill = fills[tone];
      const edge = edges[tone];
      const below = joinsDown(mark) ? fill : edge;
      const beside = joinsRight(mark) ? fill : edge;
      const right = lefts[col + 1] - 1;
      for (let at = Math.max(0, lefts[col]); at <= right && at < width; at++) {
        pixels[first + at] = at < right ? fill : beside;
        if (bottom <= height) pixels[last + at] = at < right ? below : edge;
      }
    }
    for (let line = top + 1; line < Math.min(bottom - 1, height); line++) {
      pixels.copyWithin(line * width, first, first + width);
    }
  }
}
