import { type Lang, text } from '@tromino/core';
import type { HolesReport } from '@tromino/core/count';
import { gridOf, totalOf } from '../picture/heat-map';

const LEGEND = text('o can be the hole, x cannot.', 'o 可以作缺口，x 不可以。');

function wordFor(value: bigint | boolean | null): string {
  if (typeof value === 'boolean') return value ? 'o' : 'x';
  return value === null ? '#' : String(value);
}

/** The board with a mark or a count on each cell, under its column numbers, and then the answer in words. */
export function holesText({ grid, counts, total, summary, base }: HolesReport, lang: Lang = 'en'): string {
  const cells = (counts ?? grid)?.map((row) => row.map(wordFor));
  if (!cells) return `${summary}\n`;
  const header = cells[0].map((_, col) => String(col + base));
  const width = [header, ...cells].flat().reduce((most, word) => Math.max(most, word.length), 0);
  const margin = String(cells.length - 1 + base).length;
  const line = (label: string, words: string[]): string =>
    `${label.padStart(margin)} | ${words.map((word) => word.padStart(width)).join(' ')}`;
  const top = line('', header);
  return [
    top,
    `${'-'.repeat(margin)}-+`.padEnd(top.length, '-'),
    ...cells.map((words, row) => line(String(row + base), words)),
    '',
    (total === undefined ? LEGEND : totalOf(String(total)))[lang],
    `${summary}\n`,
  ].join('\n');
}

/** For a spreadsheet: each cell's count, or 1 and 0 for whether it works, and nothing where there is no cell. */
export const holesValues = (report: HolesReport, separator: string): string =>
  (report.counts ?? gridOf(report))
    .map((row) => `${row.map((value) => (value === null ? '' : BigInt(value))).join(separator)}\n`)
    .join('');
