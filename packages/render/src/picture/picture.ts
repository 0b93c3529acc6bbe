import {
  areaOf,
  type Board,
  cellsAtFault,
  describeBoard,
  formatLength,
  formatSize,
  LIMITS,
  type Limits,
  PICTURE_OPTIONS,
  type PictureOptions,
  pastLimit,
  type Reason,
  readOptions,
  sentences,
  type Text,
  type Tiling,
  text,
  type Window,
} from '@tromino/core';
import type { Scene } from '../scene/scene';
import { MONO_THEME, THEME, type Theme, TINTED_MONO_THEME } from '../scene/theme';
import { tooLongToAnimate } from './animation';
import { descriptionOf, REASON_LEGEND, titleOf } from './captions';
import { drawGrid, drawHighlights, drawHoles, drawWalls, placesOf } from './cells';
import { drawDetail, isPartial } from './detail';
import { axesOf, cellPixelsFor, frame } from './frame';
import { drawOverview } from './overview';
import { divideAndConquerOf, type View, viewOf } from './view';

const themeOf = (view: View, isUnfinished = false): Theme =>
  view.color !== 'mono' ? THEME : isUnfinished ? TINTED_MONO_THEME : MONO_THEME;

/** A tiling, or part of one, piece by piece; past the limit for that, an overview. */
export function sceneOf(
  tiling: Tiling,
  options: PictureOptions = {},
  limits: Limits = LIMITS,
  isBitmap = false,
): Scene {
  const given = readOptions(PICTURE_OPTIONS, options);
  const view = viewOf(tiling, given);
  const { board } = tiling;
  const { window, lang, axes } = view;
  const plain = themeOf(view, isPartial(view) || given.animate);
  const theme = isBitmap ? { ...plain, isBitmap } : plain;
  const about = {
    title: titleOf(board)[lang],
    description: descriptionOf(tiling, view)[lang],
    width: given.width,
    axes,
    theme,
  };
  if (given.detail) refusePast(window, limits.forcedDetailCells, text('in full detail', '逐块绘制'));
  if (view.labels) refusePast(window, limits.labelledCells, text('with labels', '带编号绘制'));
  const isTooLarge = areaOf(window) > limits.detailCells;
  if (given.animate && isTooLarge) throw tooLongToAnimate(limits);
  const guided = given.guides ? divideAndConquerOf(tiling, 'guides') : undefined;
  const isOverview = isTooLarge && !given.detail && !view.labels;
  const drawing = isOverview
    ? drawOverview(tiling, view, theme, guided)
    : drawDetail(tiling, view, theme, given, limits, guided);
  return frame(Object.assign(drawing, about));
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
    caption: [sentences(message, reason.remedy && view.color !== 'mono' && REASON_LEGEND)[lang]],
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
      ...drawHighlights(placesOf(cellsAtFault(reason), window), cellPixels, theme.accent),
      ...drawHighlights(placesOf(reason.remedy ?? [], window), cellPixels, theme.palette[3]),
    ],
  });
}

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
