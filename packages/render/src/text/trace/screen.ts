import { min, type Step, Tiling, text, type ViewOptions } from '@tromino/core';
import { outlineWidth, renderUnicode } from '..';
import { cellsText, columnsOf, pendingText, subBoardText } from './lines';
import { stepAt, type Trace } from './steps';
import { PENDING } from './words';

/** The size of a terminal, in characters. */
export interface Room {
  readonly columns: number;
  readonly rows: number;
}

/** Lines under the board, with one left for the caller. */
const FOOTER_LINES = 5;

/** The board after `number` placements, and what is pending. A board too large for the room follows the new piece. */
export function screenAt(trace: Trace, number: bigint, options: ViewOptions, room: Room): string[] {
  const { board, layout, last } = trace;
  const { lang } = board;
  const tiling = new Tiling(board, layout);
  const step = number > 0n ? stepAt(trace, number) : undefined;
  const view = options.window ? options : { ...options, ...following(tiling, step, options, room) };
  const picture = renderUnicode(tiling, { ...view, step: number })
    .trimEnd()
    .split('\n');
  if (!step) return [...picture, text(`Step 0 of ${last}`, `第 0 步，共 ${last} 步`)[lang], '', '', ''];

  const [cells, where, hole] = [cellsText(step.piece.cells), subBoardText(step.board), cellsText([step.board.hole])];
  const lists = [8, 6, 4, 2, 1].map((most) => pendingText(step, layout.order, lang, most));
  return [
    ...picture,
    text(`Step ${number} of ${last}: a piece on ${cells}`, `第 ${number} 步，共 ${last} 步：骨牌覆盖 ${cells}`)[lang],
    text(`in ${where}, whose hole is ${hole}`, `子棋盘 ${where}，缺口在 ${hole}`)[lang],
    `${PENDING[layout.order.driver][lang]}:`,
    lists.find((list) => columnsOf(list) <= room.columns) ?? '',
  ];
}

/** The largest part that fits, in whole sub-boards, round the step's piece. */
function following(tiling: Tiling, step: Step | undefined, options: ViewOptions, room: Room): ViewOptions {
  const { rows: side, base: first } = tiling.board;
  const base = BigInt(first);
  const cell = step?.piece.cells[1] ?? [base, base];
  const lines = room.rows - FOOTER_LINES - (options.axes === false ? 1 : 2);
  const rows = min(side, 1n << BigInt(Math.floor(Math.log2(Math.max(2, lines / 2)))));
  const part = (cols: bigint): ViewOptions => {
    const [row, col] = [cell[0] - ((cell[0] - base) % rows), cell[1] - ((cell[1] - base) % cols)];
    return { window: [row, col, rows, cols], axes: options.axes ?? (rows < side || cols < side) };
  };
  let cols = min(side, 64n);
  while (cols > 1n && outlineWidth(tiling, { ...options, ...part(cols) }) > room.columns) cols /= 2n;
  return part(cols);
}
