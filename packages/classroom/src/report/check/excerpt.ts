import type { Text, Window } from '@tromino/core';
import { CHECK_MESSAGES, type CheckedGrid, FAULTY, labelText, UNCLEAR } from '../../check';

/** The part of a checked board that is shown: all of it, or the cells round its first fault. Arrays are row-major. */
export interface Excerpt {
  readonly window: Window;
  readonly rows: number;
  readonly cols: number;
  /** Short, and free of controls. */
  readonly texts: readonly string[];
  readonly marks: Int32Array;
  readonly states: Uint8Array;
  /** 1 on a hole or a wall. */
  readonly closed: Uint8Array;
  /** Says which part this is, unless it is the whole. */
  readonly note?: Text;
}

const LONGEST_LABEL = 9;

function shortened(label: string): string {
  const letters = [...label.slice(0, 2 * LONGEST_LABEL + 2).replace(/[\p{C}\p{M}]/gu, '?')];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}~` : letters.join('');
}

export function excerptOf(grid: CheckedGrid, mostRows: number, mostCols: number): Excerpt {
  const { board, labels, words, marks, states } = grid;
  const [height, width] = [Number(board.rows), Number(board.cols)];
  const [rows, cols] = [Math.min(height, mostRows), Math.min(width, mostCols)];
  const focus = [FAULTY, UNCLEAR].map((state) => states.indexOf(state)).find((cell) => cell >= 0) ?? 0;
  const startFor = (middle: number, length: number, whole: number): number =>
    Math.max(0, Math.min(whole - length, middle - (length >> 1)));
  const [top, left] = [startFor(Math.floor(focus / width), rows, height), startFor(focus % width, cols, width)];
  const cells = Array.from({ length: rows * cols }, (_, i) => (top + Math.floor(i / cols)) * width + left + (i % cols));
  const holes = new Set(board.holes.map(([row, col]) => Number(row) * width + Number(col)));
  const [firstRow, firstCol] = [top + board.base, left + board.base];
  return {
    window: { row: BigInt(top), col: BigInt(left), rows: BigInt(rows), cols: BigInt(cols) },
    rows,
    cols,
    texts: cells.map((cell) => shortened(labelText(labels[cell], words))),
    marks: Int32Array.from(cells, (cell) => marks[cell]),
    states: Uint8Array.from(cells, (cell) => states[cell]),
    closed: Uint8Array.from(cells, (cell) => Number(holes.has(cell) || board.mask?.[cell] === 0)),
    note:
      cells.length < labels.length
        ? CHECK_MESSAGES.partShown(firstRow, firstRow + rows - 1, firstCol, firstCol + cols - 1)
        : undefined,
  };
}
