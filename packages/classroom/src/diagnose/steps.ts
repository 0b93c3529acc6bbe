import { type Board, type Quadrant, quadrantBoard, rootOf, type SubBoard } from '@tromino/core';
import type { Program } from '../model/program';
import type { Simulator } from './simulator';
import { RIGHT_CODE } from './textbook';

/** What one call of a program writes, beside what it should. Cells are row-major indexes, in rising order. */
export interface Step {
  /** The call's place in the tree of calls, as the simulator counts. */
  readonly path: number;
  /** Undefined for a call that is never made. */
  readonly number?: number;
  readonly cells: readonly number[];
  readonly rightCells: readonly number[];
}

/** The calls of a run by their paths, in the order of their numbers. */
function placementsOf(program: Program, simulator: Simulator): Map<number, { number: number; cells: number[] }> {
  const numbers = new Map<number, number>();
  const cells: number[][] = [];
  simulator.run(program, {
    numbered: (path, number) => numbers.set(path, number),
    wrote(cell, number) {
      cells[number] ??= [];
      if (!cells[number].includes(cell)) cells[number].push(cell);
      return true;
    },
  });
  return new Map(
    [...numbers].map(([path, number]) => [path, { number, cells: cells[number]?.sort((a, b) => a - b) ?? [] }]),
  );
}

/** Every call of the right program, in this program's order. The simulator is left with this program's board. */
export function stepsOf(program: Program, simulator: Simulator): Step[] {
  // Filling the empty cells comes to the same as this, and needs no cell to be written first.
  const base = program.style.base === 'side-1' ? 'side-1' : 'all-but-hole';
  const right = placementsOf({ code: RIGHT_CODE, style: { ...program.style, base } }, simulator);
  const own = placementsOf(program, simulator);
  return [...right].map(([path, { cells: rightCells }]) => ({ path, cells: [], ...own.get(path), rightCells }));
}

export const isWrongStep = ({ cells, rightCells }: Pick<Step, 'cells' | 'rightCells'>): boolean =>
  cells.join() !== rightCells.join();

/** The sub-board that a right program gives to the call at `path`. */
export function callAt(board: Board, path: number): SubBoard {
  if (path === 0) return rootOf(board);
  return quadrantBoard(callAt(board, (path - 1) >> 2), ((path - 1) & 3) as Quadrant);
}
