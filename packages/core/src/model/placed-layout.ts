import type { PlacedPiece } from './board';
import { countWhile } from './count-while';
import { contains, isSameCell, type Window } from './geometry';
import { cellsOf, cornersOf, type Layout, MARK_GIVEN, markOf, type Placement } from './layout';

/** Stands for the rest of a board that is left uncovered. */
export const NO_PIECES: Layout = {
  pieceCount: 0n,
  placementAt: () => undefined,
  placement(number) {
    throw new RangeError(`There is no piece ${number}.`);
  },
  fillNumbers: ({ rows, cols }, into) => into.fill(0, 0, Number(rows * cols)),
  fillMarks: ({ rows, cols }, into) => into.fill(0, 0, Number(rows * cols)),
};

/** Placed pieces, and a tiling of the rest of the board, whose pieces take the numbers that are left. */
export class PlacedLayout implements Layout {
  readonly pieceCount: bigint;
  readonly zones: Layout['zones'];
  private readonly byNumber: readonly Placement[];
  private readonly byRow: readonly Placement[];

  /** `isGiven` says, by index, which placed pieces are marked so that pictures set them apart. */
  constructor(
    placed: readonly PlacedPiece[],
    private readonly rest: Layout,
    isGiven: (index: number) => boolean,
  ) {
    this.pieceCount = BigInt(placed.length) + rest.pieceCount;
    this.zones = rest.zones;
    const keepsNumbers = areNumbersUsable(placed, this.pieceCount);
    const pieces = placed.map(({ row, col, elbow, number = 0n }, index): Placement => {
      const piece = { number: keepsNumbers ? number : BigInt(index + 1), row, col, elbow, level: 0 };
      return isGiven(index) ? { ...piece, given: true } : piece;
    });
    this.byNumber = [...pieces].sort((a, b) => (a.number < b.number ? -1 : 1));
    this.byRow = pieces.sort((a, b) => (a.row < b.row ? -1 : Number(a.row > b.row)));
  }

  numberAt(nth: bigint): bigint {
    const lastOfRest = this.rest.pieceCount && this.freeNumber(this.rest.pieceCount);
    return nth <= lastOfRest ? nth : (this.byNumber.at(Number(nth - this.pieceCount - 1n))?.number ?? 0n);
  }

  placementAt(row: bigint, col: bigint): Placement | undefined {
    const found = this.rest.placementAt(row, col);
    if (found) return { ...found, number: this.freeNumber(found.number) };
    return this.near({ row, col, rows: 1n, cols: 1n }).find((piece) =>
      cellsOf(piece).some((cell) => isSameCell(cell, [row, col])),
    );
  }

  placement(number: bigint): Placement {
    const below = countWhile(this.byNumber, (piece) => piece.number < number);
    if (this.byNumber[below]?.number === number) return this.byNumber[below];
    return { ...this.rest.placement(number - BigInt(below)), number };
  }

  fillNumbers(window: Window, into: Int32Array): void {
    this.rest.fillNumbers(window, into);
    const placed = this.byNumber.length;
    const comeFirst = this.byNumber.at(-1)?.number === BigInt(placed);
    const area = Number(window.rows * window.cols);
    for (let i = 0; i < area; i++) {
      if (into[i] !== 0) into[i] = comeFirst ? into[i] + placed : Number(this.freeNumber(BigInt(into[i])));
    }
    this.overlay(window, into, (piece) => Number(piece.number));
  }

  fillMarks(window: Window, into: Int32Array): void {
    this.rest.fillMarks(window, into);
    this.overlay(
      window,
      into,
      ({ elbow, given }, part) => markOf(elbow, cornersOf(elbow)[part]) + (given ? MARK_GIVEN : 0),
    );
  }

  /** The nth of the numbers that no placed piece has. */
  private freeNumber(nth: bigint): bigint {
    return nth + BigInt(countWhile(this.byNumber, (piece, index) => piece.number - BigInt(index) <= nth));
  }

  /** The placed pieces whose box meets a window. */
  private near({ row, col, rows, cols }: Window): Placement[] {
    const first = countWhile(this.byRow, (piece) => piece.row < row - 1n);
    const end = countWhile(this.byRow, (piece) => piece.row < row + rows);
    return this.byRow.slice(first, end).filter((piece) => piece.col >= col - 1n && piece.col < col + cols);
  }

  private overlay(window: Window, into: Int32Array, entryOf: (piece: Placement, part: number) => number): void {
    for (const piece of this.near(window)) {
      for (const [part, [row, col]] of cellsOf(piece).entries()) {
        if (!contains(window, row, col)) continue;
        into[Number((row - window.row) * window.cols + col - window.col)] = entryOf(piece, part);
      }
    }
  }
}

/** Each number must be its piece's alone, and must not make the numbers of a grid outgrow an Int32. */
function areNumbersUsable(placed: readonly PlacedPiece[], pieceCount: bigint): boolean {
  const isInRange = ({ number = 0n }: PlacedPiece): boolean =>
    number >= 1n && (number <= pieceCount || number < 1n << 31n);
  return placed.every(isInRange) && new Set(placed.map((piece) => piece.number)).size === placed.length;
}
