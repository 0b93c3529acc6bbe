import { type Cell, cellsAtFault, type Reason } from '@tromino/core';
import { type SceneNode, THEME } from '@tromino/render';
import { type Camera, grown, outlineOf } from '@tromino/render/canvas';
import { cellWindow } from './overlay';
import type { Colors } from './theme';

const GREEN = THEME.palette[3];

/** The cells that a reason blames in red, and those that would be good holes in green. */
export const drawReason = (camera: Camera, reason: Reason | undefined, colors: Colors): SceneNode[] =>
  reason ? [...tintCells(camera, cellsAtFault(reason), colors.error), ...tintCells(camera, reason.remedy, GREEN)] : [];

/** Tints cells that a message is about, large enough to find on any board. */
export function tintCells(camera: Camera, cells: readonly Cell[] = [], color: string): SceneNode[] {
  const by = Math.max(-0.07 * camera.scale, (8 - camera.scale) / 2);
  const outlines = cells.map((cell) => outlineOf(grown(camera.boxOf(cellWindow(cell)), by)));
  return [
    { kind: 'path', outlines, fill: color, opacity: 0.3 },
    { kind: 'path', outlines, stroke: color, strokeWidth: 2 },
  ];
}
