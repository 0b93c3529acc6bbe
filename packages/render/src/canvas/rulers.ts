import type { Board, Window } from '@tromino/core';
import { AXIS_HEIGHT, axisWidth, drawAxes } from '../picture/axes';
import { axesOf } from '../picture/frame';
import type { SceneNode } from '../scene/scene';
import type { Box, Point } from './box';
import type { Camera } from './camera';

/** A subject carries these with it, so that a page with no axes need not load them. */
export const RULERS = { marginsFor, draw: drawRulers };
export type Rulers = typeof RULERS;

/** The room that the numbers need, on the left and above. */
function marginsFor({ rows }: Board): Point {
  return { x: Math.ceil(axisWidth({ first: rows, unit: 2n, count: 1 })), y: AXIS_HEIGHT };
}

/** Axes stay at the edge of the box, and start from a round number so that they slide with the board. */
function drawRulers(board: Board, seen: Window, shift: bigint, camera: Camera, edge: Box, color: string): SceneNode[] {
  const row = seen.row & ~63n;
  const col = seen.col & ~63n;
  const window = { row, col, rows: seen.row + seen.rows - row, cols: seen.col + seen.cols - col };
  const { rows, cols } = axesOf(board, window, 1n << shift);
  const { x, y } = camera.pointOf(row << shift, col << shift);
  const [down, across] = drawAxes(rows, cols, camera.scale * 2 ** Number(shift), color);
  const isAlong = (at: number, from: number, length: number): boolean => at >= from && at <= from + length;
  const downItems = down.items.filter((label) => isAlong(y + label.y, edge.y, edge.height));
  const acrossItems = across.items.filter((label) => isAlong(x + label.x, edge.x, edge.width));
  return [
    { kind: 'group', x: edge.x, y, children: [{ ...down, items: downItems }] },
    { kind: 'group', x, y: edge.y, children: [{ ...across, items: acrossItems }] },
  ];
}
