import { BLANK, characterLabel, isNumber, Labeller, labelText } from '../model/labels';
import type { Printed, Span } from '../model/printed';
import { cellsOf, type Lens } from './runs';

/** Reads lines as rows of `width` cells. One row may be a cell short, where the spacing shows a blank. */
export function tabulate(lens: Lens, lines: readonly Span[], width: number): Printed | undefined {
  const { source } = lens;
  const labels = new Int32Array(lines.length * width);
  const labeller = new Labeller();
  let raggedAt: number | undefined;
  let shortRows = 0;
  for (const [row, line] of lines.entries()) {
    const cells = cellsOf(lens, line);
    if (!cells || cells.count > width || cells.count < width - 1) return undefined;
    const { from, to, count } = cells;
    const first = row * width;
    for (let i = 0; i < count; i++) labels[first + i] = labeller.labelAt(source, from[i], to[i]);
    if (count === width) continue;
    const blank = ++shortRows > 1 ? undefined : blankIn(lens, lines, row, width);
    // With no gap to show for it, a short row is taken at its word: a blank at its end.
    if (blank === undefined) raggedAt ??= line.start;
    labels.copyWithin(first + (blank ?? count) + 1, first + (blank ?? count), first + count);
    labels[first + (blank ?? count)] = BLANK;
  }
  if (lines.length > 1 && labeller.words.length > 0) freeCorners(labels, width, labeller.words);
  const [start, end] = [lines[0].start, lines[lines.length - 1].end];
  return {
    form: lens.splitter.form,
    start,
    end,
    rows: lines.length,
    cols: width,
    labels,
    words: labeller.words,
    raggedAt,
  };
}

/** A word may touch the first number or the last, as in `input n4` and `21done`. A neighbour shows which number it is. */
function freeCorners(labels: Int32Array, cols: number, words: readonly string[]): void {
  const corners = [
    [0, 1, /^\D+?(-?\d+)$/],
    [labels.length - 1, -1, /^(-?\d+)\D+$/],
  ] as const;
  for (const [cell, step, pattern] of corners) {
    const number = Number(pattern.exec(labelText(labels[cell], words))?.[1]);
    const beside = [labels[cell + step], labels[cell + step * cols]];
    if (!isNumber(labels[cell]) && beside.every(isNumber) && (number <= 0 || beside.includes(number)))
      labels[cell] = number;
  }
}

/** The space before each cell of a line, and after the last. */
function gapsIn(lens: Lens, line: Span): number[] {
  const cells = cellsOf(lens, line);
  if (!cells) return [];
  const { from, to, count } = cells;
  return Array.from(
    { length: count + 1 },
    (_, i) => (i < count ? from[i] : line.end) - (i > 0 ? to[i - 1] : line.start),
  );
}

/** Where a short row has a wider gap than the rows near it have. */
function blankIn(lens: Lens, lines: readonly Span[], row: number, width: number): number | undefined {
  const near = lines.slice(Math.max(0, row - 3), row + 4).map((line) => gapsIn(lens, line));
  const full = near.filter((gaps) => gaps.length > width);
  let blank: number | undefined;
  let widest = 0;
  for (const [place, gap] of gapsIn(lens, lines[row]).entries()) {
    const usual = Math.max(...full.map((gaps) => gaps[place === width - 1 ? width : place]));
    if (gap - usual > 0 && gap - usual >= widest) [blank, widest] = [place, gap - usual];
  }
  return full.length > 0 ? blank : undefined;
}

const FIRSTS = [0, 1, characterLabel('A'), characterLabel('a')];

/** Whether labels count up from the start, or down to it: row or column numbers. */
export function isAxis(labels: ArrayLike<number>, first: number, count: number, stride: number): boolean {
  const step = count > 1 ? labels[first + stride] - labels[first] : 1;
  if (Math.abs(step) !== 1) return false;
  for (let i = 2; i < count; i++) if (labels[first + i * stride] !== labels[first] + i * step) return false;
  return FIRSTS.includes(labels[step > 0 ? first : first + (count - 1) * stride]);
}

/** Whether a column is no part of the board: row numbers, a frame, or a word that starts every line. */
function isMargin({ form, labels, rows, cols, words }: Printed, col: number): boolean {
  if (form === 'nested-list') return false;
  if (isAxis(labels, col, rows, cols)) return true;
  const textAt = (row: number): string => labelText(labels[row * cols + col], words).replace(/\d+/g, '0');
  const usual = textAt(rows - 1);
  if (form !== 'grid' || isNumber(labels[col]) || usual === '.' || usual === '_') return false;
  for (let row = 0; row < rows; row++) if (textAt(row) !== usual) return false;
  return true;
}

/** Whether a column repeats a mark that the board uses too, as the unused part of an array does. */
function isPadding({ labels, rows, cols }: Printed, col: number): boolean {
  const label = labels[col];
  return (
    label !== BLANK &&
    label === labels[(rows - 1) * cols + col] &&
    labels.some((each, i) => each === label && i % cols !== col)
  );
}

/** As many columns as a time stamp and a logger's name take. */
export const WIDEST_MARGIN = 12;

/** The printed cut down to `cols` columns, if all that goes is margin. */
export function withoutMargins(printed: Printed, cols: number): Printed | undefined {
  const excess = printed.cols - cols;
  if (excess <= 0 || excess > WIDEST_MARGIN) return excess === 0 ? printed : undefined;
  // Numbers may go only along with words, as in a time stamp; alone, they are more board.
  const canGo = (first: number, count: number, inner: number): boolean =>
    count === 0 ||
    (isMargin(printed, inner) &&
      (count === 1 || printed.labels.subarray(first, first + count).some((label) => !isNumber(label))));
  for (let left = 0; left <= excess; left++) {
    // Row numbers come on the right only if they come on the left too.
    const right = printed.labels.subarray(left + cols, printed.cols);
    if (right.some(isNumber) && !(excess === 2 && left === 1 && right[0] === printed.labels[0])) continue;
    if ((left === 0 || left === excess) && isPadding(printed, left === 0 ? cols : left - 1)) continue;
    if (!canGo(0, left, left - 1) || !canGo(left + cols, excess - left, left + cols)) continue;
    const labels = new Int32Array(printed.rows * cols);
    for (let row = 0; row < printed.rows; row++) {
      const start = row * printed.cols + left;
      labels.set(printed.labels.subarray(start, start + cols), row * cols);
    }
    return { ...printed, cols, labels };
  }
  return undefined;
}

/** Whether a printed has the texture of a tiling, right or wrong: many 2×2 boxes with three equal cells. */
export function looksTiled({ labels, rows, cols }: Printed): boolean {
  let boxes = 0;
  for (let row = 1; row < rows; row++) {
    for (let i = row * cols + 1, end = (row + 1) * cols; i < end; i++) {
      const [left, up] = [labels[i - 1], labels[i - cols]];
      const diagonal = labels[i - cols - 1];
      if (
        left === up
          ? left === labels[i] || left === diagonal
          : diagonal === labels[i] && (diagonal === left || diagonal === up)
      )
        boxes++;
    }
  }
  return boxes > 0 && 6 * boxes >= (rows - 1) * cols;
}

/** Whether a printed looks tiled with no blank in it, which another way to cut its lines might place elsewhere. */
export const isPlainlyTiled = (printed: Printed): boolean => looksTiled(printed) && !printed.labels.includes(BLANK);
