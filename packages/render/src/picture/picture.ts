import {
  areaOf,
  type Board,
  describeBoard,
  formatLength,
  formatSize,
  inLanguage,
  LIMITS,
  type Limits,
  PICTURE_OPTIONS,
  type PictureOptions,
  pastLimit,
  type Reason,
  readMarks,
  readNumbers,
  readOptions,
  type Text,
  type Tiling,
  text,
  type Window,
} from '@tromino/core';
import type { Scene } from '../scene/scene';
import { svgOf } from '../scene/svg';
import { MONO_THEME, THEME, type Theme } from '../scene/theme';
import { tonesOf } from '../tones';
import { type View, viewOf } from '../view';
import { descriptionOf, titleOf, windowCaption } from './captions';
import { axesOf, cellPixelsFor, frame } from './frame';
import { drawGrid, drawHighlights, drawHoles, drawWalls, placesOf } from './ground';
import { drawNumbers, LEGIBLE_PIXELS, labelSize, mostDigits } from './labels';
import { pieceStyle } from './outline';
import { drawOverview } from './overview';
import { drawPieces } from './pieces';

const themeOf = (view: View): Theme => (view.color === 'mono' ? MONO_THEME : THEME);

/** A tiling, or part of one, piece by piece; past the limit for that, an overview. */
export function sceneOf(tiling: Tiling, options: PictureOptions = {}, limits: Limits = LIMITS): Scene {
  const given = readOptions(PICTURE_OPTIONS, options);
  const view = viewOf(tiling, given);
  const { board, layout } = tiling;
  const { window, lang, axes } = view;
  const theme = themeOf(view);
  const about = {
    title: titleOf(board)[lang],
    description: descriptionOf(tiling, view)[lang],
    width: given.width,
    axes,
    theme,
  };
  if (given.detail) refusePast(window, limits.forcedDetailCells, text('in full detail', '逐块绘制'));
  if (view.labels) refusePast(window, limits.labelledCells, text('with labels', '带编号绘制'));
  if (!given.detail && areaOf(window) > limits.detailCells)
    return frame({ ...about, ...drawOverview(tiling, view, theme) });

  const marks = readMarks(layout, window, view);
  const fitting = cellPixelsFor(window, given.width);
  const isLegible = (digits: number): boolean => fitting * labelSize(digits) >= LEGIBLE_PIXELS;
  const mayLabel = view.labels ?? (isLegible(1) && marks.length <= limits.labelledCells);
  const numbers = mayLabel ? readNumbers(layout, window) : undefined;
  const digits = numbers ? mostDigits(numbers) : 1;
  const cellPixels = view.labels ? Math.max(fitting, Math.ceil(LEGIBLE_PIXELS / labelSize(digits))) : fitting;
  const isPartial = view.step !== undefined || view.level !== undefined;
  // Tones are chosen on the finished board, so that a piece keeps its colour from step to step.
  const toneAt = tonesOf(
    board,
    window,
    isPartial && view.color === 'contrast' ? readMarks(layout, window) : marks,
    view.color,
  );
  const axisLabels = axesOf(board, window);
  return frame({
    ...about,
    ...axisLabels,
    cellPixels,
    caption:
      axes && window.row + window.rows + window.col + window.cols >= 10n ** 7n
        ? [windowCaption(board, window)[lang]]
        : [],
    content: [
      ...(isPartial ? [drawGrid(window, cellPixels, theme)] : []),
      ...drawWalls(board, window, theme),
      ...drawPieces(window, marks, toneAt, pieceStyle(cellPixels), theme),
      ...(numbers && (view.labels || isLegible(digits))
        ? [drawNumbers(marks, numbers, axisLabels.cols.count, theme.ink)]
        : []),
    ],
    overlay: drawHoles(placesOf(board.holes, window), cellPixels, theme),
  });
}

/** A board that cannot be tiled, with the cells concerned marked and the reason written under it. */
export function reasonScene(
  board: Board,
  message: Text,
  reason: Reason,
  options: PictureOptions = {},
  limits: Limits = LIMITS,
): Scene {
  const given = readOptions(PICTURE_OPTIONS, options);
  const view = viewOf({ board }, given);
  const { window, lang } = view;
  const theme = themeOf(view);
  const about = {
    title: describeBoard(board)[lang],
    description: message[lang],
    caption: [message[lang]],
    width: given.width,
    axes: given.axes ?? true,
    theme,
  };
  if (areaOf(window) > limits.detailCells) {
    const overview = drawOverview({ board }, view, theme);
    return frame({ ...about, ...overview, caption: [...about.caption, ...(overview.caption ?? [])] });
  }
  const cellPixels = cellPixelsFor(window, given.width);
  return frame({
    ...about,
    ...axesOf(board, window),
    cellPixels,
    content: [drawGrid(window, cellPixels, theme), ...drawWalls(board, window, theme)],
    overlay: [
      ...drawHoles(placesOf(board.holes, window), cellPixels, theme),
      ...drawHighlights(placesOf(reason.cells, window), cellPixels, theme.accent),
      ...drawHighlights(placesOf(reason.remedy ?? [], window), cellPixels, theme.palette[3]),
    ],
  });
}

export const renderSvg = (tiling: Tiling, options: PictureOptions = {}, limits: Limits = LIMITS): string =>
  inLanguage(options.lang ?? tiling.board.lang, () => svgOf(sceneOf(tiling, options, limits)));

function refusePast(window: Window, limit: number, how: Text): void {
  if (areaOf(window) <= limit) return;
  const [size, most] = [formatSize(window), formatLength(limit)];
  throw pastLimit(
    text(
      `${size} is too large to draw ${how.en}: the limit is ${most} cells. Set a window to draw a part.`,
      `${size} 太大，无法${how.zh}：上限为 ${most} 格。请用 window 指定其中一部分。`,
    ),
  );
}
