import type { Span } from '../model/printed';
import type { Rows } from './lines';
import { Cells, isFiller, isWord, MOST_CELLS, type Splitter } from './split';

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
  /** A longer line is no row, and is not looked into. */
  readonly longest?: number;
}

/** Small boards and the rarer forms are looked for only this near the end, so that junk is passed over quickly. */
export const REACH = 1 << 17;

const cells = /* @__PURE__ */ new Cells();

/** The cells of a line, valid until the next call; undefined if it cannot be a row. */
export function cellsOf({ source, splitter }: Lens, { start, end }: Span): Cells | undefined {
  cells.count = 0;
  return splitter.split(source, start, end, cells) && cells.count < MOST_CELLS ? cells : undefined;
}

/** Nearly every row of a tiling has two equal cells side by side, and prose has none. */
function hasTwins(source: string, { from, to, count }: Cells, least = 1): boolean {
  let twins = 0;
  for (let i = 1; i < count; i++) {
    const length = to[i] - from[i];
    if (length !== to[i - 1] - from[i - 1]) continue;
    let same = 0;
    while (same < length && source.charCodeAt(from[i] + same) === source.charCodeAt(from[i - 1] + same)) same++;
    if (same === length && length > 0 && ++twins >= least) return true;
  }
  return false;
}

const HEAVY_RULE = /^(?:\*{3,999}|#{3,999})$/;
/** So many empty lines end a board as prose does. */
const MOST_GAP = 1000;

/** The next line up that has something on it. */
function lineAbove(lens: Lens, at: number): Line | undefined {
  const { source, rows, longest = Number.POSITIVE_INFINITY } = lens;
  for (let gap = 0, span = rows.before(at); span; gap++, span = rows.before(span.start)) {
    const { start, end } = span;
    if (end - start > longest || gap > MOST_GAP) return { start, end, count: 0, kind: 'prose', gap };
    if (isFiller(source, start, end)) continue;
    const found = cellsOf(lens, span);
    if (!found) return { start, end, count: 0, kind: 'prose', gap };
    const { count, from, to } = found;
    if (count === 0 || (count === 1 && to[0] - from[0] > 2 && HEAVY_RULE.test(source.slice(from[0], to[0])))) continue;
    let words = 0;
    for (let i = 0; i < count; i++) if (source.charCodeAt(from[i]) > 64 && isWord(source, from[i], to[i])) words++;
    const kind = words === 0 ? 'plain' : 2 * words >= count && !hasTwins(source, found) ? 'prose' : 'words';
    return { start, end, count, kind, gap: gap + (rows.areApart(span, at) ? 1 : 0) };
  }
  return undefined;
}

/** The runs that end after `floor`, last first. `rows` is the height of the board, where that is known. */
export function* runsOf(lens: Lens, floor: number, rows: number | undefined): Generator<Run> {
  let below: Line | undefined;
  for (let line = lineAbove(lens, lens.source.length); line && line.end > floor; ) {
    const { count: width, kind } = line;
    const lines = [line];
    // One cell a line takes a line for every cell.
    const height = rows === undefined ? width - 1 : width === 1 ? rows * rows : rows;
    const room = rows ? Math.min(Math.max(2 * height, width) + 2, MOST_ROWS) : MOST_UNSIZED_ROWS;
    let above = gather(lens, lines, height, kind !== 'prose' && height > 0 && mayEndBoard(lens, line) ? room : 1);
    const count = width > 1 ? endOfLastBoard(lines, height) : lines.length;
    if (count < lines.length) above = lines.splice(count)[0];
    const top = lines[count - 1];
    if (kind !== 'prose' && (count > 1 || lens.source.length - line.end <= REACH)) {
      yield { lines: lines.reverse(), width, above, below };
    }
    below = top;
    line = above;
  }
}

/**
 * Adds the lines above that are like the first, and gives the line that ends the run. Once there are enough rows for
 * a board, a gap wider than any among them ends it too.
 */
function gather(lens: Lens, lines: Line[], height: number, mostRows: number): Line | undefined {
  const { count: width, kind, start } = lines[0];
  let above = lineAbove(lens, start);
  for (let widest = 0, odd = 0; above && lines.length < mostRows; above = lineAbove(lens, above.start)) {
    if (above.gap > widest && lines.length >= Math.max(2, height)) break;
    widest = Math.max(widest, above.gap);
    if (above.count !== width || above.kind !== kind) {
      // A row may differ by its hole, which is a blank or a word.
      const isProse = above.kind === 'prose' && (kind !== 'words' || above.count < width);
      if (isProse || above.count > width || above.count < width - 1 || ++odd > MOST_ODD_ROWS) break;
      const next = lineAbove(lens, above.start);
      const isAlike = next?.count === width && next.kind === kind;
      // The first row too may differ, by the prompt before it.
      if (!next || !(isAlike || (width > 3 && next.count > width))) break;
      lines.push(above);
      above = next;
      if (!isAlike) break;
    }
    lines.push(above);
  }
  return above;
}

const MOST_ODD_ROWS = 4;
/** Each line of a run is an object, so runs are bounded. */
const MOST_ROWS = 1 << 22;
const MOST_UNSIZED_ROWS = 1 << 16;

/** A third of a tiling's last row is twins. Cutting a long line at the wrong places gives far fewer. */
function mayEndBoard(lens: Lens, line: Line): boolean {
  const cells = line.count > 100 && lens.splitter.form !== 'grid' ? cellsOf(lens, line) : undefined;
  return !cells || hasTwins(lens.source, cells, line.count / 5);
}

/** Of lines listed from the bottom: how many lie below the lowest of the widest gaps, when there are too many. */
function endOfLastBoard(lines: readonly Line[], height: number): number {
  if (lines.length <= Math.max(2, height + 1)) return lines.length;
  let [widest, narrowest] = [1, 1];
  // The top line may be a title, so a narrow gap under it says nothing.
  for (let i = 2; i < lines.length; i++) {
    if (lines[i].gap > lines[widest].gap) widest = i;
    if (lines[i].gap < lines[narrowest].gap && i < lines.length - 1) narrowest = i;
  }
  // Lines above the cut are measured again, so a cut that leaves most of them is made only in a short run.
  const isCheap = lines.length <= 4 * widest + 16;
  return lines[widest].gap > lines[narrowest].gap && isCheap ? widest : lines.length;
}
