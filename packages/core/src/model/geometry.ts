/** Rows and columns are bigints because a side can reach 2^128. */
export type Cell = readonly [row: bigint, col: bigint];

/** A rectangle of cells, counted from 0. */
export interface Window {
  readonly row: bigint;
  readonly col: bigint;
  readonly rows: bigint;
  readonly cols: bigint;
}

/** A quarter of a square: bit 1 is set in the bottom half and bit 0 in the right half. */
export type Quadrant = 0 | 1 | 2 | 3;
export const QUADRANTS: readonly Quadrant[] = [0, 1, 2, 3];
export const QUADRANT_NAMES = ['tl', 'tr', 'bl', 'br'] as const;
export type QuadrantName = (typeof QUADRANT_NAMES)[number];

export const opposite = (quadrant: Quadrant): Quadrant => (3 - quadrant) as Quadrant;

export const areaOf = ({ rows, cols }: Pick<Window, 'rows' | 'cols'>): bigint => rows * cols;

export const contains = (window: Window, row: bigint, col: bigint): boolean =>
  row >= window.row && col >= window.col && row < window.row + window.rows && col < window.col + window.cols;

export const min = (a: bigint, b: bigint): bigint => (a < b ? a : b);
export const max = (a: bigint, b: bigint): bigint => (a > b ? a : b);

/** The cells in both windows; `rows` or `cols` is not positive when there are none. */
export function intersect(a: Window, b: Window): Window {
  const row = max(a.row, b.row);
  const col = max(a.col, b.col);
  return {
    row,
    col,
    rows: min(a.row + a.rows, b.row + b.rows) - row,
    cols: min(a.col + a.cols, b.col + b.cols) - col,
  };
}

export const isPowerOfTwo = (value: bigint): boolean => (value & (value - 1n)) === 0n;

/** The floor of the base-2 logarithm. */
export const log2 = (value: bigint): number => value.toString(2).length - 1;

/** A length as people write it: `8`, `1000` or `2^40`. */
export function formatLength(length: bigint | number): string {
  const value = BigInt(length);
  return value > 65536n && isPowerOfTwo(value) ? `2^${log2(value)}` : String(value);
}

export const formatSize = ({ rows, cols }: Pick<Window, 'rows' | 'cols'>): string =>
  `${formatLength(rows)}x${formatLength(cols)}`;

/** A cell as its user counts it: `2,5`. */
export const formatCell = ([row, col]: Cell, base: number): string => `${row + BigInt(base)},${col + BigInt(base)}`;

/** The cell at a row-major index, counted from `base`. */
export const cellAt = (index: number, cols: number, base = 0): Cell => [
  BigInt(Math.floor(index / cols) + base),
  BigInt((index % cols) + base),
];

export const isSameCell = (a: Cell, b: Cell | undefined): boolean => a[0] === b?.[0] && a[1] === b[1];
