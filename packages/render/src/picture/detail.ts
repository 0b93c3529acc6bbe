import { type Limits, type PictureOptions, type Recursion, readMarks, readNumbers, type Tiling } from '@tromino/core';
import type { Theme } from '../scene/theme';
import { animate, tooLongToAnimate } from './animation';
import { windowCaption } from './captions';
import { drawGrid, drawHoles, drawWalls, placesOf } from './cells';
import { axesOf, cellPixelsFor, type Drawing } from './frame';
import { guidesOf } from './guides';
import { drawNumbers, LEGIBLE_PIXELS, labelSize, mostDigits } from './labels';
import { pieceStyle } from './piece-style';
import { drawPieces } from './pieces';
import { tonesOf } from './tones';
import type { View } from './view';

export const isPartial = ({ step, level }: View): boolean => step !== undefined || level !== undefined;

/** A window, piece by piece. */
export function drawDetail(
  { board, layout }: Tiling,
  view: View,
  theme: Theme,
  options: Pick<PictureOptions, 'width' | 'animate'>,
  limits: Limits,
  guided?: Recursion,
): Drawing {
  const { window } = view;
  const cols = Number(window.cols);
  const marks = readMarks(layout, window, view);
  if (options.animate && marks.filter(Boolean).length > 3 * limits.animatedPieces) throw tooLongToAnimate(limits);

  const fitting = cellPixelsFor(window, options.width);
  const isLegible = (digits: number): boolean => fitting * labelSize(digits) >= LEGIBLE_PIXELS;
  const mayLabel = view.labels ?? (isLegible(1) && marks.length <= limits.labelledCells);
  const numbers = mayLabel ? readNumbers(layout, window) : undefined;
  const digits = numbers ? mostDigits(numbers) : 1;
  const cellPixels = view.labels ? Math.max(fitting, Math.ceil(LEGIBLE_PIXELS / labelSize(digits))) : fitting;
  const labels =
    numbers && (view.labels || isLegible(digits)) ? drawNumbers(marks, numbers, cols, theme.ink) : undefined;

  // Tones are chosen on the finished board, so that a piece keeps its colour from step to step.
  const finished = isPartial(view) && view.color === 'contrast' ? readMarks(layout, window) : marks;
  const toneAt = tonesOf(board, window, finished, view.color);
  const style = pieceStyle(cellPixels, theme);
  const guides = guided ? guidesOf(guided, view, cellPixels, theme) : [];
  const parts = { marks, cols, toneAt, style, theme, guides, labels };
  const moving = options.animate
    ? animate({ ...parts, numbers: numbers ?? readNumbers(layout, window, view) })
    : undefined;
  const pieces = moving?.nodes ?? [
    ...drawPieces(window, marks, toneAt, style, theme),
    ...guides.flatMap(({ nodes }) => nodes),
    ...(labels ? [labels] : []),
  ];

  const hasShortenedAxes = view.axes && window.row + window.rows + window.col + window.cols >= 10n ** 7n;
  const numbering = axesOf(board, window);
  return {
    rows: numbering.rows,
    cols: numbering.cols,
    cellPixels,
    isWhole: window.rows === board.rows && window.cols === board.cols,
    loopSeconds: moving?.loopSeconds,
    caption: hasShortenedAxes ? [windowCaption(board, window)[view.lang]] : [],
    content: [
      ...(isPartial(view) || moving ? [drawGrid(window, cellPixels, theme)] : []),
      ...drawWalls(board, window, theme),
      ...pieces,
    ],
    overlay: drawHoles(placesOf(board.holes, window), cellPixels, theme),
  };
}
