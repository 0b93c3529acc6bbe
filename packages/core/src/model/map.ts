import type { Board } from './board';
import { badInput, pastLimit, type TrominoError } from './errors';
import { formatLength } from './geometry';
import { quote, type Text, text } from './language';
import type { Limits } from './limits';

type Shape = Required<Pick<Board, 'rows' | 'cols' | 'mask'>>;

/** What each character is, with the forms that a Chinese keyboard gives. Any other is unknown. */
const UNKNOWN = 0;
const CLOSED = 1;
const OPEN = 2;
const SPACE = 3;
const TAB = 4;
const COMMA = 5;
const SLASH = 6;
const NEWLINE = 7;
const IGNORED = 8;
const KINDS = /* @__PURE__ */ kindTable([
  '#＃',
  '.．。｡',
  ' \u00a0\u3000',
  '\t',
  ',;，；、',
  '/／',
  '\r\n',
  '"“”\ufeff\u200b',
]);
const MOST_TITLE_LINES = 8;

function kindTable(groups: readonly string[]): Uint8Array {
  const kinds = new Uint8Array(2 ** 16);
  for (const [index, group] of groups.entries()) for (const char of group) kinds[char.charCodeAt(0)] = index + 1;
  return kinds;
}

/** Reads a drawn region: `.` is a cell to cover, `#` is not, and short rows end in `#`. */
export function parseMap(drawing: string, limits: Limits): Shape {
  const { cells, rowStarts, cols } = readRows(drawing, pastTitle(drawing), limits);
  if (!cells.includes(1)) {
    throw badInput(
      text('The map is empty: write "." for each cell to cover.', '地图是空的：请用“.”表示每个要覆盖的格子。'),
    );
  }
  const mask = new Uint8Array(rowStarts.length * cols);
  for (const [row, start] of rowStarts.entries()) mask.set(cells.subarray(start, rowStarts[row + 1]), row * cols);
  return { rows: BigInt(rowStarts.length), cols: BigInt(cols), mask };
}

/** The drawing that `parseMap` reads back as this shape. Holes are not drawn. `/` as `rowEnd` keeps it on one line. */
export function formatMap({ rows, cols, mask }: Pick<Board, keyof Shape>, rowEnd: '\n' | '/' = '\n'): string {
  const length = Number(cols);
  const drawRow = (_: unknown, row: number): string =>
    Array.from({ length }, (_, col) => (mask?.[row * length + col] === 0 ? '#' : '.')).join('');
  return Array.from({ length: Number(rows) }, drawRow).join(rowEnd);
}

/** Where the rows start. A line that could be a mistyped row is no title, so that its typo is reported. */
function pastTitle(drawing: string): number {
  const lines = /([^\r\n]+)(\r\n|\r|\n)?/g;
  let start = 0;
  for (let titles = 0, line = lines.exec(drawing); line && titles <= MOST_TITLE_LINES; line = lines.exec(drawing)) {
    const { cells, unknown, varied } = tally(line[1]);
    if (unknown === 0 && cells > 0) return start;
    if (unknown === 0) continue;
    const below = tally(drawing.slice(lines.lastIndex).split(/[\r\n]/, 1)[0]);
    const touchesRow = below.cells > 0 && below.unknown === 0;
    const fitsAsRow = varied ? cells > 0 && cells + unknown === below.cells : !/^\s*[1-9]\d* +\d+\s*$/.test(line[1]);
    if (cells >= unknown || (touchesRow && fitsAsRow)) return start;
    start = lines.lastIndex;
    titles++;
  }
  return 0;
}

/** How many characters are cells and how many unknown, and whether the unknown ones differ. */
function tally(line: string): { cells: number; unknown: number; varied: boolean } {
  let [cells, unknown, varied, last] = [0, 0, false, 0];
  for (let at = 0; at < line.length; at++) {
    const code = line.charCodeAt(at);
    if (KINDS[code] === UNKNOWN) {
      if (unknown++ > 0 && code !== last) varied = true;
      last = code;
    } else if (KINDS[code] <= OPEN) cells++;
  }
  return { cells, unknown, varied };
}

/**
 * A space, an empty spreadsheet cell or a blank line could stand for a `#` or for nothing. So any spacing is accepted
 * that is the same throughout: before each row, between cells and between rows.
 */
function readRows(
  drawing: string,
  start: number,
  limits: Limits,
): { cells: Uint8Array; rowStarts: number[]; cols: number } {
  const cells = new Uint8Array(Math.min(drawing.length, limits.mapCells));
  const rowStarts: number[] = [];
  let count = 0;
  let cols = 0;
  // What has come since the last cell, or since the start of its row.
  let spaces = 0;
  let tabs = 0;
  let commas = 0;
  let rowEnds = 1;
  let slashed = false;
  let rowStart = 0;
  let usualIndent: string | undefined;
  let usualRowEnds = -1;
  let usualGap = -1;

  for (let at = start; at < drawing.length; at++) {
    const kind = KINDS[drawing.charCodeAt(at)];
    if (kind === UNKNOWN) throw unknownAt(drawing, at, rowStarts.length + Math.sign(rowEnds) === 1);
    if (kind <= OPEN) {
      if (rowEnds > 0) {
        if (rowStarts.length === 1) usualRowEnds = rowEnds;
        else if (rowStarts.length > 1 && rowEnds !== usualRowEnds) {
          throw faultAt(drawing, rowEnds > usualRowEnds ? at : nthCell(drawing, start, rowStarts[1]), BLANK_ROW);
        }
        const indent = `${commas} ${tabs} ${spaces}`;
        usualIndent ??= indent;
        if (slashed ? commas + tabs > 0 : indent !== usualIndent)
          throw faultAt(drawing, at, commas ? EMPTY_CELL : INDENT);
        rowStart = count;
        rowStarts.push(count);
        rowEnds = 0;
        slashed = false;
      } else {
        if ((commas || tabs) > 1) throw faultAt(drawing, at, EMPTY_CELL);
        const gap = commas || tabs || spaces;
        if (usualGap < 0) usualGap = gap;
        if (gap !== usualGap) throw faultAt(drawing, at, GAP);
      }
      cells[count++] = kind - CLOSED;
      cols = Math.max(cols, count - rowStart);
      if (rowStarts.length * cols > limits.mapCells) throw tooLarge(limits);
      spaces = tabs = commas = 0;
    } else if (kind === SPACE) spaces++;
    else if (kind === TAB) tabs++;
    else if (kind === COMMA) commas++;
    else if (kind !== IGNORED && !drawing.startsWith('\r\n', at)) {
      // A slash at the end of a line ends the row once.
      if (kind === SLASH || !slashed) rowEnds++;
      slashed = kind !== NEWLINE;
      spaces = tabs = commas = 0;
    }
  }
  return { cells: cells.subarray(0, count), rowStarts, cols };
}

/** Where a cell is in the text, by its number from 0. */
function nthCell(drawing: string, start: number, number: number): number {
  for (let at = start, left = number; ; at++) {
    const kind = KINDS[drawing.charCodeAt(at)];
    if ((kind === OPEN || kind === CLOSED) && left-- === 0) return at;
  }
}

const BLANK_ROW = /* @__PURE__ */ text(
  'there is a blank line inside the map, before this row. Delete it, or write "#" on it for a row with nothing to cover.',
  '这一行之前有空行夹在地图中间。请删去空行；若那一行没有要覆盖的格子，请在其中写“#”。',
);
const EMPTY_CELL = /* @__PURE__ */ text(
  'there is an empty cell before this one. Write "." in it to have it covered, or "#" to leave it out.',
  '这一格之前有空白的单元格。需要覆盖请填“.”，不需要请填“#”。',
);
const INDENT = /* @__PURE__ */ text(
  'this row is indented differently from the first. Indent all rows alike, and write "#" for each cell to leave out.',
  '这一行的缩进与第一行不同。请让各行缩进一致，并用“#”表示不需要覆盖的格子。',
);
const GAP = /* @__PURE__ */ text(
  'the spacing before this cell differs from that of the first cells. Space all cells alike, and write "#" for each cell to leave out.',
  '这一格之前的间隔与开头的格子不同。请让格子间隔一致，并用“#”表示不需要覆盖的格子。',
);

function unknownAt(drawing: string, at: number, onFirstRow: boolean): TrominoError {
  const [char] = drawing.slice(at, at + 2);
  const code = (char.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0');
  const shown = /[!-~]/.test(char) ? quote(char) : `${quote(char)} (U+${code})`;
  return faultAt(
    drawing,
    at,
    text(
      `unknown character ${shown}. Write "." for a cell to cover and "#" for one to leave out.${onFirstRow ? ' A title should be words, with a blank line after it.' : ''}`,
      `无法识别字符 ${shown}。请用“.”表示要覆盖的格子，用“#”表示不需要覆盖的格子。${onFirstRow ? '标题应以文字为主，并在其后空一行。' : ''}`,
    ),
  );
}

/** Lines and columns count from 1, as in an editor. */
function faultAt(drawing: string, at: number, fault: Text): TrominoError {
  let [line, column] = [1, 1];
  for (let before = 0; before < at; before++) {
    if (KINDS[drawing.charCodeAt(before)] === NEWLINE) {
      if (!drawing.startsWith('\r\n', before)) line++;
      column = 1;
    } else if (drawing[before] !== '\ufeff') column++;
  }
  return badInput(
    text(`Line ${line}, column ${column} of the map: ${fault.en}`, `地图第 ${line} 行第 ${column} 列：${fault.zh}`),
  );
}

function tooLarge({ mapCells }: Limits): TrominoError {
  const limit = formatLength(mapCells);
  return pastLimit(
    text(
      `The map is past the limit of ${limit} cells, rows times columns. Split it, or give a rectangle as a size with holes.`,
      `地图超出 ${limit} 格（行数乘列数）的上限。请把它拆开；若是矩形，可改用 size 加 hole。`,
    ),
  );
}
