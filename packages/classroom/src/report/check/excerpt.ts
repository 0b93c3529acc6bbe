import type { Text, Window } from '@tromino/core';
import { CHECK_MESSAGES, labelText } from '../../check';
import { type BoardView, shortened } from './view';

/** The part of a board that is shown: all of it, or the cells round its focus. Arrays are row-major. */
export interface Excerpt {
  readonly window: Window;
  readonly rows: number;
  readonly cols: number;
  /** Short, and free of controls. */
  readonly texts: readonly string[];
  readonly marks: Int32Array;
  readonly looks: Uint8Array;
  /** 1 on a hole or a wall. */
  readonly closed: Uint8Array;
  /** Says which part this is, unless it is the whole. */
  readonly note?: Text;
}

const startFor = (middle: number, length: number, whole: number): number =>
  Math.max(0, Math.min(whole - length, middle - (length >> 1)));

export function excerptOf(view: BoardView, mostRows: number, mostCols: number): Excerpt {
  const { board, labels, words, marks, looks, focus } = view;
  const height = Number(board.rows);
  const width = Number(board.cols);
  const rows = Math.min(height, mostRows);
  const cols = Math.min(width, mostCols);
  const top = startFor(Math.floor(focus / width), rows, height);
  const left = startFor(focus % width, cols, width);
  const cells = Array.from({ length: rows * cols }, (_, i) => (top + Math.floor(i / cols)) * width + left + (i % cols));
  const holes = new Set(board.holes.map(([row, col]) => Number(row) * width + Number(col)));
  const firstRow = top + board.base;
  const firstCol = left + board.base;
  return {
    window: { row: BigInt(top), col: BigInt(left), rows: BigInt(rows), cols: BigInt(cols) },
    rows,
    cols,
    texts: cells.map((cell) => shortened(labelText(labels[cell], words))),
    marks: Int32Array.from(cells, (cell) => marks[cell]),
    looks: Uint8Array.from(cells, (cell) => looks[cell]),
    closed: Uint8Array.from(cells, (cell) => Number(holes.has(cell) || board.mask?.[cell] === 0)),
    note:
      cells.length < labels.length
        ? CHECK_MESSAGES.partShown(firstRow, firstRow + rows - 1, firstCol, firstCol + cols - 1)
        : undefined,
  };
}
