import { cellAt, type Window } from './geometry';
import { cornersOf, type Layout, markCorner, markElbow, type Placement } from './layout';

/** A tiling that is looked up in a grid of marks. Pieces are numbered in reading order of their first cell. */
export class ListedLayout implements Layout {
  readonly pieceCount: bigint;
  private readonly numbers: Int32Array;
  /** By piece number, the index of the top-left cell of its box. */
  private readonly boxes: number[] = [0];

  constructor(
    private readonly marks: Uint8Array,
    private readonly cols: number,
  ) {
    this.numbers = new Int32Array(marks.length);
    for (let i = 0; i < marks.length; i++) {
      if (marks[i] === 0 || this.numbers[i] !== 0) continue;
      const box = i - markCorner(marks[i]);
      const corners = cornersOf(markElbow(marks[i]));
      for (let part = 0; part < 3; part++) {
        this.numbers[box + (corners[part] >> 1) * cols + (corners[part] & 1)] = this.boxes.length;
      }
      this.boxes.push(box);
    }
    this.pieceCount = BigInt(this.boxes.length - 1);
  }

  placementAt(row: bigint, col: bigint): Placement | undefined {
    const number = this.numbers[Number(row) * this.cols + Number(col)];
    return number === 0 ? undefined : this.placement(BigInt(number));
  }

  placement(number: bigint): Placement {
    const box = this.boxes[Number(number)];
    const first = this.numbers[box] === Number(number) ? box : box + 1;
    const [row, col] = cellAt(box, this.cols);
    return { number, row, col, elbow: markElbow(this.marks[first]), level: 0 };
  }

  fillNumbers(window: Window, into: Int32Array): void {
    copyWindow(this.numbers, this.cols, window, into);
  }

  fillMarks(window: Window, into: Int32Array): void {
    copyWindow(this.marks, this.cols, window, into);
  }
}

/** Copies a window of a row-major grid that is `width` cells wide. */
export function copyWindow(cells: Int32Array | Uint8Array, width: number, window: Window, into: Int32Array): void {
  const rows = Number(window.rows);
  const cols = Number(window.cols);
  const start = Number(window.row) * width + Number(window.col);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) into[row * cols + col] = cells[start + row * width + col];
  }
}
