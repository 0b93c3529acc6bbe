import type { Cell, Placement, Window } from '@tromino/core';
import { type Paint, pieceOutline, pieceStyle, type SceneNode, type Theme } from '@tromino/render';
import { type Camera, outlineOf } from '@tromino/render/canvas';

/* What the modes draw over the board. Everything here is in pixels. */

export const cellWindow = ([row, col]: Cell): Window => ({ row, col, rows: 1n, cols: 1n });

export const drawWindow = (camera: Camera, window: Window, paint: Paint): SceneNode => ({
  kind: 'path',
  outlines: [outlineOf(camera.boxOf(window))],
  ...paint,
});

/** A frame on a pale halo, which shows on any colour. */
export const drawFrame = (camera: Camera, window: Window, theme: Theme): SceneNode[] => [
  drawWindow(camera, window, { stroke: theme.paper, strokeWidth: 5.5 }),
  drawWindow(camera, window, { stroke: theme.accent, strokeWidth: 2.5 }),
];

export function drawPiece(
  camera: Camera,
  { row, col, elbow }: Pick<Placement, 'row' | 'col' | 'elbow'>,
  { strokeWidth = 1, dash = 0, ...paint }: Paint,
): SceneNode {
  // A piece too small to see is drawn larger, about its own middle.
  const scale = Math.max(4, camera.scale);
  const outlines = [pieceOutline(pieceStyle(scale), elbow, -1, -1)];
  const path: SceneNode = { kind: 'path', outlines, ...paint, strokeWidth: strokeWidth / scale, dash: dash / scale };
  return { kind: 'group', ...camera.pointOf(row + 1n, col + 1n), scale, children: [path] };
}
