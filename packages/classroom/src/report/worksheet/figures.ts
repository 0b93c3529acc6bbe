import { type Board, describeBoard, type Position, QUADRANTS, wholeOf } from '@tromino/core';
import {
  axesOf,
  boxOutline,
  cellOutlines,
  cellPixelsFor,
  drawGrid,
  drawHoles,
  drawWalls,
  frame,
  labelSize,
  MONO_THEME,
  mostDigits,
  pieceOutline,
  piecePaint,
  pieceStyle,
  placesOf,
  type Scene,
  type SceneNode,
  sceneOf,
  svgOf,
  TINTED_MONO_THEME,
} from '@tromino/render';
import type { Exercise } from '../../worksheet';

const THEME = { ...MONO_THEME, grid: '#777777' };
const TINT = TINTED_MONO_THEME.palette[0];

/** The board as a student gets it. Nothing in the markup gives the answer away. */
export function questionFigure(exercise: Exercise): string {
  const { task, tiling, mistake } = exercise;
  if (task === 'number') return svgOf(sceneOf(tiling, { color: 'mono', axes: true, labels: false }));
  const numbers = mistake ? [drawGridNumbers(mistake.grid, Number(tiling.board.cols))] : [];
  return svgOf(gridScene(tiling.board, numbers));
}

export function answerFigure(exercise: Exercise): string {
  const { task, tiling, mistake } = exercise;
  if (!mistake) return svgOf(sceneOf(tiling, { color: 'mono', axes: true, labels: task !== 'puzzle' }));
  const { grid, swapped, broken } = mistake;
  const rows = Number(tiling.board.rows);
  const cols = Number(tiling.board.cols);
  const rings = swapped.map(
    (cell): SceneNode => ({
      kind: 'circle',
      ...centreOf(cell, cols),
      radius: 0.44,
      stroke: THEME.ink,
      strokeWidth: 0.06,
    }),
  );
  const outlines = cellOutlines(rows, cols, (row, col) => broken.includes(grid[row * cols + col]));
  return svgOf(
    gridScene(tiling.board, [{ kind: 'path', outlines, fill: TINT }, ...rings, drawGridNumbers(grid, cols)]),
  );
}

/** The grid, with its holes and any given pieces. */
function gridScene(board: Board, content: readonly SceneNode[]): Scene {
  const window = wholeOf(board);
  const rows = Number(board.rows);
  const cols = Number(board.cols);
  const cellPixels = cellPixelsFor(window);
  const title = describeBoard(board)[board.lang];
  const { strokeWidth } = pieceStyle(cellPixels, THEME);
  return frame({
    ...axesOf(board, window),
    title,
    description: title,
    axes: true,
    cellPixels,
    theme: THEME,
    isWhole: true,
    content: [
      ...content,
      drawGrid(window, cellPixels, THEME),
      ...drawWalls(board, window, THEME),
      drawPieces(board.placed ?? [], cellPixels),
    ],
    overlay: [
      { kind: 'path', outlines: [boxOutline(0, 0, cols, rows)], stroke: THEME.ink, strokeWidth },
      ...drawHoles(placesOf(board.holes, window), cellPixels, THEME),
    ],
  });
}

const centreOf = (cell: number, cols: number): { x: number; y: number } => ({
  x: (cell % cols) + 0.5,
  y: Math.floor(cell / cols) + 0.5,
});

function drawPieces(pieces: readonly Position[], cellPixels: number): SceneNode {
  const style = pieceStyle(cellPixels, THEME);
  const outlines = pieces.map(({ elbow, row, col }) => pieceOutline(style, elbow, Number(row), Number(col)));
  return { kind: 'path', outlines, ...piecePaint(style, TINT, THEME.ink) };
}

/** A number on every cell, as a program prints it. */
function drawGridNumbers(grid: Int32Array, cols: number): SceneNode {
  const items = [...grid].flatMap((number, cell) =>
    number === 0 ? [] : { ...centreOf(cell, cols), text: String(number) },
  );
  return { kind: 'labels', size: labelSize(mostDigits(grid)), fill: THEME.ink, anchor: 'middle', items };
}

/** The four ways that a piece can face, in a row. */
export function shapesFigure(title: string): string {
  const scale = 16;
  const pieces = QUADRANTS.map((elbow) => ({ row: 0n, col: BigInt(3 * elbow), elbow }));
  const children = [drawPieces(pieces, scale)];
  return svgOf({
    width: 11 * scale + 4,
    height: 2 * scale + 4,
    title,
    description: title,
    children: [{ kind: 'group', x: 2, y: 2, scale, children }],
  });
}
