import type { Board } from '@tromino/core';
import { forEachGroup, linksOf } from '../model/groups';
import { labelText, markTestOf } from '../model/labels';
import { type CheckedGrid, type CheckReport, FAULTY } from '../model/report';
import { Specimen } from './specimen';
import { isWrongStep, stepsOf } from './steps';
import { RIGHT_CODE, TEXTBOOK_STYLE } from './textbook';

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

/** Undefined if no board was read, or it has more than `mostCells` cells. */
export function replayOf({ grid, firstWrongCall: call }: CheckReport, mostCells = MOST_CELLS): Replay | undefined {
  if (!grid || grid.labels.length > mostCells) return undefined;
  const { board, program, states } = grid;
  const cols = Number(board.cols);
  const indexOf = ([row, col]: readonly bigint[], base = 0): number => (Number(row) - base) * cols + Number(col) - base;
  const replay = (steps: ReplayStep[], isFirstWrong: (step: ReplayStep) => boolean): Replay => {
    const firstWrong = steps.findIndex(isFirstWrong);
    return { board, steps, firstWrong: firstWrong < 0 ? undefined : firstWrong };
  };
  if (!call) return replay(printedSteps(grid), ({ cells }) => states[cells[0]] === FAULTY);

  const specimen = new Specimen(grid, indexOf(board.holes[0]));
  if (program) return replay(simulatedSteps(grid, specimen), isWrongStep);
  const blamed = call.piece.map((cell) => indexOf(cell, board.base));
  return replay(matchedSteps(grid, specimen), ({ rightCells }) => rightCells.includes(blamed[0]));
}

/** The writes of the program that reproduces the board, those that were later overwritten too. */
function simulatedSteps({ program, words }: CheckedGrid, specimen: Specimen): ReplayStep[] {
  const steps = program ? stepsOf(program, specimen.simulator) : [];
  const labels = new Map(specimen.labelsByNumber());
  return steps.map(({ number = 0, cells, rightCells }) => {
    const label = labels.get(number);
    return { label: label === undefined ? '' : labelText(label, words), cells, rightCells };
  });
}

/** Each group of touching cells with one label, by rising label. A whole piece stands for itself. */
function printedSteps(grid: CheckedGrid): ReplayStep[] {
  const { board, labels, words, marks, states } = grid;
  const cols = Number(board.cols);
  const isMark = markTestOf(grid);
  const isPlaced = (cell: number): boolean => marks[cell] !== 0 || (states[cell] !== 0 && !isMark(labels[cell]));
  const groups: number[][] = [];
  forEachGroup(linksOf(labels, cols), cols, isPlaced, (cells, count) => {
    groups.push([...cells.slice(0, count).sort()].filter(isPlaced));
  });
  return groups
    .sort((a, b) => labels[a[0]] - labels[b[0]])
    .map((cells) => ({ label: labelText(labels[cells[0]], words), cells, rightCells: marks[cells[0]] ? cells : [] }));
}

/** With no cause known, each right piece is paired with the printed group that shares most of its cells. */
function matchedSteps(grid: CheckedGrid, specimen: Specimen): ReplayStep[] {
  const printed = printedSteps(grid);
  const printedAt = new Map(printed.flatMap((step) => step.cells.map((cell) => [cell, step] as const)));
  const style = { ...TEXTBOOK_STYLE, order: specimen.likelyOrder() };
  const unpaired = new Set(printed);
  const paired = stepsOf({ code: RIGHT_CODE, style }, specimen.simulator).map(({ rightCells }): ReplayStep => {
    const near = rightCells.map((cell) => printedAt.get(cell));
    const step = near.find((each, index) => each && near.slice(0, index).some((other) => other?.label === each.label));
    return step && unpaired.delete(step) ? { ...step, rightCells } : { label: '', cells: [], rightCells };
  });
  // A stray cell belongs with the piece of the same label.
  const byLabel = new Map(paired.map((step, index) => [step.label, index]));
  for (const { label, cells } of unpaired) {
    const index = byLabel.get(label);
    if (index === undefined) paired.push({ label, cells, rightCells: [] });
    else paired[index] = { ...paired[index], cells: [...paired[index].cells, ...cells].sort((a, b) => a - b) };
  }
  // Where every piece has a label to go by, that is the program's own order.
  const rankOf = ({ cells }: ReplayStep): number => grid.labels[cells[0]];
  return paired.every(({ cells }) => cells.length > 0) ? paired.sort((a, b) => rankOf(a) - rankOf(b)) : paired;
}
