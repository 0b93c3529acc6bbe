import {
  type Cell,
  describeBoard,
  formatCell,
  formatLength,
  type Lang,
  type Order,
  plural,
  type Step,
  type SubBoard,
  text,
  toJson,
} from '@tromino/core';
import { CHINESE } from '../../scene/scene';
import { stepsOf, type Trace } from './steps';
import { PENDING, WORDS } from './words';

/** A queue can be as long as the board is large, so a line lists only its front. */
const MOST_LISTED = 6;
const MOST_QUEUED_IN_JSON = 64;

export function first<T>(items: Iterable<T>, count: number): T[] {
  const taken: T[] = [];
  for (const item of items) if (taken.push(item) >= count) break;
  return taken;
}

/** Cells of a `Step` are counted from the board's base already. */
export const cellsText = (cells: readonly Cell[]): string => cells.map((cell) => formatCell(cell, 0)).join(' ');

/** `4x4@0,4`. */
export const subBoardText = ({ side, row, col }: SubBoard): string =>
  `${formatLength(side)}x${formatLength(side)}@${row},${col}`;

export function pendingText(
  { pending, pendingCount }: Step,
  { driver }: Order,
  lang: Lang,
  most = MOST_LISTED,
): string {
  if (pendingCount === 0n) return WORDS.empty[lang];
  const unlisted = pendingCount - BigInt(most);
  const more = text(`(${unlisted} more)`, `（另有 ${unlisted} 个）`)[lang];
  const parts =
    driver === 'recursion'
      ? [unlisted > 0n && more, ...[...pending].slice(-most).map(subBoardText)]
      : [...first(pending, most).map(subBoardText), unlisted > 0n && more];
  return parts.filter(Boolean).join(driver === 'recursion' ? ' > ' : '  ');
}

/** A Chinese character takes two columns of a terminal. */
export const columnsOf = (line: string): number =>
  [...line].reduce((sum, letter) => sum + (CHINESE.test(letter) ? 2 : 1), 0);

/** A heading, then a line for each placement with what is pending just after it. */
export function* traceLines(trace: Trace): Generator<string> {
  const { board, layout, last } = trace;
  const [{ lang }, { order, pieceCount }, about] = [board, layout, describeBoard(board)];
  yield text(
    `${about.en}: ${plural(pieceCount, 'piece')} in ${order.name} order.\n4x4@R,C is the sub-board of side 4 whose top-left cell is R,C.\n\n`,
    `${about.zh}：共 ${pieceCount} 块骨牌，顺序为 ${order.name}。\n4x4@R,C 表示左上角在 R,C、边长为 4 的子棋盘。\n\n`,
  )[lang];

  const headings = [WORDS.step, WORDS.depth, WORDS.board, WORDS.hole, WORDS.piece].map((word) => word[lang]);
  const cell = 2 * String(board.rows - 1n + BigInt(board.base)).length + 1;
  const side = Math.min(5, String(board.rows).length);
  const widths = [String(last).length, 3, 2 * side + 2 + cell, cell, 3 * cell + 2].map((width, column) =>
    Math.max(width, columnsOf(headings[column])),
  );
  const padded = headings.map((heading, column) => heading + ' '.repeat(widths[column] - columnsOf(heading)));
  yield `${[...padded, PENDING[order.driver][lang]].join('  ')}\n`;

  for (const step of stepsOf(trace)) {
    const { piece, depth } = step;
    const fields = [
      piece.number,
      depth,
      subBoardText(step.board),
      cellsText([step.board.hole]),
      cellsText(piece.cells),
    ];
    const aligned = fields.map((field, column) => String(field)[column < 2 ? 'padStart' : 'padEnd'](widths[column]));
    yield `${aligned.join('  ')}  ${pendingText(step, order, lang)}\n`;
  }
}

/** Each step as the library's `steps()` gives it, one JSON object a line. */
export function* jsonLines(trace: Trace): Generator<string> {
  const most = trace.layout.order.driver === 'queue' ? MOST_QUEUED_IN_JSON : Infinity;
  for (const step of stepsOf(trace)) yield `${toJson({ ...step, pending: first(step.pending, most) })}\n`;
}
