import { areaOf, type Cell, formatCell, formatSize, isPowerOfTwo, type Window } from './geometry';
import { type Lang, plural, type Text, text } from './language';
import { cellsOf, type Position } from './layout';

/** A piece that is already down. Pieces keep their numbers if all have one; else they count from 1. */
export interface PlacedPiece extends Position {
  readonly number?: bigint;
}

/** What is to be covered. It is plain data, so it crosses to and from workers. */
export interface Board {
  readonly rows: bigint;
  readonly cols: bigint;
  /** Counted from 0, in reading order, without repeats. On a map these are the `hole` options, not the `#` cells. */
  readonly holes: readonly Cell[];
  /** Only on a map: row-major, 1 for `.` and 0 for `#`. Holes are not cut from it. */
  readonly mask?: Uint8Array;
  /** In the order given, on the board and apart. Absent when there are none. */
  readonly placed?: readonly PlacedPiece[];
  /** Only on what `remainderOf` gives: the board that messages speak of. */
  readonly standsFor?: Board;
  /** How its user counts rows and columns, and what they read. */
  readonly base: 0 | 1;
  readonly lang: Lang;
}

/** A `size` board that needs exactly one hole and was given none gets the first cell that no placed piece covers. */
export function withDefaultHole(board: Board): Board {
  if (!needsHole(board)) return board;
  const covered = new Set(board.placed?.flatMap(cellsOf).map(([row, col]) => row * board.cols + col));
  let first = 0n;
  while (covered.has(first)) first++;
  return { ...board, holes: [[first / board.cols, first % board.cols]] };
}

export const needsHole = (board: Board): boolean =>
  !board.mask && board.holes.length === 0 && areaOf(board) % 3n === 1n;

export const compareCells = (a: Cell, b: Cell): number => Number(a[0] - b[0] || a[1] - b[1]);

export const wholeOf = ({ rows, cols }: Board): Window => ({ row: 0n, col: 0n, rows, cols });

/** Whether divide and conquer applies: a 2^k square with one hole and no placed pieces. */
export const isDeficientSquare = (board: Board): boolean =>
  !board.mask && !board.placed && board.rows === board.cols && isPowerOfTwo(board.rows) && board.holes.length === 1;

/** 1 for each cell to cover, row-major, under a placed piece too. The board must be small enough to list. */
export function openCells(board: Board): Uint8Array {
  const open = board.mask?.slice() ?? new Uint8Array(Number(areaOf(board))).fill(1);
  for (const [row, col] of board.holes) open[Number(row * board.cols + col)] = 0;
  return open;
}

/** `8x8 board with a hole at 2,5`. */
export function describeBoard(board: Board): Text {
  const { placed, holes } = board.standsFor ?? board;
  const { en, zh } = describeShape(board.standsFor ?? board);
  if (!placed) return text(en, zh);
  return text(
    `${en} ${holes.length > 0 ? 'and' : 'with'} ${plural(placed.length, 'placed piece')}`,
    holes.length > 0 ? `${zh.slice(0, -1)}，已放 ${placed.length} 块骨牌）` : `${zh}（已放 ${placed.length} 块骨牌）`,
  );
}

function describeShape(board: Board): Text {
  const size = formatSize(board);
  const shape = board.mask ? text(`${size} map`, `${size} 地图`) : text(`${size} board`, `${size} 棋盘`);
  const { holes } = board;
  if (holes.length === 0) return shape;
  if (holes.length > 3) return text(`${shape.en} with ${holes.length} holes`, `${shape.zh}（${holes.length} 个缺口）`);
  const where = holes.map((hole) => formatCell(hole, board.base));
  return text(
    `${shape.en} with ${holes.length === 1 ? 'a hole' : 'holes'} at ${where.join('; ')}`,
    `${shape.zh}（缺口在 ${where.join('；')}）`,
  );
}

/** How many cells are neither holes nor left out of a map. */
export function cellsToCover(board: Board): bigint {
  const { mask, holes, cols } = board;
  if (!mask) return areaOf(board) - BigInt(holes.length);
  const holesOnCells = holes.filter(([row, col]) => mask[Number(row * cols + col)]);
  return BigInt(mask.reduce((sum, cell) => sum + cell, 0) - holesOnCells.length);
}
