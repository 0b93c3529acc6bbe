import { type Board, openCells } from '@tromino/core';

/** Past this side, cells are too small to paint, and a map is edited as text. */
export const MOST_SIDE = 40;

export const fitsTheEditor = ({ rows, cols }: Board): boolean => rows <= MOST_SIDE && cols <= MOST_SIDE;

/** A map with these rows and columns, on one line as a URL holds it. */
export function drawing(rows: number, cols: number, isOpen: (row: number, col: number) => boolean): string {
  const line = (row: number): string =>
    Array.from({ length: cols }, (_, col) => (isOpen(row, col) ? '.' : '#')).join('');
  return Array.from({ length: rows }, (_, row) => line(row)).join('/');
}

/** Where the editor starts: the same cells as the board, or a blank sheet. */
export function drawingFor(board: Board | undefined): string {
  if (!board || !fitsTheEditor(board)) return drawing(12, 12, () => true);
  const [open, cols] = [openCells(board), Number(board.cols)];
  return drawing(Number(board.rows), cols, (row, col) => open[row * cols + col] === 1);
}
