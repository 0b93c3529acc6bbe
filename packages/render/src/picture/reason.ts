import {
  areaOf,
  type Board,
  cellsAtFault,
  describeBoard,
  LIMITS,
  type Limits,
  nameOptions,
  PICTURE_OPTIONS,
  type PictureOptions,
  type Reason,
  readMarks,
  readOptions,
  sentences,
  type Text,
  text,
  unfinishedTiling,
} from '@tromino/core';
import type { Scene, SceneNode } from '../scene/scene';
import { MONO_THEME, THEME } from '../scene/theme';
import { drawGrid, drawHighlights, drawHoles, drawWalls, type Place, placesOf } from './cells';
import { axesOf, cellPixelsFor, frame } from './frame';
import { drawOverview } from './overview';
import { pieceStyle } from './piece-style';
import { drawPieces } from './pieces';
import { GIVEN_TONE } from './tones';
import { viewOf } from './view';

const GREEN = '#1f9d74';

const LEGENDS = {
  color: {
    faults: text('Red marks the cells that the reason speaks of.', '红色是理由中提到的格子。'),
    remedies: text('Any green cell would work as the hole.', '绿色的格子都可以作缺口。'),
  },
  mono: {
    faults: text('Grey marks the cells that the reason speaks of.', '灰色是理由中提到的格子。'),
    remedies: text('Any cell with a circle would work as the hole.', '画圆圈的格子都可以作缺口。'),
  },
};

/** A board that cannot be tiled, with the cells concerned marked and the reason written under it. */
export function reasonScene(
  board: Board,
  cause: Text,
  reason: Reason,
  options: PictureOptions = {},
  limits: Limits = LIMITS,
): Scene {
  const given = readOptions(PICTURE_OPTIONS, options);
  const message = nameOptions(cause);
  const view = viewOf({ board }, given);
  const { window, lang } = view;
  const isMono = view.color === 'mono';
  const theme = isMono ? MONO_THEME : THEME;
  const about = {
    title: describeBoard(board)[lang],
    description: message[lang],
    width: given.width,
    axes: given.axes ?? true,
    theme,
  };
  if (areaOf(window) > limits.detailCells) {
    const overview = drawOverview({ board }, view, theme, given.width);
    return frame({ ...about, ...overview, caption: [message[lang], ...(overview.caption ?? [])] });
  }

  const cellPixels = cellPixelsFor(window, given.width);
  const placed = readMarks(unfinishedTiling(board).layout, window);
  const faults = placesOf(cellsAtFault(reason), window);
  const remedies = placesOf(reason.remedy ?? [], window);
  const legend = LEGENDS[isMono ? 'mono' : 'color'];
  const hasRemedies = remedies.length > 0;
  const caption = sentences(message, hasRemedies && faults.length > 0 && legend.faults, hasRemedies && legend.remedies);
  return frame({
    ...about,
    ...axesOf(board, window),
    caption: [caption[lang]],
    cellPixels,
    isWhole: !view.windowed,
    content: [
      drawGrid(window, cellPixels, theme),
      ...drawWalls(board, window, theme),
      ...drawPieces(window, placed, () => GIVEN_TONE, pieceStyle(cellPixels, theme), theme),
    ],
    overlay: [
      ...drawHoles(placesOf(board.holes, window), cellPixels, theme),
      ...drawHighlights(faults, cellPixels, theme.accent),
      ...(isMono ? remedies.map(drawCircle) : drawHighlights(remedies, cellPixels, GREEN)),
    ],
  });
}

const drawCircle = ([row, col]: Place): SceneNode => ({
  kind: 'circle',
  x: col + 0.5,
  y: row + 0.5,
  radius: 0.3,
  stroke: MONO_THEME.ink,
  strokeWidth: 0.06,
});
