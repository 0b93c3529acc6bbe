import { type Board, badInput, type Limits, markCorner, markElbow, type Placement, text } from '@tromino/core';
import { type CheckOptions, check } from './check';

/** A whole or partial tiling, as it was printed. */
export interface PrintedTiling {
  readonly board: Board;
  /** Its whole pieces, in the order of their labels, numbered from 1. */
  readonly pieces: readonly Placement[];
}

/** Reads a tiling without judging it: cells may be left empty. Throws if there is no board, or a piece is no L. */
export function readTiling(
  output: string,
  options: Omit<CheckOptions, 'judge' | 'input'> = {},
  limits?: Limits,
): PrintedTiling {
  const { grid, faults } = check(output, options, limits);
  const fault = faults.find(({ kind }) => kind !== 'uncovered');
  if (!grid || fault) throw badInput(text((fault ?? faults[0]).message, (fault ?? faults[0]).message));
  const { board, labels, marks } = grid;
  const cols = Number(board.cols);
  const elbows = [...marks.keys()].filter((cell) => marks[cell] && markCorner(marks[cell]) === markElbow(marks[cell]));
  const pieces = elbows
    .sort((a, b) => labels[a] - labels[b])
    .map((cell, index): Placement => {
      const elbow = markElbow(marks[cell]);
      const row = BigInt(Math.floor(cell / cols) - (elbow >> 1));
      const col = BigInt((cell % cols) - (elbow & 1));
      return { number: BigInt(index + 1), row, col, elbow, level: 0 };
    });
  return { board, pieces };
}
