import type { Board } from '@tromino/core';
import { formatCell, formatSize } from '@tromino/core';
import { checkJson } from '..';
import type { Grade } from './grade';
import type { Plan } from './plan';

/** Someone else's text, on one line and unable to steer a terminal. */
export const printable = (words: string): string => words.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');

/** As `--size` and `--hole` take them. */
export const sizeText = (board: Board): string => (board.rows === board.cols ? String(board.rows) : formatSize(board));
export const holeText = ({ holes: [hole], base }: Board): string => (hole ? formatCell(hole, base) : '');

/** Why it failed, or a remark on how it passed. */
export const messageOf = ({ firstFailure, sample }: Grade): string => (firstFailure ?? sample)?.message ?? '';

/** What `--json` prints. No side comes near 2^53, so sizes and holes are plain numbers. */
export function gradesJson(plan: Plan, grades: readonly Grade[], advice?: string): object {
  const programs = grades.map((grade) => {
    const { file, verdict, passed, firstFailure, sample } = grade;
    const about = { file, verdict, passed, message: messageOf(grade) };
    if (!firstFailure) return { ...about, method: sample?.report?.method, firstFailure: null };
    const { board, cause, run, report } = firstFailure;
    return {
      ...about,
      firstFailure: {
        size: board.rows === board.cols ? Number(board.rows) : formatSize(board),
        hole: board.holes[0]?.map((part) => Number(part) + board.base) ?? null,
        cause,
        command: run.command,
        stdin: cause === 'build' ? '' : plan.stdinFor(board),
        status: run.status,
        check: report && checkJson(report),
      },
    };
  });
  return { boards: plan.boards.length, base: plan.boards[0].base, programs, advice };
}

/** What `--csv` prints, with its header. */
export const gradeRows = (plan: Plan, grades: readonly Grade[]): (string | number)[][] => [
  ['file', 'verdict', 'passed', 'boards', 'size', 'row', 'col', 'message'],
  ...grades.map((grade) => {
    const board = grade.firstFailure?.board;
    // Apart, because a spreadsheet may read 2,5 as a number.
    const [row = '', col = ''] = board ? holeText(board).split(',') : [];
    const { file, verdict, passed } = grade;
    return [file, verdict, passed, plan.boards.length, board ? sizeText(board) : '', row, col, messageOf(grade)];
  }),
];
