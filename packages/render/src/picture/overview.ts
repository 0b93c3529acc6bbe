import {
  type Board,
  contains,
  log2,
  markElbow,
  markOf,
  max,
  pastLimit,
  type Recursion,
  readMarks,
  sentences,
  type Text,
  type Tiling,
  text,
  type Window,
} from '@tromino/core';
import { boxOutline } from '../scene/outline';
import type { SceneNode } from '../scene/scene';
import type { Theme } from '../scene/theme';
import { blocksOf, inBlocks } from './blocks';
import { BRICKS_CAPTION, blocksCaption, RINGS_CAPTION, SHAPE_CAPTION, windowCaption } from './captions';
import { cellOutlines, drawHoles } from './cells';
import { axesOf, type Drawing } from './frame';
import { guidesOf } from './guides';
import { pieceStyle } from './piece-style';
import { drawPieces } from './pieces';
import { tonesOf } from './tones';
import type { View } from './view';

const PIXELS = 768;

/** A window with too many cells to draw, in blocks of 2^shift cells a side. */
export function drawOverview(
  { board, layout }: Pick<Tiling, 'board'> & Partial<Tiling>,
  view: View,
  theme: Theme,
  guided?: Recursion,
): Drawing {
  const { window } = view;
  if (layout && !layout.recursion && view.step !== undefined && view.step < layout.pieceCount) {
    throw pastLimit(
      text(
        'This board is drawn as an overview, which has no single pieces for "step" to leave out. Set a window.',
        '这个棋盘只能画成概览图，其中没有单块骨牌，无法使用“step”。请指定 window。',
      ),
    );
  }
  const shift = BigInt(Math.max(1, log2(max(window.rows, window.cols) - 1n) + 1 - (board.mask ? 8 : 6)));
  const blocks = blocksOf(window, shift);
  const { row, col, rows, cols } = blocks;
  const cellPixels = Math.floor(PIXELS / Number(max(rows, cols)));

  const [content, about]: [SceneNode[], Text] = layout?.recursion
    ? [
        drawBlocks(board, layout.recursion, view, blocks, shift, cellPixels, theme),
        blocksCaption(1n << shift, view.step !== undefined || view.level !== undefined),
      ]
    : layout?.zones
      ? [drawBricks(blocks, cellPixels, theme), BRICKS_CAPTION]
      : [drawShape(board, blocks, Number(shift), theme), SHAPE_CAPTION];
  const holes = board.holes.filter((hole) => contains(window, ...hole));
  const places = holes.map((hole) => [Number((hole[0] >> shift) - row), Number((hole[1] >> shift) - col)] as const);
  const caption = sentences(about, holes.length > 0 && RINGS_CAPTION, view.windowed && windowCaption(board, window));
  const guides = guided ? guidesOf(guided, view, cellPixels, theme, blocks, shift) : [];
  return {
    ...axesOf(board, blocks, 1n << shift),
    cellPixels,
    content: [
      {
        kind: 'path',
        outlines: [boxOutline(0, 0, Number(cols), Number(rows))],
        stroke: theme.grid,
        strokeWidth: 4 / cellPixels,
      },
      ...content,
      ...guides.flatMap(({ nodes }) => nodes),
    ],
    overlay: drawHoles(places, Math.min(cellPixels, 12), theme),
    caption: [caption[view.lang]],
  };
}

/** The three quadrants without the hole, with the centre piece, are tiled exactly: so blocks tile as cells do. */
function drawBlocks(
  board: Board,
  recursion: Recursion,
  view: View,
  blocks: Window,
  shift: bigint,
  cellPixels: number,
  theme: Theme,
): SceneNode[] {
  const coarse = inBlocks(board, recursion, shift, view.step);
  const marks = readMarks(coarse.layout, blocks, { level: view.level, step: coarse.step });
  return drawPieces(
    blocks,
    marks,
    tonesOf(coarse.board, blocks, marks, view.color),
    pieceStyle(cellPixels, theme),
    theme,
  );
}

const BRICK = [markOf(0, 0), markOf(0, 1), markOf(3, 1), markOf(0, 2), markOf(3, 2), markOf(3, 3)];

/** Pale, because it stands for the pattern and not for the place of any piece. */
function drawBricks(blocks: Window, cellPixels: number, theme: Theme): SceneNode[] {
  const [rows, cols] = [Number(blocks.rows), Number(blocks.cols)];
  const marks = Int32Array.from(
    { length: rows * cols },
    (_, i) => BRICK[3 * (Math.floor(i / cols) % 2) + ((i % cols) % 3)],
  );
  return [
    ...drawPieces(blocks, marks, markElbow, pieceStyle(cellPixels, theme), theme),
    { kind: 'path', outlines: [boxOutline(0, 0, cols, rows)], fill: theme.paper, opacity: 0.5 },
  ];
}

/** A map is sampled at the first cell of each block. */
function drawShape({ mask, cols }: Board, blocks: Window, shift: number, theme: Theme): SceneNode[] {
  const [top, left, rows, across] = [blocks.row, blocks.col, blocks.rows, blocks.cols].map(Number);
  const isWall = (row: number, col: number): boolean =>
    mask?.[((top + row) * Number(cols) + left + col) << shift] === 0;
  return [
    { kind: 'path', outlines: [boxOutline(0, 0, across, rows)], fill: theme.palette[0] },
    { kind: 'path', outlines: cellOutlines(rows, across, isWall), fill: theme.wall },
  ];
}
