import { areaOf, type Board, intersect, readMarks, readNumbers, type Window } from '@tromino/core';
import { blocksOf } from '../picture/blocks';
import { Boxes } from '../picture/boxes';
import { drawGrid, drawHoles, drawWalls, placesOf } from '../picture/cells';
import { drawNumbers, LEGIBLE_PIXELS, labelSize } from '../picture/labels';
import { pieceStyle } from '../picture/piece-style';
import { drawEveryPiece } from '../picture/pieces';
import { tonesOf, withGiven } from '../picture/tones';
import type { Group, SceneNode } from '../scene/scene';
import { THEME, type Theme } from '../scene/theme';
import { type Box, clipped, grown, outlineOf, overlap, type Point } from './box';
import type { Camera } from './camera';
import { type Bitmap, rasterize } from './raster';
import { fromAfar, type Subject, shiftFor } from './subject';

/** Gives a bitmap for a box in device pixels, to be shown under the shapes. */
export interface Screen {
  readonly density: number;
  bitmap(box: Box): Bitmap;
}

/** The cells in sight, or in an overview the blocks, and where they fall on the canvas. */
interface Sight {
  readonly window: Window;
  /** Each is 2^shift cells a side. */
  readonly shift: bigint;
  /** Pixels for each. */
  readonly scale: number;
  readonly corner: Point;
  readonly edge: Box;
}

const inCells = ({ corner, scale }: Sight, children: SceneNode[]): Group => ({
  kind: 'group',
  ...corner,
  scale,
  children,
});

/** What the camera sees, in pixels. The work depends on the size of its box and not on that of the board. */
export function drawView(subject: Subject, camera: Camera, theme: Theme, screen: Screen): SceneNode[] {
  const seen = intersect(subject.window, camera.window);
  if (seen.rows <= 0n || seen.cols <= 0n) return [];
  const { board, layout } = subject;
  const shift = shiftFor(subject, camera.scale);
  const window = blocksOf(seen, shift);
  const scale = camera.scale * 2 ** Number(shift);
  const edge = overlap(camera.boxOf(subject.window), camera.box);
  const sight = { window, shift, scale, edge, corner: camera.pointOf(window.row << shift, window.col << shift) };
  const content =
    shift && !layout?.recursion
      ? drawZones(subject, sight, camera, theme)
      : drawCells(shift ? fromAfar(subject, shift) : subject, sight, theme, screen);
  return [
    clipped(grown(edge, theme.isBold ? 1 + scale / 50 : 1), content),
    clipped(grown(camera.box, 12), [markHoles(board, sight, theme)]),
    ...(subject.rulers?.draw(board, window, shift, camera, edge, theme.muted) ?? []),
  ];
}

function drawCells(subject: Subject, sight: Sight, theme: Theme, screen: Screen): SceneNode[] {
  const { board, layout, color = 'orientation', contrastIn } = subject;
  const { window, scale, corner, edge } = sight;
  const marks = layout ? readMarks(layout, window, subject) : new Int32Array(Number(areaOf(window)));
  const toneAt =
    color === 'contrast' && contrastIn ? withGiven(contrastIn(window)) : tonesOf(layout, window, marks, color);
  const cols = Number(window.cols);
  const start = Number(window.row * board.cols + window.col);
  const stride = Number(board.cols);
  const isWall = (row: number, col: number): boolean => board.mask?.[start + row * stride + col] === 0;

  if (pieceStyle(scale).flush) {
    const { density } = screen;
    const cells = { x: corner.x * density, y: corner.y * density, side: scale * density, marks, cols, toneAt, isWall };
    rasterize(screen.bitmap(inDevicePixels(edge, density)), cells, theme);
    const isLabelled = subject.labels && !sight.shift && scale >= LEGIBLE_PIXELS;
    return [
      inCells(sight, isLabelled ? drawLabels(subject, sight, marks, theme) : []),
      { kind: 'path', outlines: [outlineOf(grown(edge, 0.5))], stroke: theme.muted },
    ];
  }
  const bare = marks.filter((mark, at) => mark === 0 && !isWall(Math.floor(at / cols), at % cols));
  return [
    inCells(sight, [
      ...(bare.length > board.holes.length ? [drawGrid(window, scale, theme)] : []),
      ...drawWalls(board, window, theme),
      ...drawEveryPiece(new Boxes(window, marks, toneAt), pieceStyle(scale, theme), theme),
      ...drawLabels(subject, sight, marks, theme),
    ]),
  ];
}

/** A hole is dark in every theme, so it is ringed in white and edged in grey: it then shows on dark paper too. */
function markHoles({ holes }: Board, sight: Sight, theme: Theme): SceneNode {
  const { window, shift, scale } = sight;
  const blocks = holes.map(([row, col]) => [row >> shift, col >> shift] as const);
  // The size of cell that picks the mark: large ones get a ring inside, and small ones a ring round them.
  const markPixels = shift || scale < 9 ? Math.min(1.6 * scale, 13.9) : Math.max(scale, 18);
  const nodes = drawHoles(placesOf(blocks, window), markPixels, { ...theme, paper: THEME.paper, accent: theme.hole });
  const edged = (node: SceneNode): SceneNode =>
    node.kind === 'path' && scale > 4 ? { ...node, stroke: theme.muted, strokeWidth: 1 / scale } : node;
  return inCells(sight, nodes.map(edged));
}

function inDevicePixels({ x, y, width, height }: Box, density: number): Box {
  const [left, top, right, bottom] = [x, y, x + width, y + height].map((edge) => Math.round(edge * density));
  return { x: left, y: top, width: Math.max(1, right - left), height: Math.max(1, bottom - top) };
}

function drawLabels(
  { layout, labels }: Subject,
  { window, scale }: Sight,
  marks: Int32Array,
  theme: Theme,
): SceneNode[] {
  if (!layout || labels === false) return [];
  const isShown = (size: number): boolean => labels || size * scale >= LEGIBLE_PIXELS;
  // One number tells whether the rest are worth working out.
  const sample = layout.placementAt(window.row, window.col)?.number ?? 0;
  if (!isShown(labelSize(String(sample).length))) return [];
  const numbers = drawNumbers(marks, readNumbers(layout, window), Number(window.cols), theme.ink);
  return isShown(numbers.size) ? [numbers] : [];
}

/** A large rectangle from afar: bricks, the core round its holes, and a grid that shows when the view moves. */
function drawZones({ layout, window }: Subject, sight: Sight, camera: Camera, theme: Theme): SceneNode[] {
  const cores = layout?.zones?.filter(({ kind }) => kind === 'core') ?? [];
  return [
    {
      kind: 'path',
      outlines: [outlineOf(camera.boxOf(window))],
      fill: layout && theme.palette[0],
      stroke: theme.muted,
    },
    { kind: 'path', outlines: cores.map((core) => outlineOf(camera.boxOf(core))), fill: theme.palette[1] },
    inCells(sight, [{ ...drawGrid(sight.window, sight.scale, theme), opacity: 0.5 }]),
  ];
}
