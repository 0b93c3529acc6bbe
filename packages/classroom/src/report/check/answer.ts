import { type Board, badInput, markCorner, markElbow, readMarks, type Tiling, wholeOf } from '@tromino/core';
import { contrastTones, viewOf, writeDelimited } from '@tromino/render';
import { CHECK_MESSAGES } from '../../check';
import { type Answer, JUDGES, type JudgeName, solveForJudge } from '../../judges';

/** What a judge accepts for these boards. Chunks of bytes are valid only until the next is asked for. */
export function writeAnswers(name: JudgeName, boards: readonly Board[], order?: string): Iterable<string | Uint8Array> {
  if (order !== undefined && name !== 'textbook') throw badInput(CHECK_MESSAGES.judge.fixed(name, 'order'));
  return answers(JUDGES[name].answer, boards, order);
}

function* answers(answer: Answer, boards: readonly Board[], order?: string): Generator<string | Uint8Array> {
  for (const board of boards) {
    const tiling = solveForJudge(board, order);
    if (!tiling) yield 'NO\n';
    else if (answer.form === 'letters') yield `YES\n${letters(tiling)}`;
    else if (answer.form === 'elbows') yield elbows(tiling);
    else if (answer.holeMark === 0 && !answer.inReadingOrder) yield* writeDelimited(tiling, viewOf(tiling, {}), ' ');
    else yield renumbered(tiling, answer.holeMark, answer.inReadingOrder);
  }
}

function lines(cells: Int32Array | Uint8Array, cols: number, line: (row: Int32Array | Uint8Array) => string): string {
  return Array.from(
    { length: cells.length / cols },
    (_, row) => `${line(cells.subarray(row * cols, (row + 1) * cols))}\n`,
  ).join('');
}

function letters({ board, layout }: Tiling): string {
  const cols = Number(board.cols);
  const codes = contrastTones(readMarks(layout, wholeOf(board)), cols).map((tone) => 64 + tone);
  const decoder = new TextDecoder();
  return lines(codes, cols, (row) => decoder.decode(row));
}

/** Piece by piece in the order of the recursion, as the judge's sample has them. Shape 1 has its elbow at the bottom right. */
function elbows(tiling: Tiling): string {
  const { board, layout } = tiling;
  const side = Number(board.cols);
  const numbers = tiling.grid();
  const marks = readMarks(layout, wholeOf(board));
  const cells = new Int32Array(Number(tiling.pieceCount));
  for (let i = 0; i < marks.length; i++)
    if (marks[i] && markCorner(marks[i]) === markElbow(marks[i])) cells[numbers[i] - 1] = i;
  return Array.from(cells, (i) => `${Math.floor(i / side) + 1} ${(i % side) + 1} ${4 - markElbow(marks[i])}\n`).join(
    '',
  );
}

function renumbered(tiling: Tiling, holeMark: number, inReadingOrder?: boolean): string {
  const numbers = new Int32Array(Number(tiling.pieceCount) + 1);
  let seen = 0;
  const cells = tiling.grid().map((number) => {
    if (number === 0 || !inReadingOrder) return number || holeMark;
    numbers[number] ||= ++seen;
    return numbers[number];
  });
  return lines(cells, Number(tiling.board.cols), (row) => row.join(' '));
}
