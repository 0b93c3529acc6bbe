import { BLANK, characterLabel, isNumber, Labeller, labelText } from '../model/labels';
import type { Printed, Span } from '../model/printed';
import { cellsOf, type GridForm } from './blocks';
import type { Assumption } from './candidate';
import { isWord } from './split';

/** Lines that have been read as rows of `width` cells. Any range of them may be the board. */
export interface Table {
  readonly width: number;
  slice(start: number, end: number): Printed;
  /** Whether a row has a label in common with the row below it, in the same column. */
  joins(row: number): boolean;
  /** Whether the rows above `start` are mostly empty, or mostly the same as the `height` rows from there on. */
  repeats(start: number, height: number): boolean;
}

/** A row may be a cell short. It gets a blank where its spacing shows one, and otherwise makes the table ragged. */
export function tabulate(form: GridForm, lines: readonly Span[], width: number): Table | undefined {
  const labels = new Int32Array(lines.length * width);
  const labeller = new Labeller();
  const raggedRows: number[] = [];
  for (const [row, line] of lines.entries()) {
    const cells = cellsOf(form, line);
    if (!cells || cells.count > width || cells.count < width - 1) return undefined;
    const { from, to, count } = cells;
    const first = row * width;
    for (let i = 0; i < count; i++) labels[first + i] = labeller.labelAt(form.source, from[i], to[i]);
    if (count === width) continue;
    const blank = blankIn(form, lines, row, width);
    if (blank === undefined) raggedRows.push(row);
    labels.copyWithin(first + (blank ?? count) + 1, first + (blank ?? count), first + count);
    labels[first + (blank ?? count)] = BLANK;
  }
  const { words } = labeller;
  if (lines.length > 1 && words.length > 0) {
    freeCorner(labels, words, 0, [1, width], /^\D+?(-?\d+)$/);
    freeCorner(labels, words, labels.length - 1, [-1, -width], /^(-?\d+)\D+$/);
  }
  return {
    width,
    slice: (start, end) => ({
      form: form.splitter.form,
      start: lines[start].start,
      end: lines[end - 1].end,
      rows: end - start,
      cols: width,
      labels: labels.subarray(start * width, end * width),
      words,
      raggedAt: lines[raggedRows.find((row) => row >= start && row < end) ?? -1]?.start,
    }),
    joins: (row) =>
      labels.subarray(row * width, (row + 1) * width).some((at, i) => at === labels[(row + 1) * width + i]),
    repeats(start, height) {
      const first = Math.max(0, start - height) * width;
      const earlier = labels.subarray(first, start * width);
      const same = earlier.filter(
        (label, i) => label === labels[first + i + height * width] || label === earlier[i + 2],
      );
      return 2 * same.length > earlier.length;
    },
  };
}

/** A word may touch the first number or the last, as in `input n4` and `21done`. A neighbour shows which number it is. */
function freeCorner(labels: Int32Array, words: readonly string[], cell: number, steps: number[], glued: RegExp): void {
  const number = Number(glued.exec(labelText(labels[cell], words))?.[1]);
  const beside = steps.map((step) => labels[cell + step]);
  const isLikely = beside.every(isNumber) && (number <= 0 || beside.includes(number));
  if (!isNumber(labels[cell]) && isLikely) labels[cell] = number;
}

/** The space before each cell of a line, and after the last. */
function gapsIn(form: GridForm, line: Span): number[] {
  const cells = cellsOf(form, line);
  if (!cells) return [];
  const { from, to, count } = cells;
  const gapBefore = (i: number): number => (i < count ? from[i] : line.end) - (i > 0 ? to[i - 1] : line.start);
  return Array.from({ length: count + 1 }, (_, i) => gapBefore(i));
}

/** Where a short row has a wider gap than the rows near it have. Columns of a fixed width can lack only their last. */
function blankIn(form: GridForm, lines: readonly Span[], row: number, width: number): number | undefined {
  if (form.splitter.form === 'fixed-width') return width - 1;
  const near = lines.slice(Math.max(0, row - 3), row + 4).map((line) => gapsIn(form, line));
  const full = near.filter((gaps) => gaps.length > width);
  const usualAt = (place: number): number => Math.max(...full.map((gaps) => gaps[place === width - 1 ? width : place]));
  const excess = gapsIn(form, lines[row]).map((gap, place) => gap - usualAt(place));
  const widest = excess.reduce((a, b) => Math.max(a, b));
  return full.length > 0 && widest > 0 ? excess.lastIndexOf(widest) : undefined;
}

const FIRSTS = [0, 1, characterLabel('A'), characterLabel('a')];

/** Whether labels count up from the start, or down to it: row or column numbers. */
export function isAxis(labels: ArrayLike<number>, first: number, count: number, stride: number): boolean {
  const step = count > 1 ? labels[first + stride] - labels[first] : 1;
  if (Math.abs(step) !== 1) return false;
  for (let i = 2; i < count; i++) if (labels[first + i * stride] !== labels[first] + i * step) return false;
  return FIRSTS.includes(labels[step > 0 ? first : first + (count - 1) * stride]);
}

/** Whether a column is a frame, or a word on every line, and is not what the board's own cells are filled with. */
function isFrame({ form, labels, rows, cols, words }: Printed, col: number): boolean {
  const textAt = (cell: number): string => labelText(labels[cell], words).replace(/\d+/g, '0');
  const usual = textAt((rows - 1) * cols + col);
  const mayBeCell = usual === '.' || usual === '_' || (rows <= 2 && /^[a-z]$/i.test(usual));
  if (form !== 'grid' || isNumber(labels[col]) || mayBeCell) return false;
  for (let row = 0; row < rows; row++) if (textAt(row * cols + col) !== usual) return false;
  let elsewhere = 0;
  for (let i = 0; i < Math.min(labels.length, 4096); i++) {
    const isInside = i % cols !== col && i % cols !== cols - 1 - col;
    if (isInside && !isNumber(labels[i]) && textAt(i) === usual) elsewhere++;
  }
  return elsewhere <= 1 || (elsewhere % rows === 0 && 2 * elsewhere < labels.length - 2 * rows);
}

/** As many columns as a time stamp and a logger's name take. */
export const WIDEST_MARGIN = 12;

/** The board with each choice of the frames, words and row numbers at its sides cut off. */
export function* withoutMargins(printed: Printed, isSingle: boolean): Generator<readonly [Printed, Assumption[]]> {
  const { form, labels, rows, cols, words } = printed;
  // One or two row numbers are too few to tell from cells, unless column numbers come with them.
  const hasAxes = labels[0] === BLANK && isAxis(labels, 1, cols - 1, 1) && isAxis(labels, cols, rows - 1, cols);
  if (hasAxes && rows <= 3 && (cols > 2 || isSingle)) {
    const inside = labels.filter((_, cell) => cell > cols && cell % cols > 0);
    return yield [{ ...printed, rows: rows - 1, cols: cols - 1, labels: inside }, ['heading', 'margin']];
  }
  const isRowNumber = (col: number): boolean => form !== 'nested-list' && rows > 1 && isAxis(labels, col, rows, cols);
  // Numbers go only along with a word after them, as in a time stamp; alone, they are more board.
  let afterWords = Math.max(0, Math.min(WIDEST_MARGIN, cols - 2));
  const endsMargin = (col: number): boolean =>
    isFrame(printed, col) && (col === 0 || /\p{L}/u.test(labelText(labels[col], words)) || endsMargin(col - 1));
  while (afterWords > 0 && !endsMargin(afterWords - 1)) afterWords--;
  if (afterWords === 0 || !isWord(labelText(labels[afterWords - 1], words))) yield [printed, []];
  const lefts = isRowNumber(afterWords) ? [afterWords, afterWords + 1] : [afterWords];
  for (const left of lefts) {
    // Row numbers come on the right only if they come on the left too.
    let right = left > afterWords && rows > 2 && isRowNumber(cols - 1) ? cols - 1 : cols;
    while (right > left + 2 && cols - right < WIDEST_MARGIN && isFrame(printed, right - 1)) right--;
    const width = right - left;
    if (width === cols || width < 1) continue;
    const kept = new Int32Array(rows * width);
    for (let row = 0; row < rows; row++) kept.set(labels.subarray(row * cols + left, row * cols + right), row * width);
    const margins = Number(afterWords > 0 || right < cols) + Number(left > afterWords && rows > 2);
    yield [{ ...printed, cols: width, labels: kept }, Array<Assumption>(margins).fill('margin')];
  }
}
