import { text } from '@tromino/core';
import {
  GRADE_MESSAGES,
  type Grade,
  type GradeVerdict,
  holeText,
  messageOf,
  type Plan,
  printable,
  sizeText,
} from '../../../grade';
import { planText, tallyText } from '../words';

/* Names come last, so that no name, however long or wide, can push a column out of line. */

const HEADING = text(
  'Verdict     Boards   Size     Hole       Program',
  '结果        通过数   尺寸     缺口       程序',
);
const [GREEN, RED, AMBER, BOLD, DIM] = ['1;32', '1;31', '1;33', '1', '2'];
const COLOURS: Record<GradeVerdict, string> = {
  passed: GREEN,
  wrong: RED,
  crashed: RED,
  'timed-out': RED,
  ambiguous: AMBER,
  unreadable: AMBER,
};
const INDENT = '  ';

interface Terminal {
  readonly color: boolean;
  /** Undefined in a pipe, where lines stay whole. */
  readonly columns?: number;
}

/** Breaks lines at spaces. Chinese has few, and may be broken anywhere by the terminal. */
const folded = (words: string, width: number): string[] =>
  words.match(new RegExp(`\\S.{0,${Math.max(0, width - 1)}}(?= |$)|\\S+`, 'gs')) ?? [];

/** The grades for a terminal: a line for each program, and under it the reason. */
export function gradeTable(plan: Plan, grades: readonly Grade[], { color, columns }: Terminal): string {
  const { lang, boards } = plan;
  const paint = (code: string, words: string): string => (color ? `\x1b[${code}m${words}\x1b[0m` : words);
  const rows = grades.map((grade) => {
    const { file, verdict, passed, firstFailure } = grade;
    const name = GRADE_MESSAGES.verdicts[verdict][lang];
    const board = firstFailure?.cause === 'build' ? undefined : firstFailure?.board;
    return [
      paint(COLOURS[verdict], name) + ' '.repeat(11 - name.length * (lang === 'zh' ? 2 : 1)),
      `${passed}/${boards.length}`.padEnd(8),
      (board ? sizeText(board) : '-').padEnd(8),
      ((board && holeText(board)) || '-').padEnd(10),
      printable(file),
    ].join(' ');
  });
  const reasons = grades.map((grade) => {
    const message = printable(messageOf(grade));
    const width = columns && lang === 'en' ? columns - INDENT.length : message.length;
    return folded(message, width).map((line) => paint(DIM, INDENT + line));
  });
  const lines = rows.flatMap((row, index) => [row, ...reasons[index]]);
  return [paint(BOLD, HEADING[lang]), ...lines, '', tallyText(grades)[lang], planText(plan)[lang], ''].join('\n');
}
