import {
  type Board,
  describeBoard,
  formatLength,
  plural,
  sentences,
  type Text,
  type Tiling,
  text,
  type Window,
} from '@tromino/core';
import type { View } from './view';

export function titleOf(board: Board): Text {
  const { en, zh } = describeBoard(board);
  return text(`Tromino tiling of the ${en}`, `${zh}的 L 形骨牌覆盖`);
}

export function windowCaption({ base }: Board, { row, col, rows, cols }: Window): Text {
  const top = row + BigInt(base);
  const left = col + BigInt(base);
  const bottom = top + rows - 1n;
  const right = left + cols - 1n;
  return text(
    `Rows ${top} to ${bottom}, columns ${left} to ${right}.`,
    `第 ${top} 至 ${bottom} 行，第 ${left} 至 ${right} 列。`,
  );
}

export const descriptionOf = ({ board, pieceCount }: Tiling, { window, windowed, step, level }: View): Text =>
  sentences(
    text(`${plural(pieceCount, 'L-shaped piece')} of three cells.`, `共 ${pieceCount} 块 L 形骨牌，每块三格。`),
    windowed && windowCaption(board, window),
    step !== undefined && text(`Pieces up to number ${step} are shown.`, `只显示编号不超过 ${step} 的骨牌。`),
    level !== undefined && text(`Pieces down to depth ${level} are shown.`, `只显示深度不超过 ${level} 的骨牌。`),
  );

export function blocksCaption(unit: bigint, partial: boolean): Text {
  const block = `${formatLength(unit)}×${formatLength(unit)}`;
  return sentences(
    text(
      `Overview: each L is three blocks of ${block} cells, itself tiled by smaller pieces.`,
      `概览图：每个 L 由三个 ${block} 的方块组成，其内部再由更小的骨牌铺满。`,
    ),
    partial && text('An L is shown once the piece at its centre is placed.', '中心的骨牌放下后，才显示对应的 L。'),
  );
}

export const BRICKS_CAPTION = /* @__PURE__ */ text(
  'Overview: apart from a few small areas, the board is filled with 2×3 bricks of two pieces, drawn here far larger than they are.',
  '概览图：除少数几小片外，棋盘都由两块骨牌拼成的 2×3 砖块铺满，图中的砖块是放大后的示意。',
);

export const SAMPLE_CAPTION = /* @__PURE__ */ text(
  'Overview: the pieces are too small to draw, so those in the top-left corner are enlarged to fill the board.',
  '概览图：骨牌太小，无法逐块画出，图中是左上角的骨牌放大后的样子。',
);

export const SHAPE_CAPTION = /* @__PURE__ */ text(
  'Overview: only the shape of the board is drawn.',
  '概览图：只画出棋盘的轮廓。',
);

export const GIVEN_CAPTION = /* @__PURE__ */ text('Dark grey marks the given pieces.', '深灰色是预先放好的骨牌。');

export const RINGS_CAPTION = /* @__PURE__ */ text('A ring marks each hole.', '圆圈标出缺口。');

export const ZOOM_CAPTION = /* @__PURE__ */ text('Set a window to see single pieces.', '指定窗口可查看单块骨牌。');
