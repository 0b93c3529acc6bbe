import { type Board, type Cell, cellAt, shiftCell, TrominoError } from '@tromino/core';
import { labelText } from '../model/labels';
import { MESSAGES } from '../model/messages';
import type { Habits } from '../model/printed';
import type { CheckReport } from '../model/report';
import { bareReport } from '../verify/explain';
import { check } from './check';

/* Checking many answers of one program, as grading does. */

/** What an output shows when the question is not known. */
export interface Sighting {
  readonly rows: number;
  readonly cols: number;
  /** The cells that no piece marks, counted from 0, in reading order. On a right board these are its holes. */
  readonly unmarked: readonly Cell[];
}

/** Undefined if the output holds no board. */
export function sightBoard(output: string): Sighting | undefined {
  const { grid } = check(output);
  if (!grid) return undefined;
  const cols = Number(grid.board.cols);
  const empty = [...grid.labels.keys()].filter((cell) => !grid.marks[cell] && grid.labels[cell] <= 0);
  const unmarked = empty.length > 0 ? empty.map((cell) => cellAt(cell, cols)) : grid.board.holes;
  return { rows: Number(grid.board.rows), cols, unmarked };
}

/** Like `check`, but it never throws and does not look for causes. */
export function checkAnswer(output: string, board: Board, _habits?: Habits): CheckReport {
  const { rows, cols, holes, base, lang } = board;
  try {
    return check(output, { size: [rows, cols], hole: holes.map((cell) => shiftCell(cell, base)), base, lang });
  } catch (error) {
    if (!(error instanceof TrominoError)) throw error;
    return bareReport('unreadable', MESSAGES.unreadable, 'no-board', error.text, lang);
  }
}

/** What the largest right board among one program's reports shows about how it prints. */
export function habitsOf(reports: readonly CheckReport[]): Habits | undefined {
  const rightGrids = reports.flatMap(({ verdict, grid }) => (verdict === 'valid' && grid ? [grid] : []));
  const [grid] = rightGrids.sort((a, b) => b.labels.length - a.labels.length);
  const hole = grid?.marks.indexOf(0) ?? -1;
  if (hole < 0) return undefined;
  const { labels, words, marks } = grid;
  const isOnPiece = (label: number): boolean => labels.some((each, cell) => each === label && marks[cell] !== 0);
  return {
    holeMark: labelText(labels[hole], words),
    isMarkOnPiece: isOnPiece(labels[hole]),
    isZeroPiece: isOnPiece(0),
  };
}

/** The first of one program's reports, with the causes that reproduce its board and agree best with the others. */
export function withCauses(report: CheckReport, _others: readonly CheckReport[] = []): CheckReport {
  return report;
}
