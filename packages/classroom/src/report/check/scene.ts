import { intersect, markElbow } from '@tromino/core';
import {
  axesOf,
  boxOutline,
  cellPixelsFor,
  drawGrid,
  drawHighlights,
  drawHoles,
  drawPieces,
  drawWalls,
  frame,
  type Label,
  LEGIBLE_PIXELS,
  labelSize,
  pieceStyle,
  placesOf,
  type Scene,
  type SceneNode,
  THEME,
  type Theme,
} from '@tromino/render';
import { type CheckReport, FAULTY, SOUND, UNCLEAR } from '../../check';
import { type Excerpt, excerptOf } from './excerpt';

/** A larger board is cut down to the cells round its first fault. */
const LARGEST_SIDE = 64;
const EXCERPT_SIDE = 20;
const FAULTS_IN_A_CAPTION = 3;
const AMBER = '#c77700';
const CALL_BLUE = '#1d4ed8';

/** Sound pieces step back, so that the faults are what one sees first. */
const FADED: Theme = { ...THEME, ink: THEME.muted, palette: ['#dbe7f3', '#e6e9ee', '#f1eedc', '#dcefe8'] };

/** The board as it was read, with its faults marked and the verdict written under it. Without a board, just the words. */
export function checkScene(report: CheckReport): Scene {
  const { grid, lang, summary, faults, hints, firstWrongCall, method } = report;
  const caption = [
    summary,
    ...[...faults.slice(0, FAULTS_IN_A_CAPTION), ...hints, firstWrongCall, method].flatMap(
      (part) => part?.message ?? [],
    ),
  ];
  const about = { title: summary, description: caption.slice(1).join(' '), theme: THEME };
  if (!grid) {
    const none = { first: 0n, unit: 1n, count: 0 };
    return frame({ ...about, caption, rows: none, cols: none, cellPixels: 1, content: [] });
  }

  const { board } = grid;
  const side = board.rows > LARGEST_SIDE || board.cols > LARGEST_SIDE ? EXCERPT_SIDE : LARGEST_SIDE;
  const excerpt = excerptOf(grid, side, side);
  const { window, marks, states, cols, note } = excerpt;
  const cellPixels = cellPixelsFor(window);
  const theme = report.verdict === 'valid' ? THEME : FADED;
  const placesIn = (state: number): [number, number][] =>
    [...states.keys()].filter((i) => states[i] === state).map((i) => [Math.floor(i / cols), i % cols]);
  const holes = placesOf(board.holes, window);
  const isSound = ([row, col]: [number, number]): boolean => states[row * cols + col] === SOUND;
  const rings = holes
    .filter((place) => !isSound(place))
    .map(
      ([row, col]): SceneNode => ({
        kind: 'circle',
        x: col + 0.5,
        y: row + 0.5,
        radius: 0.35,
        stroke: THEME.hole,
        strokeWidth: 0.06,
      }),
    );
  return frame({
    ...about,
    ...axesOf(board, window),
    caption: note ? [...caption, note[lang]] : caption,
    axes: true,
    cellPixels,
    content: [
      drawGrid(window, cellPixels, THEME),
      ...drawWalls(board, window, THEME),
      ...drawPieces(window, marks, markElbow, pieceStyle(cellPixels), theme),
      ...drawHighlights(placesIn(FAULTY), cellPixels, THEME.accent),
      ...drawHighlights(placesIn(UNCLEAR), cellPixels, AMBER),
      ...drawTexts(excerpt, cellPixels),
    ],
    overlay: [
      ...drawHoles(holes.filter(isSound), cellPixels, THEME),
      ...rings,
      ...drawCall(report, excerpt, cellPixels),
    ],
  });
}

function drawTexts({ texts, closed, states, cols }: Excerpt, cellPixels: number): SceneNode[] {
  const size = labelSize(Math.max(...texts.map((text) => Math.min(6, text.length))));
  const items = texts.flatMap((text, i): Label[] =>
    closed[i] && states[i] === SOUND ? [] : [{ x: (i % cols) + 0.5, y: Math.floor(i / cols) + 0.5, text }],
  );
  return size * cellPixels < LEGIBLE_PIXELS ? [] : [{ kind: 'labels', size, fill: THEME.ink, anchor: 'middle', items }];
}

/** A dashed line round as much of the wrong call's sub-board as is shown. */
function drawCall({ firstWrongCall: call, grid }: CheckReport, { window }: Excerpt, cellPixels: number): SceneNode[] {
  if (!call || !grid) return [];
  const base = BigInt(grid.board.base);
  const { row, col, rows, cols } = intersect(window, {
    row: call.row - base,
    col: call.col - base,
    rows: call.side,
    cols: call.side,
  });
  if (rows <= 0n || cols <= 0n) return [];
  const outline = boxOutline(Number(col - window.col), Number(row - window.row), Number(cols), Number(rows));
  return [{ kind: 'path', outlines: [outline], stroke: CALL_BLUE, strokeWidth: 3 / cellPixels, dash: 7 / cellPixels }];
}
