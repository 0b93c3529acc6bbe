import { areaOf, min, type OnProgress, readNumbers, type Tiling, type Window } from '@tromino/core';
import { mostDigits } from '../picture/labels';
import { tonesOf } from '../picture/tones';
import type { View } from '../picture/view';
import { bandSize, bandsOf } from './bands';
import { ByteWriter } from './byte-writer';
import { prepareDigits } from './digits';
import type { Glyphs } from './glyphs';
import { type Band, LineWriter } from './line-writer';
import { fillOf, isPiece, looksOf, readPaddedMarks, withRing } from './looks';

/*
 * Each row of cells is two lines of text, and one more closes the board:
 *
 *     +---+-------+     an edge line: a junction, then the edge above each cell
 *     |###| 2   2 |     a cell line: the edge to the left, then each cell
 */

/** Long lines are written this many cells at a time, so that a chunk stays small. */
const STRETCH = 2048;
/** Up to this many cells, it is worth reading the numbers twice to make the cells no wider than they need be. */
const MEASURED_CELLS = 1n << 16n;
const NARROW_TERMINAL = 80n;

export interface Measures {
  /** Of the longest piece number; 0 without labels. */
  readonly digits: number;
  readonly cellWidth: number;
  /** Of the row numbers. */
  readonly marginWidth: number;
  readonly lineWidth: bigint;
}

export function measure(tiling: Tiling, { window, labels, axes }: View): Measures {
  const digits = labels === false ? 0 : digitsIn(tiling, window);
  const lastDigits = (end: bigint): number => (axes ? String(end - 1n + BigInt(tiling.board.base)).length : 0);
  const needed = Math.max(digits, lastDigits(window.col + window.cols));
  const hasRoomForSpaces = window.cols * BigInt(needed + 3) < NARROW_TERMINAL;
  const cellWidth = Math.max(3, hasRoomForSpaces ? needed + 2 : needed);
  const marginWidth = axes ? lastDigits(window.row + window.rows) + 1 : 0;
  return { digits, cellWidth, marginWidth, lineWidth: BigInt(marginWidth + 1) + window.cols * BigInt(cellWidth + 1) };
}

const digitsIn = ({ layout }: Tiling, window: Window): number =>
  areaOf(window) <= MEASURED_CELLS ? mostDigits(readNumbers(layout, window)) : String(layout.pieceCount).length;

export function* writeOutlines(
  tiling: Tiling,
  view: View,
  glyphs: Glyphs,
  onProgress?: OnProgress,
): Generator<Uint8Array> {
  const { window } = view;
  const bottom = window.row + window.rows;
  const right = window.col + window.cols;
  const base = BigInt(tiling.board.base);
  const { cellWidth, marginWidth, digits } = measure(tiling, view);
  const isColored = glyphs.takesColor && view.color !== 'mono';
  const out = new ByteWriter();
  const writer = new LineWriter(out, { glyphs, isColored, cellWidth, digits });
  const readBand = bandReader(tiling, isColored ? view : { ...view, color: 'mono' }, digits > 0);
  prepareDigits(Number(tiling.layout.pieceCount));

  if (view.axes) {
    out.write(' '.repeat(marginWidth));
    for (let col = window.col; col < right; col++) {
      const number = String(col + base);
      const label = number.padStart(1 + Math.ceil((cellWidth + Math.max(digits, number.length)) / 2));
      out.write(col + 1n < right ? label.padEnd(cellWidth + 1) : `${label}\n`);
      if (out.isFull) yield out.take();
    }
  }

  function* line(area: Window, band: Band, row: number, isEdge: boolean): Generator<Uint8Array> {
    const cols = band.stride - 2;
    if (view.axes && area.col === window.col) {
      out.write((isEdge ? '' : `${area.row + BigInt(row) + base} `).padStart(marginWidth));
    }
    for (let col = 0; col < cols; col += STRETCH) {
      writer.draw(band, row, col, Math.min(cols, col + STRETCH), isEdge);
      if (out.isFull) yield out.take();
    }
    if (area.col + area.cols === right) writer.endLine(band, row, isEdge);
  }

  if (bandSize(window).cols === window.cols) {
    for (const area of bandsOf(window)) {
      const band = readBand(area);
      const rows = Number(area.rows);
      for (let row = 0; row < rows; row++) {
        yield* line(area, band, row, true);
        yield* line(area, band, row, false);
      }
      if (area.row + area.rows === bottom) yield* line(area, band, rows, true);
      onProgress?.(Number(area.row + area.rows - window.row) / Number(window.rows));
    }
  } else {
    // A row too long to hold is read once for each of its lines.
    const lastLine = 2n * window.rows;
    for (let index = 0n; index <= lastLine; index++) {
      const row = min(window.row + index / 2n, bottom - 1n);
      for (const area of bandsOf({ ...window, row, rows: 1n })) {
        yield* line(area, readBand(area), index === lastLine ? 1 : 0, index % 2n === 0n);
      }
      onProgress?.(Number(index) / Number(lastLine));
    }
  }
  yield out.take();
}

/** Reads one band after another into the same buffers. */
function bandReader(tiling: Tiling, view: View, isLabelled: boolean): (area: Window) => Band {
  const room = Number(areaOf(withRing({ ...view.window, ...bandSize(view.window) })));
  const markBuffer = new Int32Array(room);
  const numberBuffer = new Int32Array(room);
  const lookBuffer = new Uint8Array(room);
  /** Contrast depends on the neighbours, so it goes on from the two rows that the next band shares with the last. */
  let chosen: Uint8Array | undefined;
  return (area) => {
    const outer = withRing(area);
    const stride = Number(outer.cols);
    const marks = readPaddedMarks(tiling, outer, view, markBuffer);
    const isContrast = view.color === 'contrast';
    const pieceMarks = isContrast ? marks.map((mark) => Math.max(0, mark)) : marks;
    const looks = looksOf(marks, stride, tonesOf(tiling.board, outer, pieceMarks, view.color, chosen), lookBuffer);
    if (isContrast && area.cols === view.window.cols) {
      chosen = looks.slice(-2 * stride).map((look) => (isPiece(fillOf(look)) ? 1 + fillOf(look) : 0));
    }
    return { looks, stride, numbers: isLabelled ? readNumbers(tiling.layout, area, {}, numberBuffer) : undefined };
  };
}
