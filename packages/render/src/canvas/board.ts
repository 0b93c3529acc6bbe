import {
  areaOf,
  type Board,
  type Color,
  intersect,
  type Layout,
  readMarks,
  readNumbers,
  type Shown,
  type Window,
} from '@tromino/core';
import { drawAxes } from '../picture/axes';
import { blocksOf, inBlocks } from '../picture/blocks';
import { Boxes } from '../picture/boxes';
import { drawGrid, drawHoles, drawWalls, placesOf } from '../picture/cells';
import { axesOf } from '../picture/frame';
import { drawNumbers, LEGIBLE_PIXELS, labelSize } from '../picture/labels';
import { pieceStyle } from '../picture/piece-style';
import { drawEveryPiece } from '../picture/pieces';
import { box } from '../scene/path-strings';
import type { Group, SceneNode } from '../scene/scene';
import type { Theme } from '../scene/theme';
import type { Box, Camera } from './camera';
import { type Bitmap, rasterize } from './raster';
import { steadyTones } from './steady-tones';

export type { Bitmap };

/** What a canvas shows. */
export interface Subject extends Shown {
  readonly board: Board;
  /** Absent while there is no tiling. */
  readonly layout?: Layout;
  /** Nothing outside it is drawn. */
  readonly window: Window;
  readonly color?: Color;
  readonly labels?: boolean;
  readonly axes?: boolean;
  /** Cells of fewer pixels than this give way to an overview. */
  readonly leastPixels: number;
}

/** Gives a bitmap for a box in device pixels, to be shown under the shapes. */
export interface Screen {
  readonly density: number;
  bitmap(box: Box): Bitmap;
}

const BLOCK_PIXELS = 6;

/** An overview is drawn in blocks of 2^shift cells a side; 0 where single cells are drawn. */
export function shiftFor({ board, layout, color, leastPixels }: Subject, scale: number): bigint {
  const isListed = board.mask || (layout && !layout.zones && !layout.recursion);
  // Without colour, only outlines tell pieces apart, and they need room.
  const least = color === 'mono' ? BLOCK_PIXELS : leastPixels;
  return isListed || scale >= least ? 0n : BigInt(Math.ceil(Math.log2(BLOCK_PIXELS / scale)));
}

export const boxPath = ({ x, y, width, height }: Box): string => box(x, y, width, height);

/** Cuts nodes that are in pixels to a box. */
export const clipped = (to: Box, children: readonly SceneNode[]): Group => ({
  kind: 'group',
  x: to.x,
  y: to.y,
  clip: to,
  children: [{ kind: 'group', x: -to.x, y: -to.y, children }],
});

/** What the camera sees, in pixels. The work depends on the size of its box and not on that of the board. */
export function drawView(subject: Subject, camera: Camera, theme: Theme, screen: Screen): SceneNode[] {
  const seen = intersect(subject.window, camera.window);
  if (seen.rows <= 0n || seen.cols <= 0n) return [];
  const { board, layout } = subject;
  const shift = shiftFor(subject, camera.scale);
  const window = blocksOf(seen, shift);
  const scale = camera.scale * 2 ** Number(shift);
  const corner = camera.pointOf(window.row << shift, window.col << shift);
  const inCells = (children: SceneNode[]): Group => ({ kind: 'group', ...corner, scale, children });
  const edge = overlap(camera.boxOf(subject.window), camera.box);

  const drawCells = (drawn: Subject): SceneNode[] => {
    const marks = drawn.layout ? readMarks(drawn.layout, window, drawn) : new Int32Array(Number(areaOf(window)));
    const toneAt = steadyTones(drawn.board, drawn.layout, window, drawn.color ?? 'orientation');
    const [start, stride, cols] = [window.row * board.cols + window.col, board.cols, window.cols].map(Number);
    const isWall = (row: number, col: number): boolean => board.mask?.[start + row * stride + col] === 0;
    if (pieceStyle(scale).flush) {
      const { density } = screen;
      const place = { x: corner.x * density, y: corner.y * density, side: scale * density };
      const cells = { ...place, marks, cols, toneAt, isWall };
      rasterize(screen.bitmap(inDevicePixels(edge, density)), cells, theme);
      const labels =
        drawn.labels && !shift && scale >= LEGIBLE_PIXELS ? drawLabels(drawn, window, marks, scale, theme) : [];
      return [inCells(labels), { kind: 'path', d: boxPath(grown(edge, 0.5)), stroke: theme.wall }];
    }
    const bare = marks.filter((mark, at) => mark === 0 && !isWall(Math.floor(at / cols), at % cols));
    const grid = bare.length > board.holes.length ? [drawGrid(window, scale, theme)] : [];
    const pieces = drawEveryPiece(new Boxes(window, marks, toneAt), pieceStyle(scale, theme), theme);
    return [
      inCells([
        ...grid,
        ...drawWalls(board, window, theme),
        ...pieces,
        ...drawLabels(drawn, window, marks, scale, theme),
      ]),
    ];
  };

  const content =
    shift === 0n
      ? drawCells(subject)
      : layout?.recursion
        ? drawCells({ ...subject, ...inBlocks(board, layout.recursion, shift, subject.step) })
        : // The grid of blocks shows that the view is moving.
          [...drawZones(subject, camera, theme), inCells([{ ...drawGrid(window, scale, theme), opacity: 0.5 }])];
  const holes = board.holes.map(([row, col]) => [row >> shift, col >> shift] as const);
  // Rings come out smaller than in a picture, so that they fit the margin and spare a small board.
  const seeming = Math.max(shift ? 0 : scale, Math.min(1.6 * scale, shift ? 13.9 : 14));
  // Holes are dark in every theme, so their rings are dark on white.
  const marked = inCells(
    drawHoles(placesOf(holes, window), seeming, {
      ...theme,
      paper: '#ffffff',
      accent: theme.hole,
    }),
  );
  return [
    clipped(grown(edge, theme.isBold ? 1 + scale / 50 : 1), content),
    clipped(grown(camera.box, 12), [marked]),
    ...(subject.axes ? drawRulers(board, window, shift, camera, edge, theme) : []),
  ];
}

export const grown = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

function overlap(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [right, bottom] = [Math.min(a.x + a.width, b.x + b.width), Math.min(a.y + a.height, b.y + b.height)];
  return { x, y, width: right - x, height: bottom - y };
}

function inDevicePixels({ x, y, width, height }: Box, density: number): Box {
  const [left, top, right, bottom] = [x, y, x + width, y + height].map((edge) => Math.round(edge * density));
  return { x: left, y: top, width: Math.max(1, right - left), height: Math.max(1, bottom - top) };
}

function drawLabels(
  { layout, labels }: Subject,
  window: Window,
  marks: Int32Array,
  scale: number,
  theme: Theme,
): SceneNode[] {
  if (!layout || labels === false) return [];
  const isShown = (size: number): boolean => labels || size * scale >= LEGIBLE_PIXELS;
  // One number tells whether the rest are worth working out.
  if (!isShown(labelSize(String(layout.placementAt(window.row, window.col)?.number ?? 0).length))) return [];
  const numbers = drawNumbers(marks, readNumbers(layout, window), Number(window.cols), theme.ink);
  return isShown(numbers.size) ? [numbers] : [];
}

/** A large rectangle from afar: bricks, and the core that is fitted round its holes. */
function drawZones({ layout, window }: Subject, camera: Camera, theme: Theme): SceneNode[] {
  const d = boxPath(camera.boxOf(window));
  const cores = layout?.zones?.filter(({ kind }) => kind === 'core').map((core) => boxPath(camera.boxOf(core)));
  return [
    { kind: 'path', d, fill: layout && theme.palette[0], stroke: theme.wall },
    { kind: 'path', d: cores?.join('') ?? '', fill: theme.palette[1] },
  ];
}

/** Axes stay at the edge of the box, and start from a round number so that they slide with the board. */
function drawRulers(board: Board, seen: Window, shift: bigint, camera: Camera, edge: Box, theme: Theme): SceneNode[] {
  const [row, col] = [seen.row & ~63n, seen.col & ~63n];
  const window = { row, col, rows: seen.row + seen.rows - row, cols: seen.col + seen.cols - col };
  const { rows, cols } = axesOf(board, window, 1n << shift);
  const { x, y } = camera.pointOf(row << shift, col << shift);
  const [down, across] = drawAxes(rows, cols, camera.scale * 2 ** Number(shift), theme.muted);
  const isAlong = (at: number, from: number, length: number): boolean => at >= from && at <= from + length;
  const downItems = down.items.filter((label) => isAlong(y + label.y, edge.y, edge.height));
  const acrossItems = across.items.filter((label) => isAlong(x + label.x, edge.x, edge.width));
  return [
    { kind: 'group', x: edge.x, y, children: [{ ...down, items: downItems }] },
    { kind: 'group', x, y: edge.y, children: [{ ...across, items: acrossItems }] },
  ];
}
