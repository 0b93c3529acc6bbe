import type { Span } from '../sheet';
import type { Rows } from './lines';
import { Cells, isFiller, isWord, type Splitter } from './split';

/** A would-be row, measured but not yet read. */
export interface Line extends Span {
  readonly count: number;
  /** `words` has a word among its cells, and `prose` is no row at all. */
  readonly kind: 'plain' | 'words' | 'prose';
  /** The empty lines and rules below it. */
  readonly gap: number;
}

/** Lines of one width, top first, with the lines that touch them. */
export interface Run {
  readonly lines: readonly Line[];
  readonly width: number;
  readonly above?: Line;
  readonly below?: Line;
}

/** One way of seeing the output as rows of cells. */
export interface Lens {
  readonly source: string;
  readonly rows: Rows;
  readonly splitter: Splitter;
}

const cells = /* @__PURE__ */ new Cells();

/** The cells of a line, valid until the next call; undefined if it cannot be a row. */
export function cellsOf({ source, splitter }: Lens, { start, end }: Span): Cells | undefined {
  cells.count = 0;
  return splitter.split(source, start, end, cells) ? cells : undefined;
}

/** Nearly every row of a tiling has two equal cells side by side, and prose has none. */
function hasTwins(source: string, { from, to, count }: Cells): boolean {
  for (let i = 1; i < count; i++) {
    const length = to[i] - from[i];
    if (length !== to[i - 1] - from[i - 1]) continue;
    let same = 0;
    while (same < length && source.charCodeAt(from[i] + same) === source.charCodeAt(from[i - 1] + same)) same++;
    if (same === length) return true;
  }
  return false;
}

/** The next line up that has something on it. */
function lineAbove(lens: Lens, at: number): Line | undefined {
  const { source, rows } = lens;
  for (let gap = 0, span = rows.before(at); span; gap++, span = rows.before(span.start)) {
    const { start, end } = span;
    if (isFiller(source, start, end)) continue;
    const found = cellsOf(lens, span);
    if (!found) return { start, end, count: 0, kind: 'prose', gap };
    const { count, from, to } = found;
    if (
      count === 0 ||
      (count === 1 && end - start > 2 && /^\s*([*#])\1\1+\s*$/.test(source.slice(start, Math.min(end, start + 999))))
    )
      continue;
    let words = 0;
    for (let i = 0; i < count; i++) if (source.charCodeAt(from[i]) > 64 && isWord(source, from[i], to[i])) words++;
    const kind = words === 0 ? 'plain' : 2 * words >= count && !hasTwins(source, found) ? 'prose' : 'words';
    return { start, end, count, kind, gap: gap + (rows.areApart(span, at) ? 1 : 0) };
  }
  return undefined;
}

/**
 * The runs that end after `floor`, last first. A run is cut where a wider gap than any inside it follows enough
 * rows for a board, and at `mostRows`.
 */
export function* runsOf(lens: Lens, floor: number, wantedRows: number | undefined): Generator<Run> {
  let below: Line | undefined;
  let line = lineAbove(lens, lens.source.length);
  while (line && line.end > floor) {
    const { count: width, kind } = line;
    const lines = [line];
    let above = lineAbove(lens, line.start);
    const isAlike = (other: Line): boolean => other.count === width && other.kind === kind;
    const height = width === 1 && wantedRows ? Math.min(wantedRows ** 2, MOST_ROWS) : (wantedRows ?? width - 1);
    const mostRows = wantedRows ? 2 * height + 2 : width === 1 ? 1 : MOST_ROWS;
    for (let widest = 0; kind !== 'prose' && above && lines.length < mostRows; ) {
      const { gap } = above;
      if (gap > widest && lines.length >= Math.max(2, height)) break;
      widest = Math.max(widest, gap);
      if (!isAlike(above)) {
        // One row may differ: its hole is a blank, or a word.
        if (above.kind === 'prose' || above.count > width || above.count < width - 1) break;
        const next = lineAbove(lens, above.start);
        if (!next || !isAlike(next)) break;
        lines.push(above);
        above = next;
      }
      lines.push(above);
      above = lineAbove(lens, above.start);
    }
    const rest = width > 1 ? lines.splice(endOfLastBoard(lines, height)) : [];
    if (rest.length > 0) above = rest[0];
    const top = lines[lines.length - 1];
    if (kind !== 'prose') yield { lines: lines.reverse(), width, above, below };
    [below, line] = [top, above];
  }
}

const MOST_ROWS = 1 << 21;

/** Of lines listed from the bottom: how many lie below the lowest of the widest gaps, when there are too many. */
function endOfLastBoard(lines: readonly Line[], height: number): number {
  if (lines.length <= Math.max(2, height + 1)) return lines.length;
  let [widest, narrowest] = [1, 1];
  for (let i = 2; i < lines.length; i++) {
    if (lines[i].gap > lines[widest].gap) widest = i;
    if (lines[i].gap < lines[narrowest].gap) narrowest = i;
  }
  // Lines above the cut are measured again, so a cut that leaves most of them is made only in a short run.
  const isCheap = lines.length <= 4 * widest + 16;
  return lines[widest].gap > lines[narrowest].gap && isCheap ? widest : lines.length;
}
