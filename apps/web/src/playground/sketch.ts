import { type Board, formatMap, openCells } from '@tromino/core';

/** Past this side, cells are too small to paint, and a map is edited as text. */
export const MOST_SIDE = 40;

export const fitsTheEditor = ({ rows, cols }: Board): boolean => rows <= MOST_SIDE && cols <= MOST_SIDE;

/** A map with these rows and columns, on one line as a URL holds it. */
export function drawing(rows: number, cols: number, isOpen: (row: number, col: number) => boolean): string {
  const mask = Uint8Array.from({ length: rows * cols }, (_, cell) => +isOpen(Math.floor(cell / cols), cell % cols));
  return formatMap({ rows: BigInt(rows), cols: BigInt(cols), mask }, '/');
}

/** Where the editor starts: the same cells as the board, or a blank sheet. */
export function drawingFor(board: Board | undefined): string {
  const mask = board && fitsTheEditor(board) ? openCells(board) : undefined;
  return formatMap(board && mask?.includes(1) ? { ...board, mask } : { rows: 12n, cols: 12n }, '/');
}
