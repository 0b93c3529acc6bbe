import { areaOf, formatMap, JSON_VERSION, type OnProgress, readNumbers, type Tiling, toJson } from '@tromino/core';
import type { View } from '../picture/view';
import { bandSize, bandsOf } from './bands';
import { ByteWriter } from './byte-writer';
import { prepareDigits, putAscii, putNumbers } from './digits';

/** The punctuation round rows of numbers. */
interface Punctuation {
  readonly head: string;
  readonly rowStart: (row: bigint) => string;
  readonly separator: string;
  readonly rowBreak: string;
  readonly tail: string;
}

/** Long rows are written in stretches, so that a chunk stays small. */
const STRETCH = 4096;

function* writeTable(
  { layout }: Tiling,
  view: View,
  punctuation: Punctuation,
  onProgress?: OnProgress,
): Generator<Uint8Array> {
  const { window } = view;
  const out = new ByteWriter();
  const buffer = new Int32Array(Number(areaOf(bandSize(window))));
  const cellBytes = String(layout.pieceCount).length + punctuation.separator.length;
  prepareDigits(Number(layout.pieceCount));
  out.write(punctuation.head);
  for (const band of bandsOf(window)) {
    const numbers = readNumbers(layout, band, view, buffer);
    const rows = Number(band.rows);
    const cols = Number(band.cols);
    const startsRows = band.col === window.col;
    for (let row = 0; row < rows; row++) {
      if (out.isFull) yield out.take();
      if (startsRows) {
        const start = punctuation.rowStart(band.row + BigInt(row));
        const isFirstRow = row === 0 && band.row === window.row;
        const lead = isFirstRow ? start : punctuation.rowBreak + start;
        out.reserve(lead.length + cellBytes);
        out.length = putAscii(out.view, out.length, lead + numbers[row * cols]);
      }
      for (let col = startsRows ? 1 : 0; col < cols; col += STRETCH) {
        if (out.isFull) yield out.take();
        const count = Math.min(STRETCH, cols - col);
        out.reserve(count * cellBytes + 8);
        out.length = putNumbers(out.view, out.length, numbers, row * cols + col, count, punctuation.separator);
      }
    }
    onProgress?.(Number(band.row + band.rows - window.row) / Number(window.rows));
  }
  out.write(punctuation.tail);
  yield out.take();
}

export function* writeDelimited(
  tiling: Tiling,
  view: View,
  separator: string,
  onProgress?: OnProgress,
): Generator<Uint8Array> {
  const { window, axes } = view;
  const base = BigInt(tiling.board.base);
  if (axes) {
    const out = new ByteWriter();
    for (let col = window.col; col < window.col + window.cols; col++) {
      out.write(separator + (col + base));
      if (out.isFull) yield out.take();
    }
    yield out.take();
  }
  const rowStart = (row: bigint): string => (axes ? row + base + separator : '');
  yield* writeTable(
    tiling,
    view,
    { head: axes ? '\n' : '', rowStart, separator, rowBreak: '\n', tail: '\n' },
    onProgress,
  );
}

/** Numbers in a window can pass 2^53, so there they are strings; those of a whole board that can be written cannot. */
export function writeJson(tiling: Tiling, view: View, onProgress?: OnProgress): Generator<Uint8Array> {
  const { board, layout } = tiling;
  const { window, windowed, step, level } = view;
  const base = BigInt(board.base);
  const header = {
    version: JSON_VERSION,
    rows: board.rows,
    cols: board.cols,
    holes: board.holes.map((hole) => hole.map((part) => part + base)),
    map: board.mask && formatMap(board, '/'),
    base: board.base,
    order: layout.recursion?.order.name,
    pieces: layout.pieceCount,
    window: windowed ? [window.row + base, window.col + base, window.rows, window.cols] : undefined,
    step,
    level,
  };
  const lines = Object.entries(header).flatMap(([name, value]) =>
    value === undefined ? [] : `  "${name}": ${toJson(value)},\n`,
  );
  const quote = windowed ? '"' : '';
  const punctuation: Punctuation = {
    head: `{\n${lines.join('')}  "grid": [\n`,
    rowStart: () => `    [${quote}`,
    separator: `${quote},${quote}`,
    rowBreak: `${quote}],\n`,
    tail: `${quote}]\n  ]\n}\n`,
  };
  return writeTable(tiling, view, punctuation, onProgress);
}
