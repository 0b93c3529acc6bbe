import { cellAt, sentences } from '@tromino/core';
import {
  CHECK_MESSAGES,
  type CheckedGrid,
  type CheckReport,
  FAULTY,
  labelText,
  type ReplayStep,
  replayOf,
  SOUND,
  UNCLEAR,
} from '../../check';
import { listed } from '../../diagnose/explain';
import { isWrongStep } from '../../diagnose/steps';
import { linksOf, markPieces } from '../../model/groups';
import { BLANK, Labeller } from '../../model/labels';

/* What every form of the report shows, and in what order. */

/** How a cell is shown. The first three are the states of a checked board. */
export const LOOKS = { sound: SOUND, faulty: FAULTY, unclear: UNCLEAR, damaged: 3, missed: 4, wanted: 5 } as const;

export interface BoardView extends Pick<CheckedGrid, 'board' | 'labels' | 'words' | 'marks'> {
  /** A value of LOOKS for each cell. */
  readonly looks: Uint8Array;
  /** The cell to keep in sight when only part of the board is shown. */
  readonly focus: number;
}

export interface ReportView {
  /** The causes, or else the likely misreadings of the question. */
  readonly reasons: readonly string[];
  readonly own?: BoardView;
  /** Only where a first wrong call is known. */
  readonly right?: BoardView;
  /** Whether one piece is marked, with the damage that follows from it folded away. */
  readonly isFolded: boolean;
  /** What went wrong first. */
  readonly firstWrong: readonly string[];
  /** What to do next. */
  readonly advice: readonly string[];
}

const MOST_COMPARED_CELLS = 256 * 256;

export function viewOfReport(report: CheckReport): ReportView {
  const { grid, causes, hints, firstWrongCall, smallestBoard, lang } = report;
  const damagedCells = causes.length > 0 && grid ? grid.states.filter(Boolean).length : 0;
  const isFolded = causes.length > 0;
  const plain: ReportView = {
    reasons: [...causes, ...hints].map(({ message }) => message),
    own: grid && { ...grid, looks: looksOf(grid, isFolded), focus: firstFaultOf(grid) },
    isFolded,
    firstWrong: firstWrongCall ? [firstWrongCall.message] : [],
    advice: isFolded
      ? [CHECK_MESSAGES.foldedFaults(damagedCells)[lang], ...(smallestBoard ? [smallestBoard.message] : [])]
      : [],
  };
  const replay = firstWrongCall && replayOf(report, MOST_COMPARED_CELLS);
  const step = replay?.steps[replay.firstWrong ?? -1];
  if (!grid || !plain.own || !replay || !step) return plain;

  const { cells, rightCells, label } = step;
  const [focus] = rightCells;
  const right = { ...rightBoard(grid, replay.steps), focus };
  for (const cell of rightCells) right.looks[cell] = LOOKS.wanted;
  if (!isFolded) return { ...plain, own: { ...plain.own, focus }, right };

  const { looks } = plain.own;
  for (const cell of rightCells) looks[cell] = LOOKS.missed;
  for (const cell of cells) looks[cell] = LOOKS.faulty;
  const named = (indexes: readonly number[]): string =>
    listed(indexes.map((cell) => cellAt(cell, Number(grid.board.cols), grid.board.base)));
  const isWrittenOver = cells.some((cell) => labelText(grid.labels[cell], grid.words) !== label);
  const written = CHECK_MESSAGES.firstWrongPiece(shortened(label), named(cells), named(rightCells));
  const piece = sentences(written, isWrittenOver && CHECK_MESSAGES.writtenOver)[lang];
  return { ...plain, own: { ...plain.own, focus }, right, firstWrong: [piece] };
}

const looksOf = ({ states }: CheckedGrid, isFolded: boolean): Uint8Array =>
  isFolded ? states.map((state) => state && LOOKS.damaged) : states;

const firstFaultOf = ({ states }: CheckedGrid): number =>
  [FAULTY, UNCLEAR].map((state) => states.indexOf(state)).find((cell) => cell >= 0) ?? 0;

/** The right tiling in the student's own labels. A piece whose label is lost gets the first number that is free. */
function rightBoard(grid: CheckedGrid, steps: readonly ReplayStep[]): Omit<BoardView, 'focus'> {
  const { board } = grid;
  const labeller = new Labeller();
  const labels = new Int32Array(grid.labels.length).fill(BLANK);
  const free = new Set(steps.map(({ label }) => label));
  const taken = new Set(free);
  let spare = 1;
  // A piece that is in its place is the first to get its label.
  const pieces = steps.toSorted((a, b) => Number(isWrongStep(a)) - Number(isWrongStep(b)));
  for (const { label, rightCells } of pieces.filter((step) => step.rightCells.length > 0)) {
    while (taken.has(String(spare))) spare++;
    const shown = label && free.delete(label) ? labeller.labelAt(label, 0, label.length) : spare++;
    for (const cell of rightCells) labels[cell] = shown;
  }
  const marks = markPieces(linksOf(labels, Number(board.cols)), Number(board.cols));
  const hole = labels.indexOf(BLANK);
  const holeText = grid.states[hole] === SOUND ? labelText(grid.labels[hole], grid.words) : '#';
  labels[hole] = labeller.labelAt(holeText, 0, holeText.length);
  return { board, labels, words: labeller.words, marks, looks: new Uint8Array(labels.length) };
}

const LONGEST_LABEL = 9;

/** A label made short, and free of controls. */
export function shortened(label: string): string {
  const letters = [...label.slice(0, 2 * LONGEST_LABEL + 2).replace(/[\p{C}\p{M}]/gu, '?')];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}~` : letters.join('');
}
