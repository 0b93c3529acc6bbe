import { areaOf, highestNumber, readNumbers, type Tiling, type Window } from '@tromino/core';
import { mostDigits } from '../picture/labels';
import { tonesOf } from '../picture/tones';
import type { View } from '../picture/view';
import { bandSize, bandsOf } from './bands';
import { prepareDigits } from './digits';
import type { Glyphs } from './glyphs';
import { type Band, LineWriter } from './line-writer';
import { fillOf, isPiece, looksOf, readPaddedMarks, withRing } from './looks';
import type { TextSetup, TextWriter } from './writer';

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

export function measure(tiling: Tiling, { window, labels, axes }: View, isList = false): Measures {
  const digits = labels === false ? 0 : digitsIn(tiling, window, isList);
  const lastDigits = (end: bigint): number => (axes ? String(end - 1n + BigInt(tiling.board.base)).length : 0);
  const needed = Math.max(digits, lastDigits(window.col + window.cols));
  const hasRoomForSpaces = window.cols * BigInt(needed + 3) < NARROW_TERMINAL;
  const cellWidth = Math.max(3, hasRoomForSpaces ? needed + 2 : needed);
  const marginWidth = axes ? lastDigits(window.row + window.rows) + 1 : 0;
  return { digits, cellWidth, marginWidth, lineWidth: BigInt(marginWidth + 1) + window.cols * BigInt(cellWidth + 1) };
}

/** In a list, any number can come into the window later. */
const digitsIn = ({ layout }: Tiling, window: Window, isList: boolean): number =>
  isList || areaOf(window) > MEASURED_CELLS
    ? String(highestNumber(layout)).length
    : mostDigits(readNumbers(layout, window));

export function outlineWriter({ first, view, out, isList, onProgress }: TextSetup, glyphs: Glyphs): TextWriter {
  const { window } = view;
  const bottom = window.row + window.rows;
  const right = window.col + window.cols;
  const base = BigInt(first.board.base);
  const { cellWidth, marginWidth, digits } = measure(first, view, isList);
  const isColored = glyphs.takesColor && view.color !== 'mono';
  const writer = new LineWriter(out, { glyphs, isColored, cellWidth, digits });
  const readBand = bandReader(isColored ? view : { ...view, color: 'mono' }, digits > 0);
  prepareDigits(Number(highestNumber(first.layout)));

  function* columnNumbers(): Generator<Uint8Array> {
    out.write(' '.repeat(marginWidth));
    for (let col = window.col; col < right; col++) {
      const number = String(col + base);
      const label = number.padStart(1 + Math.ceil((cellWidth + Math.max(digits, number.length)) / 2));
      out.write(col + 1n < right ? label.padEnd(cellWidth + 1) : `${label}\n`);
      if (out.isFull) yield out.take();
    }
  }

  /** Some lines of a band, counted from its top edge, so the even ones are edges. */
  function* lines(tiling: Tiling, area: Window, firstLine: number, endLine: number): Generator<Uint8Array> {
    const band = readBand(tiling, area);
    const cols = Number(area.cols);
    const hasRowNumbers = view.axes && area.col === window.col;
    const endsLines = area.col + area.cols === right;
    for (let line = firstLine; line < endLine; line++) {
      const row = line >> 1;
      const isEdge = line % 2 === 0;
      if (hasRowNumbers) out.write((isEdge ? '' : `${area.row + BigInt(row) + base} `).padStart(marginWidth));
      for (let col = 0; col < cols; col += STRETCH) {
        writer.draw(band, row, col, Math.min(cols, col + STRETCH), isEdge);
        if (out.isFull) yield out.take();
      }
      if (endsLines) writer.endLine(band, row, isEdge);
    }
  }

  const linesIn = (area: Window): number => 2 * Number(area.rows) + (area.row + area.rows === bottom ? 1 : 0);

  function* wholeRows(tiling: Tiling): Generator<Uint8Array> {
    for (const area of bandsOf(window)) {
      yield* lines(tiling, area, 0, linesIn(area));
      onProgress?.(Number(area.row + area.rows - window.row) / Number(window.rows));
    }
  }

  /** A row too long to hold is read once for each of its lines. */
  function* longRows(tiling: Tiling): Generator<Uint8Array> {
    for (let row = window.row; row < bottom; row++) {
      const whole = { ...window, row, rows: 1n };
      for (let line = 0; line < linesIn(whole); line++) {
        for (const area of bandsOf(whole)) yield* lines(tiling, area, line, line + 1);
      }
      onProgress?.(Number(row + 1n - window.row) / Number(window.rows));
    }
  }

  const writeRows = bandSize(window).cols === window.cols ? wholeRows : longRows;
  return function* (tiling) {
    if (view.axes) yield* columnNumbers();
    yield* writeRows(tiling);
  };
}

/** Reads one band after another into the same buffers. */
function bandReader(view: View, isLabelled: boolean): (tiling: Tiling, area: Window) => Band {
  const room = Number(areaOf(withRing({ ...view.window, ...bandSize(view.window) })));
  const markBuffer = new Int32Array(room);
  const numberBuffer = new Int32Array(room);
  const lookBuffer = new Uint8Array(room);
  const isContrast = view.color === 'contrast';
  /** Contrast depends on the neighbours, so it goes on from the two rows that the next band shares with the last. */
  let chosen: Uint8Array | undefined;
  return (tiling, area) => {
    if (area.row === view.window.row) chosen = undefined;
    const outer = withRing(area);
    const stride = Number(outer.cols);
    const marks = readPaddedMarks(tiling, outer, view, markBuffer);
    const pieceMarks = isContrast ? marks.map((mark) => Math.max(0, mark)) : marks;
    const looks = looksOf(marks, stride, tonesOf(tiling.layout, outer, pieceMarks, view.color, chosen), lookBuffer);
    if (isContrast && area.cols === view.window.cols) {
      chosen = looks.slice(-2 * stride).map((look) => (isPiece(fillOf(look)) ? 1 + fillOf(look) : 0));
    }
    return { looks, stride, numbers: isLabelled ? readNumbers(tiling.layout, area, {}, numberBuffer) : undefined };
  };
}
