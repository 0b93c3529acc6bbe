import { badInput, badValue, type Option, text, typed } from '@tromino/core';
import { MESSAGES } from '../model/messages';

/** The first and last line, counted from 1. */
export type LineRange = readonly [first: number, last: number];

export const linesOption: Option<LineRange> = {
  kind: 'value',
  read(value, name) {
    const match = /^(\d{1,9})(?:\s*(?:[-–—~,:]|\.\.)\s*(\d{1,9}))?$/.exec(typed(value));
    const first = Number(match?.[1]);
    const last = Number(match?.[2] ?? first);
    if (first >= 1 && last >= first) return [first, last];
    throw badValue(name, value, text('the first and last line, such as 3-10', '起止行号，例如 3-10'));
  },
};

/** The text of these lines alone, under their own line numbers. */
export function onlyLines(source: string, [first, last]: LineRange): string {
  let start = 0;
  let end = 0;
  let count = 0;
  while (count < last && end < source.length) {
    if (++count === first) start = end;
    end = source.indexOf('\n', end) + 1 || source.length;
  }
  if (count < first) throw badInput(MESSAGES.linesPastEnd(first, count));
  return '\n'.repeat(first - 1) + source.slice(start, end);
}
