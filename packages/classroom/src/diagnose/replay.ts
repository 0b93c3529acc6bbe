import type { Board } from '@tromino/core';
import { labelText } from '../model/labels';
import { type CheckReport, FAULTY } from '../model/report';

/** One placement of a student's program, beside the right one. Cells are row-major indexes. */
export interface ReplayStep {
  /** What the program printed on this piece; empty if none of it is left to see. */
  readonly label: string;
  /** A wrong piece may have any number of cells, and may cover those of an earlier step. */
  readonly cells: readonly number[];
  /** The piece that a right program places at this step; empty if there is none to compare with. */
  readonly rightCells: readonly number[];
}

/** A program's pieces in its own order. */
export interface Replay {
  readonly board: Board;
  readonly steps: readonly ReplayStep[];
  /** The index of the first wrong step; undefined if no step is wrong. */
  readonly firstWrong?: number;
}

const MOST_CELLS = 64 * 64;

/** Undefined if no board was read, or it has more than 4096 cells. */
export function replayOf({ grid }: CheckReport): Replay | undefined {
  if (!grid || grid.labels.length > MOST_CELLS) return undefined;
  const { board, labels, words, marks, states } = grid;
  const steps = [...new Set(labels.filter((label, cell) => marks[cell] || label > 0).sort())].map((label) => {
    const cells = [...labels.keys()].filter((cell) => labels[cell] === label);
    return { label: labelText(label, words), cells, rightCells: marks[cells[0]] ? cells : [] };
  });
  const firstWrong = steps.findIndex(({ cells }) => states[cells[0]] === FAULTY);
  return { board, steps, firstWrong: firstWrong < 0 ? undefined : firstWrong };
}
