import { type Cell, type Placement, type SubBoard, type Window, windowOf } from '@tromino/core';
import { type Paint, piecePath, pieceStyle, type SceneNode, type Theme } from '@tromino/render';
import { boxPath, type Camera, grown, middleOf } from '@tromino/render/canvas';

/* What the modes draw over the board. Everything here is in pixels. */

export const cellWindow = ([row, col]: Cell): Window => ({ row, col, rows: 1n, cols: 1n });

export const drawWindow = (camera: Camera, window: Window, paint: Paint): SceneNode => ({
  kind: 'path',
  d: boxPath(camera.boxOf(window)),
  ...paint,
});

/** An outline on a pale halo, which shows on any colour. */
export const outlined = (draw: (paint: Paint) => SceneNode, stroke: string, theme: Theme): SceneNode[] => [
  draw({ stroke: theme.paper, strokeWidth: 5.5 }),
  draw({ stroke, strokeWidth: 2.5 }),
];

export function drawPiece(
  camera: Camera,
  { row, col, elbow }: Pick<Placement, 'row' | 'col' | 'elbow'>,
  { strokeWidth = 1, dash = 0, ...paint }: Paint,
): SceneNode {
  // A piece too small to see is drawn larger, about its own middle.
  const scale = Math.max(4, camera.scale);
  const d = piecePath(pieceStyle(scale), elbow, -1, -1);
  const children = [{ kind: 'path', d, ...paint, strokeWidth: strokeWidth / scale, dash: dash / scale } as const];
  return { kind: 'group', ...camera.pointOf(row + 1n, col + 1n), scale, children };
}

/** Fades everything but one sub-board, and frames it. */
export function spotlight(camera: Camera, board: SubBoard, theme: Theme): SceneNode[] {
  const window = windowOf(board);
  const { x, y, width, height } = camera.boxOf(window);
  // Drawn the other way round, the inner box is a hole in the outer one.
  const d = boxPath(grown(camera.box, 4)) + boxPath({ x: x + width, y, width: -width, height });
  return [
    { kind: 'path', d, fill: theme.paper, opacity: 0.45 },
    ...outlined((paint) => drawWindow(camera, window, paint), theme.accent, theme),
  ];
}

/** Tints cells that a message is about, large enough to find on any board. */
export function drawCells(camera: Camera, cells: readonly Cell[] = [], color: string): SceneNode[] {
  const by = Math.max(-0.07 * camera.scale, (8 - camera.scale) / 2);
  const d = cells.map((cell) => boxPath(grown(camera.boxOf(cellWindow(cell)), by))).join('');
  return [
    { kind: 'path', d, fill: color, opacity: 0.3 },
    { kind: 'path', d, stroke: color, strokeWidth: 2 },
  ];
}

/** The lines that split a sub-board into its quadrants. */
export function drawCross(camera: Camera, board: SubBoard, theme: Theme): SceneNode {
  const { x, y, width, height } = camera.boxOf(windowOf(board));
  const d = `M${x} ${y + height / 2}h${width}M${x + width / 2} ${y}v${height}`;
  return { kind: 'path', d, stroke: theme.accent, strokeWidth: 2, dash: 5 };
}

/** The hole's own ring, on cells that act as holes. */
export const drawRings = (camera: Camera, cells: readonly Cell[], stroke: string): SceneNode[] =>
  cells.map((cell) => ({
    kind: 'circle',
    ...middleOf(camera.boxOf(cellWindow(cell))),
    radius: 0.32 * camera.scale,
    stroke,
    strokeWidth: 0.04 * camera.scale,
  }));
