import { type Limits, markCorner, markElbow, type Numbers, pastLimit, text } from '@tromino/core';
import type { Outline } from '../scene/outline';
import type { Group, Label, Labels, SceneNode } from '../scene/scene';
import type { Theme } from '../scene/theme';
import type { Guide } from './guides';
import { type PieceStyle, pieceOutline, piecePaint } from './piece-style';
import type { ToneAt } from './tones';

/** Browsers slow down with more animations than this, so on a large board several pieces share a beat. */
const MOST_BEATS = 400;
const SLOWEST_BEAT = 0.45;
const LONGEST_PLAY = 24;
/** Seconds before the first piece, and on the finished board. */
const [LEAD_IN, HOLD] = [0.4, 3];

/** A still picture's parts, before they are put in time. */
export interface Parts {
  readonly marks: Int32Array;
  readonly numbers: Numbers;
  readonly cols: number;
  readonly toneAt: ToneAt;
  readonly style: PieceStyle;
  readonly theme: Theme;
  readonly guides: readonly Guide[];
  readonly labels?: Labels;
}

export const tooLongToAnimate = ({ animatedPieces }: Limits): Error =>
  pastLimit(
    text(
      `Too many pieces to animate: the limit is ${animatedPieces}. Use a smaller board, or set a window.`,
      `骨牌太多，无法生成动画：上限为 ${animatedPieces} 块。请改用较小的棋盘，或指定 window。`,
    ),
  );

/** The pieces, their guides and their numbers, each entering when its piece is placed. */
export function animate(parts: Parts): { nodes: SceneNode[]; loopSeconds: number } {
  const { marks, numbers, cols, toneAt, style, theme, guides, labels } = parts;
  const cellOf = new Map<number | bigint, number>();
  for (let i = 0; i < marks.length; i++) if (marks[i] !== 0) cellOf.set(numbers[i], i);
  const inOrder = [...cellOf.keys()].sort((a, b) => (a < b ? -1 : 1));
  const perBeat = Math.ceil(inOrder.length / MOST_BEATS);
  const beatOf = new Map(inOrder.map((number, rank) => [number, Math.floor(rank / perBeat)]));
  const beats = Array.from({ length: perBeat && Math.ceil(inOrder.length / perBeat) }, () => ({
    paths: [] as Outline[][],
    items: [] as Label[],
  }));
  const beatFor = (cell: number): (typeof beats)[number] => beats[beatOf.get(numbers[cell]) ?? 0];

  for (const cell of cellOf.values()) {
    const [row, col, mark] = [Math.floor(cell / cols), cell % cols, marks[cell]];
    const [{ paths }, tone] = [beatFor(cell), toneAt(mark, row, col)];
    paths[tone] ??= [];
    paths[tone].push(pieceOutline(style, markElbow(mark), row - (markCorner(mark) >> 1), col - (markCorner(mark) & 1)));
  }
  for (const item of labels?.items ?? []) beatFor(Math.floor(item.y) * cols + Math.floor(item.x)).items.push(item);

  const pace = Math.min(SLOWEST_BEAT, LONGEST_PLAY / beats.length);
  const entering = (beat: number, children: readonly SceneNode[]): Group => ({
    kind: 'group',
    entersAt: LEAD_IN + beat * pace,
    children,
  });
  const pieces = beats.map(({ paths }) =>
    paths.flatMap(
      (outlines, tone): SceneNode => ({ kind: 'path', outlines, ...piecePaint(style, theme.palette[tone], theme.ink) }),
    ),
  );
  const written = beats.map(({ items }) => (labels ? [{ ...labels, items }] : []));
  // A guide's own piece may lie outside the window, so it is timed by the pieces before it.
  const guided = guides.map(({ number, nodes }) =>
    entering(Math.floor((inOrder.findLastIndex((earlier) => earlier < number) + 1) / (perBeat || 1)), nodes),
  );
  return {
    nodes:
      guides.length === 0
        ? pieces.map((nodes, beat) => entering(beat, [...nodes, ...written[beat]]))
        : [
            ...pieces.map((nodes, beat) => entering(beat, nodes)),
            ...guided,
            ...written.map((nodes, beat) => entering(beat, nodes)),
          ],
    loopSeconds: LEAD_IN + beats.length * pace + HOLD,
  };
}
