import {
  type Call,
  cellsOf,
  centrePiece,
  childCall,
  intersect,
  log2,
  max,
  QUADRANTS,
  type Recursion,
  type Window,
  windowOf,
} from '@tromino/core';
import { boxOutline, lineOutline } from '../scene/outline';
import { round, type SceneNode } from '../scene/scene';
import type { Theme } from '../scene/theme';
import { placesOf } from './cells';
import type { View } from './view';

/** What one call adds to a figure of the proof. */
export interface Guide {
  /** Of the piece that the call places. */
  readonly number: bigint;
  /** In drawn cells from the window's corner. */
  readonly nodes: readonly SceneNode[];
}

/** A sub-board gets guides only while this many of it span the window; smaller ones would bury the pieces. */
const MOST_ACROSS = 8n;
/** In pixels a cell. Below it a ring is a smudge. */
const RINGED_FROM = 18;

/**
 * For each call whose piece is shown: the lines between its quadrants, and a ring on each cell that stands in for a
 * hole. A drawn cell is 2^shift cells a side, and `drawn` is the window in those.
 */
export function guidesOf(
  { root, order }: Recursion,
  { window, step, level }: View,
  cellPixels: number,
  theme: Theme,
  drawn: Window = window,
  shift = 0n,
): Guide[] {
  const leastSide = max(4n, max(window.rows, window.cols) / MOST_ACROSS);
  const guides: Guide[] = [];
  const visit = (call: Call): void => {
    const { board, number } = call;
    const part = intersect(windowOf(board), window);
    if (board.side < leastSide || part.rows <= 0n || part.cols <= 0n) return;
    if (number > (step ?? number) || board.depth > (level ?? board.depth)) return;
    for (const quadrant of QUADRANTS) visit(childCall(call, quadrant, order));
    const square = windowOf({ ...board, row: board.row >> shift, col: board.col >> shift, side: board.side >> shift });
    const standIns = cellsOf(centrePiece(board, number)).map(([row, col]) => [row >> shift, col >> shift] as const);
    const weight = Math.min(4.5, 2.5 + log2(board.side / leastSide)) / cellPixels;
    const nodes = [
      ...drawCross(square, drawn, weight, theme),
      ...placesOf(standIns, drawn).map(([row, col]) => drawStandIn(row, col, cellPixels, theme)),
    ];
    guides.push({ number, nodes });
  };
  visit({ board: root, number: 1n });
  return guides;
}

function drawCross(square: Window, window: Window, strokeWidth: number, theme: Theme): SceneNode[] {
  const part = intersect(square, window);
  const [row, col] = [square.row + square.rows / 2n - window.row, square.col + square.cols / 2n - window.col];
  const across =
    row >= 0n && row <= window.rows
      ? [lineOutline(Number(part.col - window.col), Number(row), Number(part.cols), 0)]
      : [];
  const down =
    col >= 0n && col <= window.cols
      ? [lineOutline(Number(col), Number(part.row - window.row), 0, Number(part.rows))]
      : [];
  const line = { kind: 'path', outlines: [...across, ...down] } as const;
  // Without colour, only weight tells a guide from the outline under it.
  if (theme.isBold)
    return [{ ...line, stroke: theme.accent, strokeWidth: 2 * strokeWidth, dash: round(strokeWidth * 3) }];
  return [
    { ...line, stroke: theme.paper, strokeWidth: strokeWidth * 1.5 },
    { ...line, stroke: theme.accent, strokeWidth, dash: round(strokeWidth * 2.5) },
  ];
}

/** It echoes the ring on the real hole, and leaves room for a number. */
const drawStandIn = (row: number, col: number, cellPixels: number, theme: Theme): SceneNode =>
  cellPixels < RINGED_FROM
    ? { kind: 'path', outlines: [boxOutline(col + 0.2, row + 0.2, 0.6, 0.6)], fill: theme.hole }
    : {
        kind: 'circle',
        x: col + 0.5,
        y: row + 0.5,
        radius: 0.33,
        fill: theme.paper,
        stroke: theme.hole,
        strokeWidth: 0.025,
      };
