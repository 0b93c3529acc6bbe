import { type Board, type Cell, contains, lazy, type Window } from '@tromino/core';
import { box, type Path, round, roundedOutline, type SceneNode } from '../scene/scene';
import type { Theme } from '../scene/theme';
import { INSET, pieceStyle, RADIUS } from './outline';

/* What lies under and between the pieces. Everything here is in cells from the window's corner. */

/** The cells that are in the window, as numbers. */
export const placesOf = (cells: readonly Cell[], window: Window): [row: number, col: number][] =>
  cells
    .filter((cell) => contains(window, ...cell))
    .map(([row, col]) => [Number(row - window.row), Number(col - window.col)]);

export function drawGrid(window: Window, cellPixels: number, theme: Theme): Path {
  const [rows, cols] = [Number(window.rows), Number(window.cols)];
  let d = '';
  for (let row = 0; row <= rows; row++) d += `M0 ${row}h${cols}`;
  for (let col = 0; col <= cols; col++) d += `M${col} 0v${rows}`;
  return { kind: 'path', d, stroke: theme.grid, strokeWidth: Math.min(0.12, 1 / cellPixels) };
}

/** Path data for the cells that pass a test, merged into runs along each row. */
export function cellRuns(rows: number, cols: number, test: (row: number, col: number) => boolean): string {
  let d = '';
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const first = col;
      while (col < cols && test(row, col)) col++;
      if (col > first) d += box(first, row, col - first, 1);
    }
  }
  return d;
}

/** The `#` cells of a map. */
export function drawWalls({ mask, cols }: Board, window: Window, theme: Theme): SceneNode[] {
  if (!mask) return [];
  const [start, stride] = [Number(window.row * cols + window.col), Number(cols)];
  const d = cellRuns(Number(window.rows), Number(window.cols), (row, col) => mask[start + row * stride + col] === 0);
  return [{ kind: 'path', d, fill: theme.wall }];
}

/** A few holes are ringed where cells are too small to find; many rings would hide the board. */
const MOST_RINGS = 16;

const SIDE = 1 - 2 * INSET;
const roundedCell = lazy(() => roundedOutline([SIDE, SIDE, -SIDE, -SIDE], RADIUS));

export function drawHoles(
  places: readonly (readonly [number, number])[],
  cellPixels: number,
  theme: Theme,
): SceneNode[] {
  const small = pieceStyle(cellPixels).flush;
  return places.flatMap(([row, col]): SceneNode[] => {
    const centre = { kind: 'circle', x: col + 0.5, y: row + 0.5 } as const;
    if (!small) {
      const d = theme.isBold ? box(col, row, 1, 1) : `M${round(col + INSET)} ${round(row + INSET)}${roundedCell()}`;
      return [
        { kind: 'path', d, fill: theme.hole },
        { kind: 'circle', x: centre.x, y: centre.y, radius: 0.2, stroke: theme.paper, strokeWidth: 0.075 },
      ];
    }
    const cell: Path = { kind: 'path', d: box(col, row, 1, 1), fill: theme.hole };
    if (cellPixels >= 14 || places.length > MOST_RINGS) return [cell];
    const ring = { ...centre, radius: 16 / cellPixels };
    return [
      cell,
      { ...ring, stroke: theme.paper, strokeWidth: 7 / cellPixels },
      { ...ring, stroke: theme.accent, strokeWidth: 3.5 / cellPixels },
    ];
  });
}

/** Tints and outlines cells that a message is about. */
export function drawHighlights(
  places: readonly (readonly [number, number])[],
  cellPixels: number,
  color: string,
): SceneNode[] {
  const d = places.map(([row, col]) => box(col + 0.06, row + 0.06, 0.88, 0.88)).join('');
  return [
    { kind: 'path', d, fill: color, opacity: 0.3 },
    { kind: 'path', d, stroke: color, strokeWidth: Math.max(0.06, 1.5 / cellPixels) },
  ];
}
