import type { Span } from '../model/printed';
import type { Assumption } from './candidate';
import type { Rows } from './lines';
import { Cells, isFiller, isWord, MOST_CELLS, REMARK, type Splitter } from './split';

/** One way to see the output as rows of cells. */
export interface GridForm {
  readonly source: string;
  readonly rows: Rows;
  readonly splitter: Splitter;
  /** A longer line is no row, and is not looked into. */
  readonly longest: number;
  readonly assumes?: readonly Assumption[];
}

/** A would-be row, measured but not yet read. */
export interface Line extends Span {
  readonly count: number;
  /** `words` has a word among its cells, and `prose` is no row at all. */
  readonly kind: 'plain' | 'words' | 'prose';
  /** The empty lines and rules below it. */
  readonly gap: number;
}

/** Lines of one width, top first, with the lines that touch them. */
export interface Block {
  readonly lines: readonly Line[];
  readonly width: number;
  readonly above?: Line;
  readonly below?: Line;
}

const cells = /* @__PURE__ */ new Cells();

/** The cells of a line, valid until the next call; undefined if it cannot be a row. */
export function cellsOf({ source, splitter }: GridForm, { start, end }: Span): Cells | undefined {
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
function lineAbove(form: GridForm, at: number): Line | undefined {
  const { source, rows, longest } = form;
  for (let gap = 0, span = rows.before(at); span; gap++, span = rows.before(span.start)) {
    const { start, end } = span;
    if (end - start > longest || gap > MOST_GAP) return { start, end, count: 0, kind: 'prose', gap };
    if (isFiller(source, start, end)) continue;
    const found = cellsOf(form, span);
    if (!found) return { start, end, count: 0, kind: 'prose', gap };
    const { count, from, to } = found;
    if (count === 0 || (count === 1 && to[0] - from[0] > 2 && HEAVY_RULE.test(source.slice(from[0], to[0])))) continue;
    let words = 0;
    for (let i = 0; i < count; i++) if (source.charCodeAt(from[i]) > 64 && isWord(source, from[i], to[i])) words++;
    const isSentence = words > 0 && 2 * words >= count && !hasTwins(source, found);
    const isRemark = end - start < 80 && REMARK.test(source.slice(start, end));
    const kind = isSentence || isRemark ? 'prose' : words > 0 ? 'words' : 'plain';
    return { start, end, count, kind, gap: gap + (rows.areApart(span, at) ? 1 : 0) };
  }
  return undefined;
}

/** Each line of a block is an object, so blocks are bounded. */
const MOST_ROWS = 1 << 22;
const MOST_UNSIZED_ROWS = 1 << 16;
const MOST_ODD_ROWS = 4;

/** The blocks that end after `floor`, last first. `height` is the board's, where that is known. */
export function* blocksOf(form: GridForm, floor: number, height?: number): Generator<Block> {
  let below: Line | undefined;
  let line = lineAbove(form, form.source.length);
  while (line && line.end > floor) {
    const width = line.count;
    const lines = [line];
    // Two boards' worth shows where the last one starts. With one cell a line, a board has a line for every cell.
    const room = height ? 2 * Math.max(width === 1 ? height ** 2 : height, width) + 2 : MOST_UNSIZED_ROWS;
    const isRow = line.kind !== 'prose' && mayEndBoard(form, line);
    const above = gather(form, lines, isRow ? Math.min(room, MOST_ROWS) : 1);
    if (isRow) yield { lines: lines.reverse(), width, above, below };
    below = lines[0];
    line = above;
  }
}

/** Adds the lines above that are like the first, and gives the line that ends the block. */
function gather(form: GridForm, lines: Line[], mostRows: number): Line | undefined {
  const { count: width, kind, start } = lines[0];
  const isAlike = (line?: Line): boolean => line?.count === width && line.kind === kind;
  let oddRows = 0;
  let above = lineAbove(form, start);
  while (above && lines.length < mostRows) {
    // A row may differ by its hole, which is a blank or a word.
    const isSentence = above.kind === 'prose' && (kind !== 'words' || above.count < width);
    const mayHoldHole = !isSentence && (above.count === width || above.count === width - 1);
    if (!isAlike(above) && (!mayHoldHole || ++oddRows > MOST_ODD_ROWS)) break;
    const next = lineAbove(form, above.start);
    const isUnderPrompt = width > 3 && next !== undefined && next.count > width;
    if (!isAlike(above) && !isAlike(next) && !isUnderPrompt) break;
    lines.push(above);
    above = next;
  }
  return above;
}

/** A third of a tiling's last row is twins. Cutting a long line at the wrong places gives far fewer. */
function mayEndBoard(form: GridForm, line: Line): boolean {
  const cells = line.count > 100 && form.splitter.form !== 'grid' ? cellsOf(form, line) : undefined;
  return !cells || hasTwins(form.source, cells, line.count / 5);
}
