import { type Cell, QUADRANTS, type Quadrant } from '../model/geometry';
import { FREE, type Grid } from '../model/grid';
import { cornersOf, markCorner, markElbow, type Position } from '../model/layout';

/** A piece on a `Playfield`: four times the top-left cell of its box, plus its elbow. */
export type PieceId = number;

/** The free cells of a board, for trying pieces quickly. A closed border spares every bounds check. */
export class Playfield {
  readonly free: Uint8Array;
  /** How far away the cells are whose choice of pieces a covered cell can change. */
  readonly toNeighbours: readonly number[];
  readonly stride: number;
  /** At `3 * elbow` and the next two: how far a piece's cells are from the top-left of its box. */
  private readonly toCells: Int32Array;
  /** Added to four times a cell, the twelve pieces that cover it. */
  private readonly toPieces: Int32Array;

  constructor(private readonly grid: Grid) {
    const stride = grid.cols + 1;
    this.stride = stride;
    this.free = new Uint8Array((grid.rows + 2) * stride + 1);
    grid.cells.forEach((entry, index) => {
      this.free[this.cellAt(index)] = Number(entry === FREE);
    });
    this.toNeighbours = [-1, 1, -stride, stride, -stride - 1, -stride + 1, stride - 1, stride + 1];
    this.toCells = Int32Array.from(QUADRANTS.flatMap(cornersOf), (corner) => this.toCorner(corner));
    this.toPieces = this.toCells.map((offset, part) => Math.floor(part / 3) - 4 * offset);
  }

  freeCells(): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.free.length; cell++) if (this.free[cell]) cells.push(cell);
    return cells;
  }

  cellsOf(piece: PieceId): number[] {
    const { toCells } = this;
    const box = piece >> 2;
    const start = 3 * (piece & 3);
    return [box + toCells[start], box + toCells[start + 1], box + toCells[start + 2]];
  }

  /** The pieces that could cover a free cell now. */
  piecesOver(cell: number): PieceId[] {
    const pieces: PieceId[] = [];
    for (let i = 0; i < 12; i++) if (this.fits(4 * cell + this.toPieces[i])) pieces.push(4 * cell + this.toPieces[i]);
    return pieces;
  }

  /** Whether a cell is free, and yet no piece fits on it. */
  isStranded(cell: number): boolean {
    if (!this.free[cell]) return false;
    for (let i = 0; i < 12; i++) if (this.fits(4 * cell + this.toPieces[i])) return false;
    return true;
  }

  /** The free cells that touch a piece, at a side or a corner. A cell may come twice. */
  cellsAround(piece: PieceId): number[] {
    const around: number[] = [];
    for (const cell of this.cellsOf(piece)) {
      for (const step of this.toNeighbours) if (this.free[cell + step]) around.push(cell + step);
    }
    return around;
  }

  put(piece: PieceId): void {
    for (const cell of this.cellsOf(piece)) this.free[cell] = 0;
  }

  lift(piece: PieceId): void {
    for (const cell of this.cellsOf(piece)) this.free[cell] = 1;
  }

  /** The pieces that a grid of marks shows, in reading order of their elbows. */
  piecesIn(marks: Uint8Array): PieceId[] {
    const pieces: PieceId[] = [];
    marks.forEach((mark, index) => {
      const elbow = markElbow(mark);
      if (mark !== 0 && markCorner(mark) === elbow)
        pieces.push(4 * (this.cellAt(index) - this.toCorner(elbow)) + elbow);
    });
    return pieces;
  }

  /** The cell here for a row-major index of the board. */
  cellAt(index: number): number {
    return index + Math.floor(index / this.grid.cols) + this.stride + 1;
  }

  /** In steps along rows and columns. */
  distance(from: number, to: number): number {
    const { stride } = this;
    return Math.abs(Math.floor(from / stride) - Math.floor(to / stride)) + Math.abs((from % stride) - (to % stride));
  }

  onBoard(cell: number): Cell {
    return [BigInt(Math.floor(cell / this.stride) - 1), BigInt((cell % this.stride) - 1)];
  }

  positionOf(piece: PieceId): Position {
    const [row, col] = this.onBoard(piece >> 2);
    return { row, col, elbow: (piece & 3) as Quadrant };
  }

  private fits(piece: PieceId): boolean {
    const { free, toCells } = this;
    const box = piece >> 2;
    const start = 3 * (piece & 3);
    return (free[box + toCells[start]] & free[box + toCells[start + 1]] & free[box + toCells[start + 2]]) === 1;
  }

  private toCorner(corner: Quadrant): number {
    return (corner >> 1) * this.stride + (corner & 1);
  }
}
