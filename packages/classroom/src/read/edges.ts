import { isNumber, Labeller, labelText } from '../model/labels';
import type { Question, Span } from '../model/printed';
import { cellsOf, type GridForm, type Line } from './blocks';
import { DELIMITED, isWord, WORDS } from './split';
import { isAxis } from './table';

/* Where a board starts and ends: which lines beside it are rows in disguise, and which of its rows are strangers. */

function labelsOf(form: GridForm, line: Span, labeller: Labeller): Int32Array {
  const cells = cellsOf(form, line);
  const labels = new Int32Array(cells?.count ?? 0);
  for (let i = 0; cells && i < labels.length; i++)
    labels[i] = labeller.labelAt(form.source, cells.from[i], cells.to[i]);
  return labels;
}

/** Column numbers, perhaps after a word in the corner. */
function isHeader(labels: Int32Array): boolean {
  const countsFrom = (first: number): boolean =>
    labels.length - first >= 2 && isAxis(labels, first, labels.length - first, 1);
  return countsFrom(0) || (!isNumber(labels[0]) && countsFrom(1));
}

/** The punctuation between a line's cells, and not round them, where the first and last rows of a nested list differ. */
function separatorOf(form: GridForm, line: Span): string {
  const cells = cellsOf(form, line);
  return cells && cells.count > 1 ? form.source.slice(cells.to[0], cells.from[1]).replaceAll(' ', '').slice(0, 1) : '';
}

/** Whether a line as wide as the board may well be something else: a header, a frame, echoed input or other matter. */
export function isStranger(form: GridForm, line: Line, neighbour: Line, { board, holes }: Question): boolean {
  if (form.splitter.form === 'nested-list') return false;
  const labeller = new Labeller();
  const own = labelsOf(form, line, labeller);
  const other = labelsOf(form, neighbour, labeller);
  const isOnTop = line.start < neighbour.start;
  if (own.length < other.length || (isHeader(own) && (isOnTop || own.length > 2))) return true;
  // A row that is printed twice is a fault of the board.
  if (own.length > 3 && own.filter((label, i) => label !== other[i]).length <= 1) return false;

  const classOf = (label: number): string =>
    isNumber(label) ? 'number' : /[\p{L}\p{N}]/u.test(labelText(label, labeller.words)) ? 'letter' : 'symbol';
  const isRule = own.length > 3 && classOf(own[0]) === 'symbol' && own.every((label) => label === own[0]);
  if (isRule) return labelText(own[0], labeller.words) !== '.';
  const classes = new Set([...other.subarray(0, 64)].map(classOf));
  const strange = own.subarray(0, 64).filter((label) => !classes.has(classOf(label))).length;
  // One odd cell, in a row that goes on from its neighbour, is the hole.
  if (strange > Number(own.some((label, i) => label === other[i]))) return true;

  const isHoleFrom = (base: number): boolean =>
    holes?.some(([row, col]) => Number(row) + base === own[0] && Number(col) + base === own[1]) ?? board !== undefined;
  const followsSize = /(?:^|\n)\d\s*\n$/.test(form.source.slice(Math.max(0, line.start - 6), line.start));
  const isEcho = own.length === 2 && isOnTop && (followsSize || isHoleFrom(0) || isHoleFrom(1));
  return isEcho || (own.length === other.length && separatorOf(form, line) !== separatorOf(form, neighbour));
}

/** Prompts are short, so only this much of a line is searched for one. */
const LONGEST_PROMPT = 2000;
const PROSE = /[:?>=]|\p{L}{2}|[^\0-\u024f]/u;
/** A number that stands free at the end of a prompt may be one more cell. */
const LOOSE_NUMBER = /(?:^|[\s,:[])-?\d+\.?[\s,;|[\]]*$/;
const hasPromptMark = (source: string, { start, end }: Span): boolean =>
  /[:>=]/.test(source.slice(start, Math.min(end, start + 80)));

/** Piped input is not echoed, so a prompt shares its line with the first row. This is that row, if there is one. */
export function firstRowIn(form: GridForm, line: Line, next: Line, width: number): Line | undefined {
  const { source, splitter } = form;
  const { start, end } = line;
  const endsCall = (row: Span): boolean => /\)\s*$/.test(source.slice(Math.max(row.start, row.end - 4), row.end));
  if (splitter.form === 'nested-list' || (endsCall(line) && !endsCall(next))) return undefined;
  const head = source.slice(start, Math.min(end, start + LONGEST_PROMPT));
  const after = (pattern: RegExp): number[] => {
    const last = [...head.matchAll(pattern)].at(-1);
    const cut = last ? start + last.index + last[0].length : start;
    return source[cut] === ' ' && last ? [cut + 1, cut] : [cut];
  };
  const cells = splitter.form === 'grid' && line.count > width ? cellsOf(form, line) : undefined;
  const byCount = cells ? [cells.to[cells.count - width - 1], cells.from[cells.count - width]] : [];
  // Aligned rows are equally long, so the next one shows where this one starts.
  const byLength = end - (next.end - next.start);
  const byMark = [start, ...after(/[:>=]/g), ...after(/\?/g)];
  const byWord = after(/[\p{L}\ufffd][.)\]!。]*/gu);
  // Rows of the same width below show that a number left before the cut belongs to the prompt.
  const isVouchedFor = next !== line && width > 3 && splitter === WORDS;
  const isPunctuated = next !== line && hasPromptMark(source, next);

  const endsPrompt = (cut: number): boolean => {
    const leavesMark = !isPunctuated && /[:>=]|\S\?/.test(head.slice(Math.max(cut - start, 1)));
    if (cut <= start) return cut === start && !leavesMark;
    const prompt = head.slice(0, cut - start);
    const splitsCell = !splitter.pitch && !byWord.includes(cut) && isWithinCell(form, cut);
    const dropsCell = !isVouchedFor && LOOSE_NUMBER.test(prompt.slice(-20));
    return PROSE.test(prompt) && !dropsCell && !leavesMark && !splitsCell;
  };
  const cuts = new Set([
    ...(splitter.pitch ? [byLength] : []),
    ...byMark,
    ...(splitter === DELIMITED ? byWord : []),
    byLength,
    ...byCount,
    ...byWord,
  ]);
  const rows = [...cuts].filter(endsPrompt).map((cut) => ({ ...line, start: cut }));
  return fullest(form, rows, next, width, (row) => byMark.includes(row.start));
}

function isWithinCell(form: GridForm, at: number): boolean {
  const cells = cellsOf(form, { start: at - 1, end: at + 1 });
  return cells?.count === 1 && cells.to[0] - cells.from[0] === 2;
}

/** A last row with no line break after it shares its line with whatever is printed next. */
export function lastRowIn(form: GridForm, line: Line, previous: Line, width: number): Line | undefined {
  const { source, splitter } = form;
  const { start, end } = line;
  const cuts = splitter.form === 'grid' ? [end] : [end, start + previous.end - previous.start];
  const cells = splitter.form === 'grid' && line.count >= width ? cellsOf(form, line) : undefined;
  if (cells) {
    const from = cells.from[width - 1];
    const to = cells.to[width - 1];
    // The words may touch the last number, or stand where a blank hole does.
    cuts.push(to, from, from + (/^-?\d+/.exec(source.slice(from, to))?.[0].length ?? 0));
  }
  const isBeforeProse = (cut: number): boolean =>
    /^[\s,;\]|]*(?:\p{L}{2}|[^\0-\u024f\u2500-\u25ff])/u.test(source.slice(cut, Math.min(end, cut + 40)));
  const rows = [...new Set(cuts)]
    .map((cut) => ({ ...line, end: cut }))
    // One number before some words is no row, even of a 2x2 board.
    .filter((row) => row.end === end || (row.end < end && isBeforeProse(row.end) && cellsOf(form, row)?.count !== 1))
    .filter((row) => !hasPromptMark(source, row) || hasPromptMark(source, previous));
  return fullest(form, rows, previous, width, (row) => row.end === end);
}

/** The first that can be a row: as wide as the board or, failing that, one blank short; with few words of its own. */
function fullest(form: GridForm, rows: Line[], neighbour: Span, width: number, isCleanCut: (row: Span) => boolean) {
  const mayBeRow = (row: Span): boolean => {
    const labeller = new Labeller();
    const own = labelsOf(form, row, labeller);
    const other = labelsOf(form, neighbour, labeller);
    if (own.length > 2 && isHeader(own) && own.every((label, i) => label !== other[i])) return false;
    const wordsIn = (labels: Int32Array): string[] =>
      [...new Set(labels.filter((label) => !isNumber(label)))]
        .map((label) => labelText(label, labeller.words))
        .filter((word) => isWord(word));
    const known = new Set(row.end === neighbour.end ? [] : wordsIn(other));
    const fresh = wordsIn(own).filter((word) => !known.has(word));
    if (fresh.some((word) => /[^\0-\u024f]{5}|\ufffd/.test(word))) return false;
    // Where the labels are not words, only the hole can be one.
    return fresh.length <= (known.size > 0 ? width / 2 : Number(isCleanCut(row) && width > 3));
  };
  const withCells = (count: number): Line | undefined =>
    rows.find((row) => cellsOf(form, row)?.count === count && mayBeRow(row));
  return withCells(width) ?? withCells(width - 1);
}
