import { lazy, QUADRANTS, type Quadrant } from '@tromino/core';
import { type Paint, round, roundedOutline } from '../scene/scene';
import type { Theme } from '../scene/theme';

/** How pieces are drawn at some number of pixels a cell. Lengths are in cells. */
export interface PieceStyle {
  /** By elbow: where the outline starts in the piece's box, and the relative path from there. */
  readonly shapes: readonly { readonly x: number; readonly y: number; readonly d: string }[];
  readonly strokeWidth: number;
  /** Whether the path ends where it began, so that the next piece can be reached by a short relative move. */
  readonly flush: boolean;
}

/*
 * The outline of a top-left elbow, starting at the elbow; the other three are its mirror images.
 *
 *     o-------+
 *     |   +---+
 *     +---+
 */
function shapeOf(elbow: Quadrant, inset: number, radius: number): PieceStyle['shapes'][number] {
  const [across, down] = [elbow & 1 ? -1 : 1, elbow & 2 ? -1 : 1];
  const [long, short] = [2 - 2 * inset, 1 - 2 * inset];
  const moves = [long, short, -1, 1, -short, -long].map((move, index) => move * (index % 2 ? down : across));
  const sharp = moves.slice(0, -1).map((move, index) => (index % 2 ? 'v' : 'h') + move);
  const d = radius ? roundedOutline(moves, radius) : `${sharp.join('')}z`;
  return { x: 1 - across * (1 - inset), y: 1 - down * (1 - inset), d };
}

export const INSET = 0.05;
export const RADIUS = 0.16;
const rounded = lazy(() => QUADRANTS.map((elbow) => shapeOf(elbow, INSET, RADIUS)));
const flush = lazy(() => QUADRANTS.map((elbow) => shapeOf(elbow, 0, 0)));
/** At the least size, a quarter of a cell is one whole pixel of paper to the right of a piece and under it. */
const gapped = lazy(() =>
  QUADRANTS.map((elbow) => shapeOf(elbow, 1 / 8, 0)).map(({ x, y, d }) => ({ x: x - 1 / 8, y: y - 1 / 8, d })),
);
export const LEAST_CELL_PIXELS = 4;

/** Large pieces are rounded tiles with gaps; small ones would lose their shape to that, so they meet edge to edge. */
export function pieceStyle(cellPixels: number, theme?: Theme): PieceStyle {
  const hairline = Math.min(0.14, 0.9 / cellPixels);
  if (theme?.isBold) return { shapes: flush(), strokeWidth: Math.max(0.055, 1.5 * hairline), flush: true };
  // Outlines take most of the time to rasterise a large board, and only blur its colours.
  if (theme?.isBitmap && cellPixels === LEAST_CELL_PIXELS) return { shapes: gapped(), strokeWidth: 0, flush: true };
  return cellPixels >= 18
    ? { shapes: rounded(), strokeWidth: Math.max(0.026, hairline), flush: false }
    : { shapes: flush(), strokeWidth: hairline, flush: true };
}

/** Path data for one piece whose box has its top-left cell at `row`, `col`. */
export function piecePath(style: PieceStyle, elbow: Quadrant, row: number, col: number): string {
  const { x, y, d } = style.shapes[elbow];
  return `M${round(col + x)} ${round(row + y)}${d}`;
}

/** Collects pieces of one colour as one path. Relative moves repeat, so they are short and compress well. */
export class PiecePath {
  d = '';
  private x = 0;
  private y = 0;

  constructor(private readonly style: PieceStyle) {}

  add(elbow: Quadrant, row: number, col: number): void {
    if (!this.style.flush) {
      this.d += piecePath(this.style, elbow, row, col);
      return;
    }
    const { x, y, d } = this.style.shapes[elbow];
    this.d += `m${col + x - this.x} ${row + y - this.y}${d}`;
    this.x = col + x;
    this.y = row + y;
  }
}

export const piecePaint = (style: PieceStyle, fill: string, ink: string): Paint =>
  style.strokeWidth === 0 ? { fill, isCrisp: true } : { fill, stroke: ink, strokeWidth: style.strokeWidth };
