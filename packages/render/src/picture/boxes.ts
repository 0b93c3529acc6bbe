import { markCorner, markElbow, type Window } from '@tromino/core';
import type { ToneAt } from './tones';

/** Leaves this wide paint quickly and keep the file small. */
export const LEAF = 16;

const summary = /* @__PURE__ */ Array.from({ length: 4 * (LEAF - 1) }, () => 0);

/**
 * One byte for each piece that touches a window, at the top-left of its box: 1 + elbow + 4 × tone.
 * Rows and columns are counted from the window's corner, and start at -1, where a cut piece's box can.
 */
export class Boxes {
  readonly rows: number;
  readonly cols: number;
  private readonly codes: Uint8Array;
  private readonly words: DataView;
  private readonly stride: number;
  /** The index of row 0, column 0. Rows are padded to whole leaves of the board. */
  private readonly origin: number;

  constructor(window: Window, marks: Int32Array, toneAt: ToneAt) {
    const rows = Number(window.rows);
    const cols = Number(window.cols);
    const padding = 1 + Number((window.col - 1n) & BigInt(LEAF - 1));
    const stride = (padding + cols + LEAF - 1) & -LEAF;
    const codes = new Uint8Array((rows + 1) * stride);
    const origin = stride + padding;
    for (let row = 0; row < rows; row++) {
      // A piece has a cell in both columns of its box, so every other column finds it, unless an edge row cuts it.
      const skip = row === 0 || row === rows - 1 ? 1 : 2;
      for (let col = 0; col < cols; col += col + 2 === cols ? 1 : skip) {
        const mark = marks[row * cols + col];
        const corner = markCorner(mark);
        const box = origin + (row - (corner >> 1)) * stride + col - (corner & 1);
        if (mark !== 0) codes[box] = 1 + markElbow(mark) + 4 * toneAt(mark, row, col);
      }
    }
    this.rows = rows;
    this.cols = cols;
    this.codes = codes;
    this.words = new DataView(codes.buffer);
    this.stride = stride;
    this.origin = origin;
  }

  /** Appends `code, row, col` for each box in a rectangle, with rows and columns counted from `top`, `left`. */
  collect(top: number, left: number, row: number, col: number, rows: number, cols: number, found: number[]): number[] {
    const { codes } = this;
    const endRow = Math.min(row + rows, this.rows - top);
    const endCol = Math.min(col + cols, this.cols - left);
    for (let r = Math.max(row, -1 - top); r < endRow; r++) {
      const start = this.origin + (top + r) * this.stride + left;
      for (let c = Math.max(col, -1 - left); c < endCol; c++) {
        if (codes[start + c] !== 0) found.push(codes[start + c], r, c);
      }
    }
    return found;
  }

  /** The boxes that lie wholly in one leaf, packed four to a number. It is valid only until the next call. */
  summarise(top: number, left: number): number[] {
    const { words, stride } = this;
    const first = Math.max(0, -1 - top);
    const end = Math.min(LEAF - 1, this.rows - top);
    if (end - first < LEAF - 1) summary.fill(0);
    for (let r = first, at = this.origin + (top + r) * stride + left; r < end; r++, at += stride) {
      summary[4 * r] = words.getInt32(at, true);
      summary[4 * r + 1] = words.getInt32(at + 4, true);
      summary[4 * r + 2] = words.getInt32(at + 8, true);
      summary[4 * r + 3] = words.getInt32(at + 12, true) & 0xffffff;
    }
    return summary;
  }
}
