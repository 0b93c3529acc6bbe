import { markElbow } from '@tromino/core';
import { RESET, TONE_ESCAPES } from '@tromino/render';
import { CHECK_MESSAGES, type CheckedGrid, type CheckReport, SOUND, type Verdict } from '../../check';
import { excerptOf } from './excerpt';

export interface CheckTextOptions {
  readonly color?: boolean;
  /** The terminal's width. */
  readonly columns?: number;
}

const MOST_ROWS = 32;
const FAULTS_LISTED = 10;

/** By a cell's state. */
const BRACKETS = ['  ', '[]', '()'];
const STATE_ESCAPES = ['', '\x1b[1;38;5;231;48;5;160m', '\x1b[1;38;5;16;48;5;214m'];
const VERDICT_ESCAPES: Record<Verdict, string> = {
  valid: '\x1b[1;32m',
  invalid: '\x1b[1;31m',
  ambiguous: '\x1b[1;33m',
  unreadable: '\x1b[1;33m',
};
const DIM = '\x1b[2m';
/** By orientation: the tones that cannot be taken for the red or amber of a fault. */
const QUIET_TONES = [0, 3, 5, 7];

/** Chinese characters and emoji take two columns. */
const widthOf = (text: string): number => text.replace(/[\u2e80-\ud7ff\u{1f300}-\u{1faff}]/gu, '..').length;

/** A report for a terminal. Faulty cells are in [ ] and unclear ones in ( ), so it reads the same without colour. */
export function checkText(report: CheckReport, { color = false, columns = 100 }: CheckTextOptions = {}): string {
  const { verdict, lang, summary, reading, grid, faults, faultCount, hints, firstWrongCall, method } = report;
  const paint = (code: string, text: string): string => (color && code ? code + text + RESET : text);
  const listed = faults.slice(0, FAULTS_LISTED);
  const more = faultCount > listed.length ? [CHECK_MESSAGES.moreFaults(faultCount - listed.length)[lang]] : [];
  const paragraphs = [
    [paint(VERDICT_ESCAPES[verdict], summary), ...[reading, method].flatMap((part) => part?.message ?? [])],
    grid && verdict !== 'valid' ? boardLines(grid, columns, paint) : [],
    [...listed.map(({ message }) => `- ${message}`), ...more],
    [...hints, firstWrongCall].flatMap((part) => part?.message ?? []),
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n');
}

function boardLines(grid: CheckedGrid, columns: number, paint: (code: string, text: string) => string): string[] {
  const { base, lang, rows: height, cols: width } = grid.board;
  const margin = String(height).length + 2;
  const inner = Math.max(String(width).length, ...excerptOf(grid, MOST_ROWS, 64).texts.map(widthOf));
  const mostCols = Math.max(4, Math.min(64, Math.floor((columns - margin) / (inner + 2))));
  const { window, rows, cols, texts, marks, states, note } = excerptOf(
    grid,
    Math.min(MOST_ROWS, Math.max(mostCols, 16)),
    mostCols,
  );
  const padded = (text: string): string => ' '.repeat(Math.max(0, inner - widthOf(text))) + text;
  const cell = (i: number): string => {
    const [open, close] = BRACKETS[states[i]];
    const code =
      states[i] === SOUND && marks[i] ? TONE_ESCAPES[QUIET_TONES[markElbow(marks[i])]] : STATE_ESCAPES[states[i]];
    return paint(code, open + padded(texts[i]) + close);
  };
  const across = (each: (col: number) => string): string =>
    Array.from({ length: cols }, (_, col) => each(col)).join('');
  const header = ' '.repeat(margin) + across((col) => ` ${padded(String(Number(window.col) + col + base))} `);
  const body = Array.from({ length: rows }, (_, row) => {
    const number = `${Number(window.row) + row + base} |`.padStart(margin);
    return (paint(DIM, number) + across((col) => cell(row * cols + col))).trimEnd();
  });
  const rule = `${' '.repeat(margin - 1)}+${'-'.repeat(cols * (inner + 2))}`;
  return [paint(DIM, header.trimEnd()), paint(DIM, rule), ...body, ...(note ? [note[lang]] : [])];
}
