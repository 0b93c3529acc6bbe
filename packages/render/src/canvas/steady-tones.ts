import {
  areaOf,
  type Board,
  intersect,
  type Layout,
  LIMITS,
  markCorner,
  markElbow,
  readMarks,
  type Window,
  wholeOf,
} from '@tromino/core';
import { contrastTones, type ToneAt } from '../picture/tones';

/** Large boards are coloured in squares of this side, a power of two. A cell further off than `REACH` cannot change a colour. */
const SQUARE = 4;
const REACH = 24n;
/** Cells of no colour round the ones that were read, so that every neighbour of a piece can be looked up. */
const BORDER = 2;

/** Looks up the cells of a window in tones that are counted from 1, and cover an area that holds the window. */
export function lookUpTones(tones: Uint8Array, area: Window, window: Window): ToneAt {
  const stride = Number(area.cols);
  const start = Number((window.row - area.row) * area.cols + window.col - area.col);
  return (_mark, row, col) => tones[start + row * stride + col] - 1;
}

/** `contrast` colours that stay the same as the view moves. Only a large board of bricks is not coloured all at once. */
export function steadyContrast(board: Board, layout: Layout): (window: Window) => ToneAt {
  const whole = wholeOf(board);
  let tones: Uint8Array | undefined;
  return (window) => {
    if (!layout.zones || areaOf(board) <= LIMITS.detailCells) {
      tones ??= contrastTones(readMarks(layout, whole), Number(board.cols));
      return lookUpTones(tones, whole, window);
    }
    const read = intersect(whole, surroundingsOf(window));
    const border = BigInt(BORDER);
    const bordered = { ...read, row: read.row - border, col: read.col - border, cols: read.cols + 2n * border };
    return lookUpTones(tonesBySquare(readMarks(layout, read), Number(read.cols)), bordered, window);
  };
}

/** `contrast` tones for a game: a piece keeps its tone for as long as it stays down. */
export function tonesAfter(
  before: { readonly marks: Uint8Array; readonly tones: Uint8Array } | undefined,
  marks: Uint8Array,
  cols: number,
): Uint8Array {
  const isOneMoveOn = before?.marks.length === marks.length && marks.every(agreesWith(before.marks));
  const kept = isOneMoveOn ? before.tones.map((tone, at) => (marks[at] ? tone : 0)) : undefined;
  return contrastTones(Int32Array.from(marks), cols, kept);
}

const agreesWith = (others: Uint8Array) => (mark: number, at: number) => !mark || !others[at] || mark === others[at];

/** It starts where the pattern of squares does. */
function surroundingsOf({ row, col, rows, cols }: Window): Window {
  const period = BigInt(2 * SQUARE);
  const up = REACH + (row % period);
  const back = REACH + (col % period);
  return { row: row - up, col: col - back, rows: up + rows + REACH, cols: back + cols + REACH };
}

/*
 * Colours fixed squares of the board in four rounds; a piece goes with the square that holds its elbow. The pieces of
 * two squares in one round never touch, so a colour depends on a chain of at most four squares, wherever reading began.
 *
 *     0 1 0 1
 *     2 3 2 3
 */
function tonesBySquare(marks: Int32Array, cols: number): Uint8Array {
  const rows = marks.length / cols;
  const stride = cols + 2 * BORDER;
  const tones = new Uint8Array((rows + 2 * BORDER) * stride);
  for (let round = 0; round < 4; round++) {
    for (let row = (round >> 1) * SQUARE; row < rows; row = nextInRound(row)) {
      for (let col = (round & 1) * SQUARE; col < cols; col = nextInRound(col)) {
        const mark = marks[row * cols + col];
        const orientation = markElbow(mark);
        if (mark === 0 || markCorner(mark) !== orientation) continue;
        const elbow = (row + BORDER) * stride + col + BORDER;
        colourPiece(tones, elbow, orientation & 1 ? -1 : 1, orientation & 2 ? -stride : stride);
      }
    }
  }
  return tones;
}

/** The next row or column of this round: at the end of a square, it skips the square beside it. */
const nextInRound = (place: number): number => place + (((place + 1) & (SQUARE - 1)) === 0 ? SQUARE + 1 : 1);

/** Gives a piece the lowest tone that none of its seven neighbours has. `across` and `down` lead from its elbow to its arms. */
function colourPiece(tones: Uint8Array, elbow: number, across: number, down: number): void {
  const taken =
    1 |
    (1 << tones[elbow - across]) |
    (1 << tones[elbow - down]) |
    (1 << tones[elbow + across - down]) |
    (1 << tones[elbow + down - across]) |
    (1 << tones[elbow + across + down]) |
    (1 << tones[elbow + 2 * across]) |
    (1 << tones[elbow + 2 * down]);
  const lowestFree = 31 - Math.clz32(~taken & (taken + 1));
  tones[elbow] = lowestFree;
  tones[elbow + across] = lowestFree;
  tones[elbow + down] = lowestFree;
}
