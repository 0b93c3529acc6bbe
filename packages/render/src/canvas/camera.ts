import { type Cell, max, min, type Window } from '@tromino/core';
import { type Box, middleOf, type Point } from './box';

/** Places on the board are bigints with this many bits of fraction, so they are exact at any depth. */
const FINE = 20n;
const FINE_STEPS = 2 ** 20;

/** Which part of a board a box shows. Only distances from the middle of the box ever become floats. */
export class Camera {
  constructor(
    readonly box: Box,
    /** The place at the middle of the box, in fine steps. */
    readonly row: bigint,
    readonly col: bigint,
    /** Pixels a cell. */
    readonly scale: number,
  ) {}

  /** Shows a whole window, centred. */
  static on(box: Box, { row, col, rows, cols }: Window): Camera {
    const fitting = Math.min(box.width / Number(cols), box.height / Number(rows));
    // Cells of a few pixels look even only when all are the same whole size.
    const scale = fitting > 4 && fitting < 18 ? Math.floor(fitting) : fitting;
    return new Camera(box, (2n * row + rows) << (FINE - 1n), (2n * col + cols) << (FINE - 1n), scale);
  }

  /** The top-left corner of a cell. */
  pointOf(row: bigint, col: bigint): Point {
    return this.#project(row << FINE, col << FINE);
  }

  /** Where the middle of another camera's box lies in this one. */
  locate(other: Camera): Point {
    return this.#project(other.row, other.col);
  }

  /** Edges far outside the box are drawn in, since a canvas cannot hold their coordinates. */
  boxOf({ row, col, rows, cols }: Window): Box {
    const near = (value: number): number => Math.max(-1e4, Math.min(1e4, value));
    const from = this.pointOf(row, col);
    const to = this.pointOf(row + rows, col + cols);
    const x = near(from.x);
    const y = near(from.y);
    return { x, y, width: near(to.x) - x, height: near(to.y) - y };
  }

  /** It may be off the board. */
  cellAt(point: Point): Cell {
    const [down, across] = this.#reach(point, this.scale);
    return [(this.row + down) >> FINE, (this.col + across) >> FINE];
  }

  /** Every cell that touches the box. */
  get window(): Window {
    const { x, y, width, height } = this.box;
    const [row, col] = this.cellAt(this.box);
    const [lastRow, lastCol] = this.cellAt({ x: x + width, y: y + height });
    return { row, col, rows: lastRow - row + 1n, cols: lastCol - col + 1n };
  }

  /** Brings the place under `from` to `to`, at a new scale. Zooming about one point keeps exactly one place under it. */
  moved(from: Point, to: Point, scale = this.scale): Camera {
    const before = this.#reach(from, this.scale);
    const after = this.#reach(to, scale);
    return new Camera(this.box, this.row + before[0] - after[0], this.col + before[1] - after[1], scale);
  }

  /** Keeps the middle of the box on a board: anywhere on it at a `pull` of 0, and at its centre at 1. */
  within({ rows, cols }: Pick<Window, 'rows' | 'cols'>, pull: number): Camera {
    const hold = (place: bigint, length: bigint): bigint => {
      const margin = BigInt(Math.floor((Number(length) * FINE_STEPS * pull) / 2));
      return max(margin, min(place, (length << FINE) - margin));
    };
    return new Camera(this.box, hold(this.row, rows), hold(this.col, cols), this.scale);
  }

  with(box: Box, scale = this.scale): Camera {
    return new Camera(box, this.row, this.col, scale);
  }

  #project(row: bigint, col: bigint): Point {
    const { x, y } = middleOf(this.box);
    const pixels = this.scale / FINE_STEPS;
    return { x: x + Number(col - this.col) * pixels, y: y + Number(row - this.row) * pixels };
  }

  #reach(point: Point, scale: number): Cell {
    const { x, y } = middleOf(this.box);
    const steps = (pixels: number): bigint => BigInt(Math.round((pixels / scale) * FINE_STEPS));
    return [steps(point.y - y), steps(point.x - x)];
  }
}
