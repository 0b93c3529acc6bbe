import { type Limits, markCorner, markElbow, type Numbers, pastLimit, text } from '@tromino/core';
import type { Outline } from '../scene/outline';
import type { Group, Label, Labels, SceneNode } from '../scene/scene';
import type { Theme } from '../scene/theme';
import type { Guide } from './guides';
import { type PieceStyle, pieceOutline } from './piece-style';
import { pathsByTone } from './pieces';
import { GIVEN_TONE, type ToneAt } from './tones';

/** Browsers slow down with more animations than this, so on a large board several pieces share a beat. */
const MOST_BEATS = 400;
const SLOWEST_BEAT_SECONDS = 0.45;
const LONGEST_PLAY_SECONDS = 24;
const EMPTY_SECONDS = 0.8;
const FINISHED_SECONDS = 3;

/** What a still picture is drawn from. */
export interface Still {
  readonly marks: Int32Array;
  readonly numbers: Numbers;
  readonly cols: number;
  readonly toneAt: ToneAt;
  readonly style: PieceStyle;
  readonly theme: Theme;
  readonly guides: readonly Guide[];
  readonly labels?: Labels;
}

export interface Animation {
  readonly nodes: SceneNode[];
  readonly loopSeconds: number;
}

/** What enters at one moment. */
interface Beat {
  readonly outlinesByTone: Outline[][];
  readonly items: Label[];
}

export const tooLongToAnimate = ({ animatedPieces }: Limits): Error =>
  pastLimit(
    text(
      `Too many pieces to animate: the limit is ${animatedPieces}. Use a smaller board, or set \`window\`.`,
      `骨牌太多，无法生成动画：上限为 ${animatedPieces} 块。请改用较小的棋盘，或指定 \`window\`。`,
    ),
  );

/** The pieces, their guides and their numbers, each entering when its piece is placed. Given pieces are always there. */
export function animate({ marks, numbers, cols, toneAt, style, theme, guides, labels }: Still): Animation {
  const toneOf = (cell: number): number => toneAt(marks[cell], Math.floor(cell / cols), cell % cols);
  const cellOfPiece = new Map<number | bigint, number>();
  for (let cell = 0; cell < marks.length; cell++) if (marks[cell] !== 0) cellOfPiece.set(numbers[cell], cell);
  const moving = [...cellOfPiece]
    .flatMap(([number, cell]) => (toneOf(cell) === GIVEN_TONE ? [] : number))
    .sort((a, b) => (a < b ? -1 : 1));

  // Beat 0 is what the board starts with.
  const piecesABeat = Math.max(1, Math.ceil(moving.length / MOST_BEATS));
  const beatOfRank = (rank: number): number => 1 + Math.floor(rank / piecesABeat);
  const beatOfPiece = new Map(moving.map((number, rank) => [number, beatOfRank(rank)]));
  const lastBeat = beatOfRank(moving.length - 1);
  const beats = Array.from({ length: lastBeat + 1 }, (): Beat => ({ outlinesByTone: [], items: [] }));
  const beatAt = (cell: number): Beat => beats[beatOfPiece.get(numbers[cell]) ?? 0];

  for (const cell of cellOfPiece.values()) {
    const { outlinesByTone } = beatAt(cell);
    const tone = toneOf(cell);
    const corner = markCorner(marks[cell]);
    const top = Math.floor(cell / cols) - (corner >> 1);
    const left = (cell % cols) - (corner & 1);
    outlinesByTone[tone] ??= [];
    outlinesByTone[tone].push(pieceOutline(style, markElbow(marks[cell]), top, left));
  }
  for (const item of labels?.items ?? []) beatAt(Math.floor(item.y) * cols + Math.floor(item.x)).items.push(item);

  const pace = Math.min(SLOWEST_BEAT_SECONDS, LONGEST_PLAY_SECONDS / lastBeat);
  const entering = (children: readonly SceneNode[], beat: number): Group => ({
    kind: 'group',
    entersAt: beat === 0 ? undefined : EMPTY_SECONDS + (beat - 1) * pace,
    children,
  });
  const pieces = beats.map(({ outlinesByTone }, beat): SceneNode[] => [
    ...pathsByTone(outlinesByTone, style, theme),
    ...(labels ? [{ ...labels, items: beats[beat].items }] : []),
  ]);
  // A guide's own piece may lie outside the window, so it is timed by the pieces before it.
  const guided = guides.map(({ number, nodes }) =>
    entering(nodes, beatOfRank(moving.findLastIndex((earlier) => earlier < number) + 1)),
  );
  return {
    nodes: [...pieces.map(entering), ...guided],
    loopSeconds: EMPTY_SECONDS + lastBeat * pace + FINISHED_SECONDS,
  };
}
