import { lazy, QUADRANTS, type Quadrant } from '@tromino/core';
import type { Corner, Outline, Shape } from '../scene/outline';
import type { Paint } from '../scene/scene';
import type { Theme } from '../scene/theme';

/** How pieces are drawn at some number of pixels a cell. Lengths are in cells. */
export interface PieceStyle {
  /** By elbow, from the top-left corner of the piece's box. */
  readonly shapes: readonly Shape[];
  readonly strokeWidth: number;
  /** Whether pieces meet edge to edge, with square corners. */
  readonly flush: boolean;
}

export const INSET = 0.05;
export const RADIUS = 0.16;
/** With fewer pixels a cell, outlines would turn the picture grey. */
export const LEAST_CELL_PIXELS = 4;
/** With fewer pixels a cell, gaps and rounded corners would spoil a piece's shape. */
const ROUNDED_FROM = 18;

/*
 * The shape of a top-left elbow, starting at the elbow; the other three are its mirror images.
 *
 *     o-------+
 *     |   +---+
 *     +---+
 */
function shapeOf(elbow: Quadrant, inset: number, radius: number, shift = 0): Shape {
  const near = inset;
  const middle = 1 - inset;
  const far = 2 - inset;
  const corner = (x: number, y: number): Corner => [(elbow & 1 ? 2 - x : x) + shift, (elbow & 2 ? 2 - y : y) + shift];
  const corners = [
    corner(near, near),
    corner(far, near),
    corner(far, middle),
    corner(middle, middle),
    corner(middle, far),
    corner(near, far),
  ];
  return { corners, isClosed: true, radius };
}

const rounded = /* @__PURE__ */ lazy(() => QUADRANTS.map((elbow) => shapeOf(elbow, INSET, RADIUS)));
const flush = /* @__PURE__ */ lazy(() => QUADRANTS.map((elbow) => shapeOf(elbow, 0, 0)));
/** At the least size, a quarter of a cell is one whole pixel of paper to the right of a piece and under it. */
const gapped = /* @__PURE__ */ lazy(() => QUADRANTS.map((elbow) => shapeOf(elbow, 1 / 8, 0, -1 / 8)));

/** Large pieces are rounded tiles with gaps, and small ones meet edge to edge. */
export function pieceStyle(cellPixels: number, theme?: Theme): PieceStyle {
  const hairline = Math.min(0.14, 0.9 / cellPixels);
  if (theme?.isBold) return { shapes: flush(), strokeWidth: Math.max(0.055, 1.5 * hairline), flush: true };
  // Outlines take most of the time to rasterise a large board, and only blur its colours.
  if (theme?.isBitmap && cellPixels === LEAST_CELL_PIXELS) return { shapes: gapped(), strokeWidth: 0, flush: true };
  return cellPixels >= ROUNDED_FROM
    ? { shapes: rounded(), strokeWidth: Math.max(0.026, hairline), flush: false }
    : { shapes: flush(), strokeWidth: hairline, flush: true };
}

/** One piece, whose box has its top-left cell at `row`, `col`. */
export const pieceOutline = (style: PieceStyle, elbow: Quadrant, row: number, col: number): Outline => ({
  x: col,
  y: row,
  shape: style.shapes[elbow],
});

export const piecePaint = (style: PieceStyle, fill: string, ink: string): Paint =>
  style.strokeWidth === 0 ? { fill, isCrisp: true } : { fill, stroke: ink, strokeWidth: style.strokeWidth };
