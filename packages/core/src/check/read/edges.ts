import { isNumber, Labeller, labelText } from '../labels';
import type { Question, Span } from '../sheet';
import { cellsOf, type Lens, type Line } from './runs';
import { isSpace, isWord } from './split';
import { isAxis } from './table';

/* Where a board starts and ends: which lines beside it are rows in disguise, and which rows are strangers. */

function labelsOf(lens: Lens, line: Span, labeller: Labeller): Int32Array {
  const cells = cellsOf(lens, line);
  return Int32Array.from({ length: cells?.count ?? 0 }, (_, i) =>
    labeller.labelAt(lens.source, cells?.from[i] ?? 0, cells?.to[i] ?? 0),
  );
}

const isHeader = (labels: Int32Array): boolean =>
  [0, 1].some((first) => labels.length - first >= 2 && isAxis(labels, first, labels.length - first, 1));

/** Whether a line as wide as the board is plainly something else: a header, echoed input, or other matter. */
export function isStranger(lens: Lens, line: Line, neighbour: Line, { holes, base }: Question): boolean {
  if (line.count !== neighbour.count || line.kind !== neighbour.kind) return true;
  const labeller = new Labeller();
  const [own, other] = [line, neighbour].map((each) => labelsOf(lens, each, labeller));
  if (isHeader(own)) return true;
  const classOf = (label: number): string =>
    isNumber(label) ? 'number' : /[\p{L}\p{N}]/u.test(labelText(label, labeller.words)) ? 'letter' : 'symbol';
  const classes = new Set([...new Set(other.subarray(0, 64))].map(classOf));
  if (own.subarray(0, 64).some((label) => !classes.has(classOf(label)))) return true;

  const [row, col] = own.subarray(-2);
  const isHole = (shift: number): boolean =>
    !holes || holes.some((hole) => Number(hole[0]) + shift === row && Number(hole[1]) + shift === col);
  if (own.length === 2 && line.start < neighbour.start && [base, 1 - base].some(isHole)) return true;
  const styleOf = ({ start, end }: Span): string =>
    [...'\t,;|[:='].filter((mark) => lens.source.slice(start, end).includes(mark)).join('');
  return styleOf(line) !== styleOf(neighbour) && own.every((label, i) => label !== other[i] || own.length <= 4);
}

const PROMPT_END = /[:?>=\p{L}\ufffd][^:?>=\p{L}\ufffd]*$/u;
const PROSE = /[:?>=]|\p{L}{2}|[^\0-\u024f]/u;
/** Prompts are short, so only this much of a line is searched for one. */
const LONGEST_PROMPT = 2000;

/** Piped input is not echoed, so a prompt shares its line with the first row. These are the ways to cut it off. */
export function firstRowsIn(lens: Lens, line: Line, next: Line, width: number): Span[] {
  const { source, splitter } = lens;
  const { start, end } = line;
  const cuts = [start];
  const head = source.slice(start, Math.min(end, start + LONGEST_PROMPT));
  if (splitter.form === 'grid' && line.count > width) {
    const cells = cellsOf(lens, line);
    if (cells) cuts.push(cells.to[cells.count - width - 1]);
  }
  // Aligned rows are equally long, so the next one shows where this one starts.
  cuts.push(end - (next.end - next.start));
  for (const pattern of [PROMPT_END, /[:?>=][^:?>=]*$/]) {
    const found = pattern.exec(head);
    if (!found) continue;
    const cut = start + found.index + 1;
    cuts.push(...(isSpace(source.charCodeAt(cut)) ? [cut + 1, cut] : [cut]));
    // The prompt's last word may be followed by a full stop or a bracket.
    cuts.push(cut + (/^[.)\]!。]*/.exec(head.slice(found.index + 1))?.[0].length ?? 0));
  }
  const isAfterPrompt = (cut: number): boolean =>
    cut === start || (cut > start && PROSE.test(head.slice(0, cut - start)) && !splitsNumber(lens, cut));
  return [...new Set(cuts)]
    .filter(isAfterPrompt)
    .map((cut) => ({ start: cut, end }))
    .filter((row) => mayBeRow(lens, row, next, width));
}

const splitsNumber = ({ source }: Lens, cut: number): boolean => /^[-\d]\d$/.test(source.slice(cut - 1, cut + 1));

/** A last row with no line break after it shares its line with whatever is printed next. */
export function lastRowsIn(lens: Lens, line: Line, previous: Line, width: number): Span[] {
  const { source, splitter } = lens;
  const { start, end } = line;
  const cuts = [end, start + previous.end - previous.start];
  const cells = splitter.form === 'grid' && line.count > width - 1 ? cellsOf(lens, line) : undefined;
  if (cells) cuts.push(cells.from[width - 1], ...(cells.count > width ? [cells.from[width]] : []));
  // Where the next words touch the last number.
  if (cells)
    cuts.push(
      cells.from[width - 1] +
        (/^-?\d+/.exec(source.slice(cells.from[width - 1], cells.to[width - 1]))?.[0].length ?? 0),
    );
  const isBeforeProse = (cut: number): boolean =>
    cut === end ||
    (cut < end && /^[\s,;]*(?:\p{L}{2}|[^\0-\u024f\u2500-\u25ff])/u.test(source.slice(cut, Math.min(end, cut + 40))));
  return [...new Set(cuts)]
    .filter(isBeforeProse)
    .map((cut) => ({ start, end: cut }))
    .filter((row) => mayBeRow(lens, row, previous, width));
}

/** A row is as wide as the board, or one blank short, and has no more words of its own than a hole accounts for. */
function mayBeRow(lens: Lens, row: Span, neighbour: Span, width: number): boolean {
  const count = cellsOf(lens, row)?.count ?? 0;
  if (count === 0 || count > width || count < width - 1) return false;
  const labeller = new Labeller();
  const [own, other] = [row, neighbour].map((each) => labelsOf(lens, each, labeller));
  if (own.length > 2 && isHeader(own) && own.every((label, i) => label !== other[i])) return false;
  const known = new Set(labeller.words.length > 0 ? other : []);
  const isNewWord = (label: number): boolean => {
    const word = isNumber(label) || known.has(label) ? '' : labelText(label, labeller.words);
    return isWord(word, 0, word.length);
  };
  return new Set(own.filter(isNewWord)).size <= (width > 3 ? Math.max(1, width / 2 - 1) : 0);
}

/** Whether a line that was not read as a row seems to be one all the same. */
export function seemsRow({ source }: Lens, line: Line | undefined, row: Line, gap: number): boolean {
  if (line?.kind !== 'plain' || gap > 0) return false;
  const [length, usual] = [line.end - line.start, row.end - row.start];
  const digits = /\d/.test(source.slice(row.start, row.end));
  return 2 * line.count > row.count + 2 || (digits && usual > 8 && 4 * length > 3 * usual);
}
