import { intersect, type Quadrant, type Window } from '../../model/geometry';
import { type Layout, markCorner, markElbow, markOf, type Placement, type Zone } from '../../model/layout';
import { ListedLayout } from '../../model/listed-layout';
import { transpose } from './plan';

/** How many rows repeat. */
export const PERIOD = 6;

/** A tiling of a long strip, as plain data: a short one that stands upright, and the rows of it that repeat. */
export interface Stretched {
  readonly short: Uint8Array;
  readonly width: number;
  /** Whether the board's columns are the rows of `short`. */
  readonly isTurned: boolean;
  /** From top to bottom. The period that starts at `row` comes `extra` more times. */
  readonly repeats: readonly { readonly row: number; readonly extra: bigint }[];
}

/** Rows of the upright board that copy `period` rows of the short tiling, once or over and over. */
interface Band extends Zone {
  readonly shortRow: number;
  readonly period: number;
  /** How many extra periods, and how many pieces, come before it. */
  readonly periodsBefore: bigint;
  readonly piecesBefore: bigint;
}

const mirrored = (quadrant: Quadrant): Quadrant => ((quadrant >> 1) | ((quadrant & 1) << 1)) as Quadrant;

/** Pieces are numbered along the strip, from its top or left end. */
export class StretchedLayout implements Layout {
  readonly pieceCount: bigint;
  readonly zones: readonly Zone[];
  private readonly listed: ListedLayout;
  private readonly numbers: Int32Array;
  private readonly bands: Band[] = [];
  private readonly piecesPerPeriod: bigint;

  constructor(private readonly tiling: Stretched) {
    const { short, width, repeats } = tiling;
    const shortRows = short.length / width;
    const cols = BigInt(width);
    this.listed = new ListedLayout(short, width);
    this.numbers = new Int32Array(short.length);
    this.listed.fillNumbers({ row: 0n, col: 0n, rows: BigInt(shortRows), cols }, this.numbers);
    this.piecesPerPeriod = (BigInt(PERIOD) * cols) / 3n;

    let shortRow = 0;
    let shortPieces = 0;
    let periodsBefore = 0n;
    const addBand = (period: number, extra: bigint): void => {
      this.bands.push({
        kind: extra > 0n ? 'bricks' : 'core',
        row: BigInt(shortRow) + periodsBefore * BigInt(PERIOD),
        col: 0n,
        rows: BigInt(period) * (extra + 1n),
        cols,
        shortRow,
        period,
        periodsBefore,
        piecesBefore: BigInt(shortPieces) + periodsBefore * this.piecesPerPeriod,
      });
      const numbers = this.numbers.subarray(shortRow * width, (shortRow + period) * width);
      for (const number of numbers) shortPieces = Math.max(shortPieces, number);
      shortRow += period;
      periodsBefore += extra;
    };
    for (const { row, extra } of repeats) {
      addBand(row - shortRow, 0n);
      addBand(PERIOD, extra);
    }
    addBand(shortRows - shortRow, 0n);
    this.pieceCount = this.listed.pieceCount + periodsBefore * this.piecesPerPeriod;
    this.zones = this.bands.map(({ kind, row, col, rows }) => ({ kind, ...this.turn({ row, col, rows, cols }) }));
  }

  placementAt(row: bigint, col: bigint): Placement | undefined {
    const cell = this.turn({ row, col, rows: 1n, cols: 1n });
    const band = this.bands.findLast((band) => band.row <= cell.row) as Band;
    const period = BigInt(band.period);
    const down = cell.row - band.row;
    const piece = this.listed.placementAt(BigInt(band.shortRow) + (down % period), cell.col);
    return piece && this.onBoard(piece, band.periodsBefore + down / period);
  }

  placement(number: bigint): Placement {
    const band = this.bands.findLast(({ piecesBefore }) => piecesBefore < number) as Band;
    const within = band.kind === 'core' ? 0n : (number - band.piecesBefore - 1n) / this.piecesPerPeriod;
    const periods = band.periodsBefore + within;
    return this.onBoard(this.listed.placement(number - periods * this.piecesPerPeriod), periods);
  }

  fillNumbers(window: Window, into: Int32Array): void {
    const { numbers } = this;
    const step = Number(this.piecesPerPeriod);
    this.fill(window, into, (cell, periods) => numbers[cell] && numbers[cell] + periods * step);
  }

  fillMarks(window: Window, into: Int32Array): void {
    const { short, isTurned } = this.tiling;
    const turned = (mark: number): number => mark && markOf(mirrored(markElbow(mark)), mirrored(markCorner(mark)));
    this.fill(window, into, (cell) => (isTurned ? turned(short[cell]) : short[cell]));
  }

  private fill(window: Window, into: Int32Array, valueAt: (shortCell: number, periods: number) => number): void {
    const { width, isTurned } = this.tiling;
    const upright = this.turn(window);
    const left = Number(upright.col);
    const cols = Number(upright.cols);
    const rowStep = isTurned ? 1 : cols;
    const colStep = isTurned ? Number(upright.rows) : 1;
    for (const band of this.bands) {
      const shared = intersect(band, upright);
      const skipped = shared.row - band.row;
      const firstPeriod = Number(band.periodsBefore + skipped / BigInt(band.period));
      const phase = Number(skipped % BigInt(band.period));
      const top = Number(shared.row - upright.row);
      for (let down = 0, rows = Number(shared.rows); down < rows; down++) {
        const from = (band.shortRow + ((phase + down) % band.period)) * width + left;
        const periods = firstPeriod + Math.floor((phase + down) / band.period);
        for (let col = 0; col < cols; col++)
          into[(top + down) * rowStep + col * colStep] = valueAt(from + col, periods);
      }
    }
  }

  private onBoard(piece: Placement, periods: bigint): Placement {
    const number = piece.number + periods * this.piecesPerPeriod;
    const row = piece.row + periods * BigInt(PERIOD);
    if (!this.tiling.isTurned) return { ...piece, number, row };
    return { ...piece, number, row: piece.col, col: row, elbow: mirrored(piece.elbow) };
  }

  private turn(window: Window): Window {
    return this.tiling.isTurned ? transpose(window) : window;
  }
}
