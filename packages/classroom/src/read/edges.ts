import { isNumber, Labeller, labelText } from '../model/labels';
import type { Question, Span } from '../model/printed';
import { cellsOf, type Lens, type Line } from './runs';
import { isWord, WORDS } from './split';
import { isAxis } from './table';

/* Where a board starts and ends: which lines beside it are rows in disguise, and which rows are strangers. */

function labelsOf(lens: Lens, line: Span, labeller: Labeller): Int32Array {
  const cells = cellsOf(lens, line);
  const labels = new Int32Array(cells?.count ?? 0);
  for (let i = 0; cells && i < labels.length; i++)
    labels[i] = labeller.labelAt(lens.source, cells.from[i], cells.to[i]);
  return labels;
}

const isHeader = (labels: Int32Array): boolean =>
  [0, 1].some(
    (first) =>
      labels.length - first >= 2 &&
      (first === 0 || !isNumber(labels[0])) &&
      isAxis(labels, first, labels.length - first, 1),
  );

/** Whether a line as wide as the board is plainly something else: a header, echoed input, or other matter. */
export function isStranger(lens: Lens, line: Line, neighbour: Line, { holes, base }: Question): boolean {
  if (lens.splitter.form === 'nested-list') return line.count !== neighbour.count;
  if (line.count < neighbour.count || (line.kind !== neighbour.kind && line.kind !== 'plain')) return true;
  const labeller = new Labeller();
  const [own, other] = [line, neighbour].map((each) => labelsOf(lens, each, labeller));
  if (isHeader(own) && (line.start < neighbour.start || own.length > 2)) return true;
  const differences = own.reduce((count, label, i) => count + Number(label !== other[i]), 0);
  if (own.length > 3 && differences <= 1) return false;
  const classOf = (label: number): string =>
    isNumber(label) ? 'number' : /[\p{L}\p{N}]/u.test(labelText(label, labeller.words)) ? 'letter' : 'symbol';
  const isRule = own.length > 3 && classOf(own[0]) === 'symbol' && own.every((label) => label === own[0]);
  if (isRule && labelText(own[0], labeller.words) !== '.') return true;
  const classes = new Set([...new Set(other.subarray(0, 64))].map(classOf));
  if (own.subarray(0, 64).some((label) => !classes.has(classOf(label)))) return true;

  const [row, col] = own.subarray(-2);
  const isHole = (shift: number): boolean =>
    !holes || holes.some((hole) => Number(hole[0]) + shift === row && Number(hole[1]) + shift === col);
  if (own.length === 2 && line.start < neighbour.start && [base, 1 - base].some(isHole)) return true;
  // The punctuation between its cells, and not round them, where the first and last rows of a nested list differ.
  const styleOf = (row: Span): string => {
    const cells = cellsOf(lens, row);
    return cells && cells.count > 1
      ? lens.source.slice(cells.to[0], cells.from[1]).replaceAll(' ', '').slice(0, 1)
      : '';
  };
  return line.count === neighbour.count && styleOf(line) !== styleOf(neighbour);
}

/** Prompts are short, so only this much of a line is searched for one. */
const LONGEST_PROMPT = 2000;
const PROSE = /[:?>=]|\p{L}{2}|[^\0-\u024f]/u;
/** A number that stands free at the end of a prompt may be one more cell. */
const LOOSE_NUMBER = /(?:^|[\s,:[])-?\d+\.?[\s,;|[\]]*$/;
const hasPromptMark = (source: string, { start, end }: Span): boolean =>
  /[:>=]/.test(source.slice(start, Math.min(end, start + 80)));

/** Piped input is not echoed, so a prompt shares its line with the first row. These are the ways to cut it off. */
export function firstRowsIn(lens: Lens, line: Line, next: Line, width: number): Span[] {
  const { source, splitter } = lens;
  const { start, end } = line;
  const endsCall = (row: Span): boolean => /\)\s*$/.test(source.slice(Math.max(row.start, row.end - 4), row.end));
  if (endsCall(line) && !endsCall(next)) return [];
  const head = source.slice(start, Math.min(end, start + LONGEST_PROMPT));
  const after = (pattern: RegExp): number[] => {
    const last = [...head.matchAll(pattern)].at(-1);
    const cut = last ? start + last.index + last[0].length : start;
    return source[cut] === ' ' ? [cut + 1, cut] : [cut];
  };
  const cells = splitter.form === 'grid' && line.count > width ? cellsOf(lens, line) : undefined;
  const byCount = cells ? [cells.to[cells.count - width - 1], cells.from[cells.count - width]] : [];
  // Aligned rows are equally long, so the next one shows where this one starts.
  const byLength = end - (next.end - next.start);
  const byMark = [start, ...after(/[:>=]/g), ...after(/\?/g)];
  // Rows of the same width below show that a number left before the cut belongs to the prompt.
  const isVouchedFor = next !== line && width > 3 && splitter === WORDS;
  const isPunctuated = hasPromptMark(source, next);

  const byWord = after(/[\p{L}\ufffd][.)\]!。]*/gu);
  const rows = [...new Set([...(splitter.pitch ? [byLength] : []), ...byMark, byLength, ...byCount, ...byWord])]
    .filter((cut) => {
      const holdsMark = !isPunctuated && /[:>=]|\S\?/.test(head.slice(Math.max(cut - start, 1)));
      if (cut <= start) return cut === start && !holdsMark;
      const prompt = head.slice(0, cut - start);
      const splitsWord = !splitter.pitch && !byWord.includes(cut) && isWithinCell(lens, cut);
      const dropsCell = !isVouchedFor && LOOSE_NUMBER.test(prompt.slice(-20));
      return PROSE.test(prompt) && !dropsCell && !holdsMark && !splitsWord;
    })
    .map((cut) => ({ start: cut, end }))
    .filter((row) => mayBeRow(lens, row, next, width, byMark.includes(row.start)));
  return fullest(lens, rows, width);
}

function isWithinCell(lens: Lens, at: number): boolean {
  const cells = cellsOf(lens, { start: at - 1, end: at + 1 });
  return cells?.count === 1 && cells.to[0] - cells.from[0] === 2;
}

/** A last row with no line break after it shares its line with whatever is printed next. */
export function lastRowsIn(lens: Lens, line: Line, previous: Line, width: number): Span[] {
  const { source, splitter } = lens;
  const { start, end } = line;
  const cuts = splitter.form === 'grid' ? [end] : [end, start + previous.end - previous.start];
  const cells = splitter.form === 'grid' && line.count >= width ? cellsOf(lens, line) : undefined;
  if (cells) {
    const [from, to] = [cells.from[width - 1], cells.to[width - 1]];
    // The words may touch the last number, or stand where a blank hole does.
    cuts.push(to, from, from + (/^-?\d+/.exec(source.slice(from, to))?.[0].length ?? 0));
  }
  const isBeforeProse = (cut: number): boolean =>
    /^[\s,;\]|]*(?:\p{L}{2}|[^\0-\u024f\u2500-\u25ff])/u.test(source.slice(cut, Math.min(end, cut + 40)));
  const rows = [...new Set(cuts)]
    .filter((cut) => cut === end || (cut < end && isBeforeProse(cut)))
    .map((cut) => ({ start, end: cut }))
    .filter((row) => !hasPromptMark(source, row) || hasPromptMark(source, previous))
    .filter((row) => mayBeRow(lens, row, previous, width, row.end === end))
    // One number before some words is no row, even of a 2x2 board.
    .filter((row) => row.end === end || cellsOf(lens, row)?.count !== 1);
  return fullest(lens, rows, width);
}

/** A blank is never guessed at where a cut gives a whole row. */
function fullest(lens: Lens, rows: Span[], width: number): Span[] {
  const full = rows.find((row) => cellsOf(lens, row)?.count === width);
  return full ? [full] : rows;
}

/** A row is as wide as the board, or one blank short, and has few words that its neighbour lacks. */
function mayBeRow(lens: Lens, row: Span, neighbour: Span, width: number, isCleanCut: boolean): boolean {
  const count = cellsOf(lens, row)?.count ?? 0;
  if (count === 0 || count > width || count < width - 1) return false;
  const labeller = new Labeller();
  const [own, other] = [row, neighbour].map((each) => labelsOf(lens, each, labeller));
  if (own.length > 2 && isHeader(own) && own.every((label, i) => label !== other[i])) return false;
  const isWordLabel = (label: number): boolean => !isNumber(label) && isWord(labelText(label, labeller.words));
  const known = new Set(other.filter(isWordLabel));
  const fresh = new Set(own.filter((label) => isWordLabel(label) && !known.has(label)));
  if ([...fresh].some((label) => /[^\0-\u024f]{5}|\ufffd/.test(labelText(label, labeller.words)))) return false;
  // Where the labels are not words, only the hole can be one.
  return fresh.size <= (known.size > 0 && row.start !== neighbour.start ? width / 2 : Number(isCleanCut && width > 3));
}

/** Whether a row that touches the board is one too many: it ends in one number over and over, or is a copy. */
export function isExtraRow(lens: Lens, row: Span, neighbour: Span): boolean {
  const labeller = new Labeller();
  const [own, other] = [row, neighbour].map((each) => labelsOf(lens, each, labeller));
  if (own.length !== other.length || own.length < 4) return false;
  return own.subarray(-4).every((label) => label === own.at(-1) && isNumber(label)) || own.join() === other.join();
}

/** Whether a line that was not read as a row seems to be one all the same. */
export function seemsRow({ source }: Lens, line: Line | undefined, row: Line, gap: number): boolean {
  if (line?.kind !== 'plain' || gap > 0) return false;
  const [length, usual] = [line.end - line.start, row.end - row.start];
  const digits = /\d/.test(source.slice(row.start, row.end));
  return line.count === row.count || 2 * line.count > row.count + 2 || (digits && usual > 8 && 4 * length > 3 * usual);
}
