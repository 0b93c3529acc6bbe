import { areaOf, formatLength, formatSize, type Limits, max, min, pastLimit, text, type Window } from '@tromino/core';

/** A band stays in the processor's cache when it can, but is tall enough to take the solvers' templates whole. */
const BAND_CELLS = 1n << 17n;
const BAND_ROWS = 128n;
const MOST_BAND_CELLS = 1n << 21n;

/** Splits a window into bands in reading order: several whole rows, or a stretch of one very long row. */
export function* bandsOf(window: Window): Generator<Window> {
  const { rows, cols } = bandSize(window);
  const bottom = window.row + window.rows;
  const right = window.col + window.cols;
  for (let row = window.row; row < bottom; row += rows) {
    for (let col = window.col; col < right; col += cols) {
      yield { row, col, rows: min(rows, bottom - row), cols: min(cols, right - col) };
    }
  }
}

export function bandSize(window: Window): Pick<Window, 'rows' | 'cols'> {
  const cols = min(window.cols, MOST_BAND_CELLS);
  const wanted = max(BAND_CELLS / cols, BAND_ROWS);
  return { rows: min(window.rows, min(wanted, MOST_BAND_CELLS / cols)), cols };
}

export function refuseLongText(window: Window, limits: Limits): void {
  if (areaOf(window) <= limits.textCells) return;
  const size = formatSize(window);
  const most = formatLength(limits.textCells);
  throw pastLimit(
    text(
      `${size} is too large to write as text: the limit is ${most} cells. Set \`window\` to a part, such as 0,0,16,16, or ask for an SVG overview.`,
      `${size} 太大，无法输出为文本：上限为 ${most} 格。请指定 \`window\`（例如 0,0,16,16），或改用 SVG 概览图。`,
    ),
  );
}
