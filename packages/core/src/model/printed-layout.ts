import { countWhile } from './count-while';
import type { Window } from './geometry';
import { elbowOf, type Layout, type Placement } from './layout';
import { copyWindow } from './listed-layout';
import { type Printed, printedPiece } from './printed';

/** A whole tiling that is looked up in the grids of the file that it came from. */
export class PrintedLayout implements Layout {
  readonly pieceCount: bigint;
  readonly isPrinted = true;
  readonly recursion: Layout['recursion'];

  /** `square` is the divide-and-conquer tiling, if it has the same pieces. It lends its levels. */
  constructor(
    private readonly printed: Printed,
    private readonly square?: Layout,
  ) {
    this.pieceCount = BigInt(printed.elbows.length);
    this.recursion = square?.recursion;
  }

  numberAt(nth: bigint): bigint {
    const { numbers, elbows } = this.printed;
    return BigInt(numbers[elbows[Number(nth) - 1]] ?? 0);
  }

  placementAt(row: bigint, col: bigint): Placement | undefined {
    const number = this.printed.numbers[Number(row * this.printed.board.cols + col)];
    return number === 0 ? undefined : this.placement(BigInt(number));
  }

  placement(number: bigint): Placement {
    const { numbers, elbows } = this.printed;
    const piece = printedPiece(this.printed, elbows[countWhile(elbows, (cell) => numbers[cell] < number)]);
    return { ...piece, level: this.square?.placementAt(...elbowOf(piece))?.level ?? 0 };
  }

  fillNumbers(window: Window, into: Int32Array): void {
    copyWindow(this.printed.numbers, Number(this.printed.board.cols), window, into);
  }

  fillMarks(window: Window, into: Int32Array): void {
    if (this.square) this.square.fillMarks(window, into);
    else copyWindow(this.printed.marks, Number(this.printed.board.cols), window, into);
  }
}
