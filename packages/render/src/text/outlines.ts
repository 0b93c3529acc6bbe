import { areaOf, min, type OnProgress, readNumbers, type Tiling, type Window } from '@tromino/core';
import { mostDigits } from '../picture/labels';
import { tonesOf } from '../picture/tones';
import type { View } from '../picture/view';
import { bandSize, bandsOf } from './bands';
import { ByteWriter } from './byte-writer';
import { prepareDigits } from './digits';
import type { Glyphs } from './glyphs';
import { type Band, LineWriter } from './line-writer';
import { grown, readSurroundings } from './surroundings';

/*
 * Each row of cells is two lines of text, and one more closes the board:
 *
 *     +---+-------+     an edge line: a junction, then the edge above each cell
 *     |###| 2   2 |     a cell line: the edge to the left, then each cell
 */

const STRETCH = 2048;

export interface Measures {
  /** Of the longest piece number; 0 without labels. */
  readonly digits: number;
  readonly cellWidth: number;
  /** Of the row numbers. */
  readonly marginWidth: number;
  readonly lineWidth: bigint;
}

export function measure({ board, layout }: Tiling, { window, labels, axes }: View): Measures {
  const isSmall = areaOf(window) <= 1n << 16n;
  const digits =
    labels === false ? 0 : isSmall ? mostDigits(readNumbers(layout, window)) : String(layout.pieceCount).length;
  const lastDigits = (end: bigint): number => (axes ? String(end - 1n + BigInt(board.base)).length : 0);
  const needed = Math.max(digits, lastDigits(window.col + window.cols));
  // Numbers get a space on each side while the board fits a narrow terminal.
  const cellWidth = Math.max(3, window.cols * BigInt(needed + 3) < 80n ? needed + 2 : needed);
  const marginWidth = axes ? lastDigits(window.row + window.rows) + 1 : 0;
  return { digits, cellWidth, marginWidth, lineWidth: BigInt(marginWidth + 1) + window.cols * BigInt(cellWidth + 1) };
}

export function* writeOutlines(
  tiling: Tiling,
  view: View,
  glyphs: Glyphs,
  onProgress?: OnProgress,
): Generator<Uint8Array> {
  const { window } = view;
  const base = BigInt(tiling.board.base);
  const { cellWidth, marginWidth, digits } = measure(tiling, view);
  const out = new ByteWriter();
  const writer = new LineWriter(out, glyphs, cellWidth, digits);
  const readBand = bandReader(tiling, view, glyphs.colored && view.color !== 'mono', digits > 0);
  prepareDigits(Number(tiling.layout.pieceCount));

  if (view.axes) {
    out.write(' '.repeat(marginWidth));
    for (let col = window.col; col < window.col + window.cols; col++) {
      const label = String(col + base).padStart(
        1 + Math.ceil((cellWidth + Math.max(digits, String(col + base).length)) / 2),
      );
      out.write(col + 1n < window.col + window.cols ? label.padEnd(cellWidth + 1) : `${label}\n`);
      if (out.isFull) yield out.take();
    }
  }

  function* line(part: Window, band: Band, row: number, isEdge: boolean): Generator<Uint8Array> {
    const cols = band.stride - 2;
    if (marginWidth > 0 && part.col === window.col)
      out.write((isEdge ? '' : `${part.row + BigInt(row) + base} `).padStart(marginWidth));
    for (let col = 0; col < cols; col += STRETCH) {
      writer.draw(band, row, col, Math.min(cols, col + STRETCH), isEdge);
      if (out.isFull) yield out.take();
    }
    if (part.col + part.cols === window.col + window.cols) writer.endLine(band, row, isEdge);
  }

  const bottom = window.row + window.rows;
  if (bandSize(window).cols === window.cols) {
    for (const part of bandsOf(window)) {
      const [band, rows] = [readBand(part), Number(part.rows)];
      for (let row = 0; row < rows; row++) {
        yield* line(part, band, row, true);
        yield* line(part, band, row, false);
      }
      if (part.row + part.rows === bottom) yield* line(part, band, rows, true);
      onProgress?.(Number(part.row + part.rows - window.row) / Number(window.rows));
    }
  } else {
    // A row too long to hold is read once for each of its lines.
    for (let index = 0n; index <= 2n * window.rows; index++) {
      const row = min(window.row + index / 2n, bottom - 1n);
      for (const part of bandsOf({ ...window, row, rows: 1n })) {
        yield* line(part, readBand(part), index === 2n * window.rows ? 1 : 0, index % 2n === 0n);
      }
      onProgress?.(Number(index) / Number(2n * window.rows));
    }
  }
  yield out.take();
}

function bandReader(tiling: Tiling, view: View, colored: boolean, labelled: boolean): (part: Window) => Band {
  const room = Number(areaOf(grown({ ...view.window, ...bandSize(view.window) })));
  const [cellBuffer, numberBuffer] = [new Int32Array(room), new Int32Array(room)];
  /** The tones of the two rows that the next band shares with the last. */
  let seed: Uint8Array | undefined;
  return (part) => {
    const cells = readSurroundings(tiling, part, view, cellBuffer);
    const numbers = labelled ? readNumbers(tiling.layout, part, {}, numberBuffer) : undefined;
    const [rows, stride] = [Number(part.rows), Number(part.cols) + 2];
    if (!colored) return { cells, stride, numbers };
    const marks = cells.map((cell) => Math.max(0, cell));
    const toneAt = tonesOf(
      tiling.board,
      grown(part),
      marks,
      view.color,
      part.cols === view.window.cols ? seed : undefined,
    );
    seed = Uint8Array.from(
      marks.subarray(rows * stride),
      (mark, i) => mark && 1 + toneAt(mark, rows + Math.floor(i / stride), i % stride),
    );
    return { cells, stride, numbers, toneAt };
  };
}
