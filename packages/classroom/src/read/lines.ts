import type { Span } from '../model/printed';

/** Steps through the output's would-be rows. The last board is the answer, so the search runs backwards. */
export interface Rows {
  /** The last row that ends at or before `at`, which is the start of a row or the end of the text. */
  before(at: number): Span | undefined;
  /** Whether something other than punctuation lies between two rows. */
  areApart(upper: Span, lower: number): boolean;
}

export const linesOf = (source: string): Rows => ({
  before(at) {
    if (at <= 0) return undefined;
    const stop = source.charCodeAt(at - 1) === 10 ? at - 1 : at;
    let start = stop;
    // Short lines are quicker to walk than to search.
    for (const near = Math.max(0, stop - 16); start > near && source.charCodeAt(start - 1) !== 10; ) start--;
    if (start > 0 && source.charCodeAt(start - 1) !== 10) start = source.lastIndexOf('\n', start - 1) + 1;
    return { start, end: stop > start && source.charCodeAt(stop - 1) === 13 ? stop - 1 : stop };
  },
  areApart: () => false,
});

const CONSOLE_WIDTHS = [80, 120];

/** Rows that take in those above them for as long as `joins` says so, and no more than `most` of them. */
const merged = (rows: Rows, most: number, joins: (upper: Span, lower: Span) => boolean): Rows => ({
  ...rows,
  before(at) {
    let row = rows.before(at);
    for (let count = 1; row && count < most; count++) {
      const above = rows.before(row.start);
      if (!above || !joins(above, row)) break;
      row = { start: above.start, end: row.end };
    }
    return row;
  },
});

/** Lines as they were before a console wrapped them. Copying may have trimmed a cell's worth of spaces from each. */
export const unwrapped = (source: string): Rows =>
  merged(linesOf(source), 16, ({ start, end }) =>
    CONSOLE_WIDTHS.some((width) => end - start <= width && end - start > width - 8),
  );

/** Brackets further than this from the last are not looked for. */
const FARTHEST = 1 << 17;

/** The insides of the innermost `[...]` or `{...}`, however they are spread over lines. */
export const bracketsOf = (source: string): Rows => ({
  before(at) {
    let end = -1;
    for (let i = at - 1; i >= 0 && (end >= 0 || at - i <= FARTHEST); i--) {
      const code = source.charCodeAt(i) | 32;
      if (code === 125) end = i;
      else if (code === 123 && end >= 0) return { start: i + 1, end };
    }
    return undefined;
  },
  areApart: (upper, lower) => /[^\s,;]/.test(source.slice(upper.end + 1, lower - 1)),
});

/** The lists of innermost lists, for pieces that are lists of cells. */
export const groupsOf = (inner: Rows): Rows => merged(inner, 8, (upper, lower) => !inner.areApart(upper, lower.start));

/** The first and last line of a stretch, counted from 1. */
export function lineRangeOf(source: string, { start, end }: Span): [first: number, last: number] {
  const first = lineNumberAt(source, start);
  return [first, first - 1 + lineNumberAt(source, end, start)];
}

/** Counted from 1. */
export function lineNumberAt(source: string, at: number, from = 0): number {
  let line = 1;
  for (let i = source.indexOf('\n', from); i >= 0 && i < at; i = source.indexOf('\n', i + 1)) line++;
  return line;
}
