import { overlaps, type Printed, type Span } from '../model/printed';
import { linesOf } from './lines';
import { isFiller, isWord, REMARK } from './split';

/* A net under the recognisers: it knows no form, and only sees that some lines look like rows of a board. */

/** So many cells are enough to tell a row, however wide the board. */
const ENOUGH_CELLS = 24;
const LONGEST_HEAD = 400;

const twinsIn = (cells: readonly string[]): number => cells.filter((cell, i) => cell === cells[i - 1]).length;
/** A third of a tiling's cells are the same as the one before. */
const looksTiled = (cells: readonly string[]): boolean => 5 * twinsIn(cells) >= cells.length;

/** What may be the first cells of a line, after any caption; undefined for a sentence. */
function looseCellsOf(line: string, cols: number): string[] | undefined {
  const head = line.slice(0, LONGEST_HEAD).trim();
  const body = head.slice(Math.max(head.lastIndexOf(':'), head.lastIndexOf('=')) + 1);
  const cells = body.match(/[\p{L}\p{N}]+/gu) ?? [];
  const words = cells.filter((cell, i) => isWord(cell) && cell !== cells[i - 1] && cell !== cells[i + 1]).length;
  const isCaptioned = body !== head && cells.length < Math.max(4, Math.min(cols, ENOUGH_CELLS));
  const characters = [...head];
  const isOneCharacterEach = !/\s.*\s/.test(head) && Math.abs(characters.length - Math.min(cols, LONGEST_HEAD)) <= 1;
  const isRule = new Set(characters).size === 1;
  if (isOneCharacterEach && !isRule && cells.length < cols / 2 && twinsIn(characters) > cols / 8) return characters;
  return isCaptioned || REMARK.test(body) || words > Number(cells.length >= 8) ? undefined : cells;
}

const isRunTogether = (line: string): boolean => /^(?=.*\d{5})[\d\s-]{8,}$/.test(line.slice(0, LONGEST_HEAD));

/** Where rows of another board start after `printed`, apart from those that were read as `logs`. */
export function unreadBoardIn(source: string, { end: from, cols }: Printed, logs: readonly Span[]): number | undefined {
  const wanted = Math.max(4, Math.min(cols, ENOUGH_CELLS));
  // Where the suspect lines start, their latest cells, and how many in a row are as wide as the board.
  let first = from;
  let latest: string[] = [];
  let wideLines = 0;
  for (let start = from, end = from; start < source.length; start = end) {
    end = source.indexOf('\n', start) + 1 || source.length;
    if (isFiller(source, start, end) || logs.some((log) => overlaps(log, { start, end }))) continue;
    const line = source.slice(start, end);
    const cells = looseCellsOf(line, cols);
    if (wideLines === 0 && twinsIn(latest) === 0) first = start;
    if (cells) latest = [...latest.slice(-4 * wanted), ...cells];
    const isWide =
      cells && ((isRunTogether(line) && line.length > 2 * wanted) || cells.length >= Math.max(4, wanted - 1));
    wideLines = isWide ? wideLines + 1 : 0;
    const isRow = cells && cells.length >= wanted && looksTiled(cells) && twinsIn(cells) < cells.length - 1;
    const isWrapped = latest.length >= Math.min(cols ** 2, 3 * wanted) && looksTiled(latest);
    if (isRow || isWrapped || wideLines > 1) return first;
  }
  return undefined;
}

/** Where a line starts that touches `printed`, and seems to be one more row of it. */
export function rowBeside(source: string, { form, start, end, rows, cols }: Printed): number | undefined {
  if (form === 'piece-list' || form === 'outlines') return undefined;
  const next = source.indexOf('\n', end) + 1 || source.length;
  const above = linesOf(source).before(source.lastIndexOf('\n', start) + 1);
  const below = { start: next, end: source.indexOf('\n', next) + 1 || source.length };
  const seemsRow = (span?: Span): boolean => {
    const line = span ? source.slice(span.start, span.end) : '';
    const cells = looseCellsOf(line, cols) ?? [];
    const isAsLong = 2 * line.length > (end - start) / rows;
    const isInputOrLog = /(?:^|\.\/\S{1,40} )\d{1,4}( \d{1,4}){1,2}\s*$|\(\d+, ?\d+\)\W*$/.test(line);
    const hasRepeats = isRunTogether(line) ? /(\d+) *\1/.test(line.slice(0, 40)) : looksTiled(cells);
    return isAsLong && !isInputOrLog && cells.length > 0 && hasRepeats;
  };
  return [above, below].find(seemsRow)?.start;
}
