import { describeBoard, QUADRANTS, wholeOf } from '@tromino/core';
import {
  axesOf,
  box,
  cellRuns,
  drawGrid,
  drawHoles,
  frame,
  labelSize,
  MONO_THEME,
  mostDigits,
  piecePaint,
  piecePath,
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
  return svgOf(gridScene(exercise, mistake ? [drawGridNumbers(mistake.grid, Number(tiling.board.cols))] : []));
}

export function answerFigure(exercise: Exercise): string {
  const { tiling, mistake } = exercise;
  if (!mistake) return svgOf(sceneOf(tiling, { color: 'mono', axes: true, labels: true }));
  const { grid, swapped, broken } = mistake;
  const [rows, cols] = [Number(tiling.board.rows), Number(tiling.board.cols)];
  const rings = swapped.map((cell): SceneNode => {
    const [x, y] = [(cell % cols) + 0.5, Math.floor(cell / cols) + 0.5];
    return { kind: 'circle', x, y, radius: 0.44, stroke: THEME.ink, strokeWidth: 0.06 };
  });
  const d = cellRuns(rows, cols, (row, col) => broken.includes(grid[row * cols + col]));
  return svgOf(gridScene(exercise, [{ kind: 'path', d, fill: TINT }, ...rings, drawGridNumbers(grid, cols)]));
}

function gridScene({ tiling: { board } }: Exercise, content: readonly SceneNode[]): Scene {
  const window = wholeOf(board);
  const [rows, cols] = [Number(board.rows), Number(board.cols)];
  const cellPixels = Math.min(56, Math.floor(768 / Math.max(rows, cols)));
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
    content: [...content, drawGrid(window, cellPixels, THEME)],
    overlay: [
      { kind: 'path', d: box(0, 0, cols, rows), stroke: THEME.ink, strokeWidth },
      ...drawHoles(placesOf(board.holes, window), cellPixels, THEME),
    ],
  });
}

/** A number on every cell, as a program prints it. */
function drawGridNumbers(grid: Int32Array, cols: number): SceneNode {
  const items = [...grid].flatMap((number, cell) =>
    number === 0 ? [] : { x: (cell % cols) + 0.5, y: Math.floor(cell / cols) + 0.5, text: String(number) },
  );
  return { kind: 'labels', size: labelSize(mostDigits(grid)), fill: THEME.ink, anchor: 'middle', items };
}

/** The four ways that a piece can face, in a row. */
export function shapesFigure(title: string): string {
  const scale = 16;
  const style = pieceStyle(scale, THEME);
  const d = QUADRANTS.map((elbow) => piecePath(style, elbow, 0, 3 * elbow)).join('');
  const children: SceneNode[] = [{ kind: 'path', d, ...piecePaint(style, TINT, THEME.ink) }];
  return svgOf({
    width: 11 * scale + 4,
    height: 2 * scale + 4,
    title,
    description: title,
    children: [{ kind: 'group', x: 2, y: 2, scale, children }],
  });
}
