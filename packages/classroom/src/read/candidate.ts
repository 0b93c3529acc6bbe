import { BLANK, isNumber, labelText } from '../model/labels';
import { hasAskedSize, isPowerSquare, type Printed, type Question } from '../model/printed';
import { isWord } from './split';

/* The one rule that scores readings. It sees layout alone, and never whether a reading is a tiling. */

/** What a recogniser may assume, and the points that it costs. Plain evidence of a form earns points instead. */
const COSTS = {
  walls: -16,
  heading: -2,
  margin: -2,
  'row-beside-words': -1,
  'unlikely-row': 4,
  'pair-beside-words': 0.75,
  'no-separators': 2,
  'uneven-gaps': 3,
  'earlier-board': 1,
  'wrapped-rows': 1,
  'no-rows': 2,
  list: 1,
  'bare-list': 2,
  'lone-entry': 5,
} as const;
const RAGGED_COST = 6;
export type Assumption = keyof typeof COSTS;

/** One reading of a stretch of the output. */
export interface Candidate {
  readonly printed: Printed;
  readonly score: number;
  /** What its assumptions cost. */
  readonly cost: number;
  /** Whether it has the size that was asked for. With no size given, 2^k squares from 4 up are expected. */
  readonly isExpected: boolean;
  /** False for what is only the nearest thing to a board, and counts when the output has nothing better. */
  readonly isBoard: boolean;
  /** Whether it assumes so little that no other reading of its lines could score higher. */
  readonly isPlain: boolean;
}

/** Small boards and the rarer forms are looked for only this near the end, so that junk is passed over quickly. */
export const REACH = 1 << 17;

/** Equal neighbours, across or down, whichever are fewer. A tiling has 1, a broken one about half or more, prose 0. */
function textureOf({ labels, cols }: Printed): number {
  let across = 0;
  let down = 0;
  for (let start = 0; start < labels.length; start += cols) {
    for (let i = start; i < start + cols; i++) {
      if (labels[i] === BLANK) continue;
      if (i > start && labels[i] === labels[i - 1]) across++;
      if (start > 0 && labels[i] === labels[i - cols]) down++;
    }
  }
  return (3 * Math.min(across, down)) / labels.length;
}

/** Undefined for text that merely falls into rows. */
export function candidateOf(printed: Printed, assumptions: Assumption[], question: Question): Candidate | undefined {
  const { form, rows, cols, labels, words } = printed;
  const isExpected = question.board ? hasAskedSize(printed, question) : isPowerSquare(printed) && rows >= 4;
  const texture = textureOf(printed);
  const others = [...labels.subarray(0, 64)].flatMap((label) => (isNumber(label) ? [] : labelText(label, words)));
  // Bytes that could not be decoded all look alike, so a few of them line up by chance.
  if (labels.length <= 16 && others.some((label) => label.includes('\ufffd'))) return undefined;

  // Any text cuts into characters or columns, so those readings need more than the right size.
  const isSeparated = (form === 'grid' || form === 'nested-list') && !assumptions.includes('no-rows');
  const isProse = others.filter((label) => isWord(label)).length > (labels.length > 6 ? 1 : 0);
  const isFlat = labels.every((label) => label === labels[0]);
  const isScrap = (!isSeparated && 2 * rows <= cols) || (assumptions.includes('no-rows') && rows < 4);
  const looksTiled =
    texture >= (isExpected && labels.length >= 64 ? 0.25 : 0.5) && (isExpected || !(isFlat || isScrap));
  const isLikeSmallest = labels.length === 4 && labels.filter((label) => Math.abs(label) <= 1).length >= 3;
  const looksAsked = (isExpected || (isLikeSmallest && !question.board)) && isSeparated && !isProse;
  const isPlainTable = labels.length >= 16 || (others.length <= 1 && assumptions.every((each) => COSTS[each] < 1));
  const isDrawn = form === 'outlines' || form === 'piece-list';
  const isLoneGuess = !question.board && assumptions.includes('lone-entry');
  const isBoard = ((isDrawn || looksTiled) && !isLoneGuess) || (looksAsked && isPlainTable);
  const isNearly = looksAsked || (texture >= 0.5 && !isFlat) || (isSeparated && cols > 3 && others.length === 0);
  if (!isBoard && (isProse || !isNearly)) return undefined;

  const shape = isExpected ? 8 : isPowerSquare(printed) ? 6 : rows === cols ? 2 : 0;
  const extent = 4 * Math.log2(Math.min(rows, cols + 1));
  const hasBlank = !isDrawn && labels.includes(BLANK);
  const gapsCost = Number(hasBlank) + (printed.raggedAt === undefined ? 0 : RAGGED_COST);
  const cost = assumptions.reduce((sum, assumption) => sum + COSTS[assumption], gapsCost);
  const isPlain = texture >= 0.7 && cost <= 2 && (isExpected || rows > 64) && rows > 2 && !hasBlank;
  return { printed, cost, isExpected, isBoard, isPlain, score: shape + extent + 8 * Math.min(1, texture / 0.7) - cost };
}
