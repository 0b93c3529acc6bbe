import { cellAt, formatCell, QUADRANT_NAMES, sentences } from '@tromino/core';
import { markTestOf } from '../model/labels';
import { MESSAGES } from '../model/messages';
import { isPowerSquare } from '../model/printed';
import type { Program } from '../model/program';
import type { Cause, CheckedGrid, CheckReport, SmallestBoard } from '../model/report';
import { describeCall } from './explain';
import { type Explanation, Search } from './search';
import { Simulator } from './simulator';
import { SLIP_MESSAGES } from './slip-messages';
import type { Slip } from './slips';
import { Specimen } from './specimen';
import { callAt, isWrongStep, type Step, stepsOf } from './steps';

/* Puts the slips that reproduce a wrong board into its report. */

/** Past this, too few programs can be tried in the time. */
const LARGEST_DIAGNOSED = 256;
/** The simulated calls of one search. */
const MOST_CALLS = 1_500_000;
/** Of a program's other boards, so many are searched, and so many are compared. */
const OTHERS_SEARCHED = 1;
const OTHERS_COMPARED = 24;
const LARGEST_COMPARED = 32;
/** The cells of all the boards that are set up when the hole has to be looked for. */
const MOST_CELLS_TRIED = 2 ** 16;

const sideOf = ({ board }: CheckedGrid): number => Number(board.cols);

function isTextbookBoard({ grid, faults }: CheckReport): boolean {
  if (!grid || grid.board.mask || faults[0]?.kind === 'wrong-size') return false;
  const side = sideOf(grid);
  return isPowerSquare({ rows: Number(grid.board.rows), cols: side }) && side > 1 && side <= LARGEST_DIAGNOSED;
}

function specimenOf(report: CheckReport): Specimen | undefined {
  const { grid } = report;
  if (!grid || !isTextbookBoard(report) || grid.board.holes.length !== 1) return undefined;
  const [[row, col]] = grid.board.holes;
  return new Specimen(grid, Number(row) * sideOf(grid) + Number(col));
}

function explain(specimen: Specimen): Explanation[] {
  const search = new Search(specimen, MOST_CALLS);
  const found = search.withOneSlip();
  // Enough slips would explain any four cells, and so tell nothing.
  return found.length > 0 || specimen.simulator.side === 2 ? found : search.withSeveralSlips();
}

/** A report with the causes that reproduce its board. `others` are reports on the same program, to decide ties. */
export function withCauses(report: CheckReport, others: readonly CheckReport[] = []): CheckReport {
  const { grid, verdict, hints } = report;
  if (verdict !== 'invalid' || !grid || !isTextbookBoard(report)) return report;
  const specimen = specimenOf(report);
  if (!specimen) return grid.board.holes.length === 0 ? named(report, explanationsWithoutHole(grid)) : report;

  // A right tiling for another hole has a simpler reason, unless the program looked for the hole wrongly.
  const isOtherTiling = hints.some(({ kind }) => kind !== 'more-holes');
  const isPlausible = ({ slips }: Explanation): boolean =>
    !isOtherTiling || (others.length > 0 && slips.length === 1 && slips[0].kind === 'wrong-test');
  const ranked = bestAgreeing(specimen, others).filter(isPlausible);
  if (ranked.length === 0) return report;

  const [program] = ranked;
  const steps = stepsOf(program, specimen.simulator);
  const call = callAt(grid.board, steps.find(isWrongStep)?.path ?? 0);
  const { code, style } = program;
  return {
    ...named(report, ranked),
    firstWrongCall: describeCall(call, grid.board.base, report.lang),
    grid: { ...grid, program: { code, style } },
  };
}

/** Of the programs that reproduce this board, those that reproduce most of the others. */
function bestAgreeing(specimen: Specimen, others: readonly CheckReport[]): Explanation[] {
  const own = explain(specimen);
  const judged = others.filter(
    ({ verdict, grid }) => grid && sideOf(grid) <= LARGEST_COMPARED && (verdict === 'valid' || verdict === 'invalid'),
  );
  // Side 8 shows every slip, and is still quick to search.
  const unsuitability = ({ verdict, grid }: CheckReport): number =>
    (verdict === 'valid' ? 2.5 : 0) + Math.abs(Math.log2(sideOf(grid as CheckedGrid) / 10));
  const nearest = judged.sort((a, b) => unsuitability(a) - unsuitability(b)).slice(0, OTHERS_COMPARED);
  const compared = nearest.flatMap((other) => specimenOf(other) ?? []);
  const borrowed = compared.slice(0, OTHERS_SEARCHED).flatMap(explain);
  const all = [...own, ...borrowed.filter((program) => specimen.fitOf(program) !== undefined)];
  const agreements = all.map((program) => compared.filter((other) => other.distanceFrom(program, true) === 0).length);
  const most = Math.max(...agreements);
  // A slip that the program's other boards belie is a coincidence.
  if (2 * most < compared.length) return [];
  return all.filter((_, index) => agreements[index] === most).sort((a, b) => a.cost - b.cost);
}

/** Where the hole looks like the cells that were missed, each of those is tried as the hole. */
function explanationsWithoutHole(grid: CheckedGrid): Explanation[] {
  const isMark = markTestOf(grid);
  const bare = [...grid.labels.keys()].filter((cell) => isMark(grid.labels[cell]));
  if (bare.length * grid.labels.length > MOST_CELLS_TRIED) return [];
  const found = bare.flatMap((hole) => new Search(new Specimen(grid, hole), MOST_CALLS / bare.length).withOneSlip());
  return found.sort((a, b) => a.cost - b.cost);
}

/** Explanations whose costs are nearer than this are about as likely. */
const CLOSE = 2;
const MOST_RIVALS = 2;

/** Single slips in other parts of the program that are about as likely as the first. */
function rivalsOf(ranked: readonly Explanation[]): Slip[] {
  const close = ranked
    .filter(({ slips, cost }) => slips.length === 1 && cost < ranked[0].cost + CLOSE)
    .map(({ slips }) => slips[0]);
  const isFirstOfItsKind = (slip: Slip): boolean =>
    slip === close.find(({ kind, quadrant }) => kind === slip.kind && quadrant === slip.quadrant);
  return [...new Set(close)].filter(isFirstOfItsKind).slice(1, 1 + MOST_RIVALS);
}

function named(report: CheckReport, ranked: readonly Explanation[]): CheckReport {
  const { grid, lang } = report;
  const [best] = ranked;
  if (!best || !grid) return report;
  const slips = best.slips.toSorted((a, b) => (a.quadrant ?? -1) - (b.quadrant ?? -1));
  const rivals = slips.length === 1 ? rivalsOf(ranked) : [];
  const messages = [
    ...slips.map((slip) => slip.message()),
    ...rivals.map((slip) => SLIP_MESSAGES.orElse(slip.message())),
  ];
  const placesOf = (each: readonly Slip[]): string => `${each.map(({ kind, quadrant }) => kind + quadrant).sort()}`;
  const isUncertain =
    slips.length > 1 &&
    ranked.some((other) => other.cost < best.cost + CLOSE && placesOf(other.slips) !== placesOf(slips));
  const firstWithNames = messages.findIndex(({ zh }) => /top|left|half/.test(zh));
  const causes = [...slips, ...rivals].map(
    ({ kind, quadrant }, index): Cause => ({
      kind,
      quadrant: quadrant === null ? null : QUADRANT_NAMES[quadrant],
      message: sentences(
        messages[index],
        index === firstWithNames && SLIP_MESSAGES.names,
        isUncertain && index === slips.length - 1 && SLIP_MESSAGES.uncertain,
      )[lang],
    }),
  );
  const smallestBoard = smallestBoardFor(best, grid);
  const hints = report.hints.filter(({ kind }) => kind !== 'more-holes');
  if (grid.board.holes.length === 0) hints.push({ kind: 'unknown-hole', message: MESSAGES['unknown-hole'][lang] });
  return { ...report, hints, causes, ...(smallestBoard && { smallestBoard }) };
}

const LARGEST_SUGGESTED = 16;

/** The first board, smaller than this one, on which the program goes wrong. */
function smallestBoardFor(program: Program, grid: CheckedGrid): SmallestBoard | undefined {
  const { base, lang } = grid.board;
  for (let size = 2; size < sideOf(grid) && size <= LARGEST_SUGGESTED; size *= 2) {
    for (let hole = 0; hole < size * size; hole++) {
      if (printsRightly(program, new Simulator(size, hole))) continue;
      const message = SLIP_MESSAGES.smallestBoard(size, formatCell(cellAt(hole, size), base))[lang];
      return { size, hole: cellAt(hole, size, base), message };
    }
  }
  return undefined;
}

/** Whether each piece that a right program places ends up with a number of its own. */
function printsRightly(program: Program, simulator: Simulator): boolean {
  const steps = stepsOf(program, simulator).filter(({ rightCells }) => rightCells.length > 0);
  const { numbers, hole } = simulator;
  const firsts = new Set(steps.map(({ rightCells }) => numbers[rightCells[0]]));
  const isWhole = ({ rightCells }: Step): boolean =>
    rightCells.every((cell) => numbers[cell] > 0 && numbers[cell] === numbers[rightCells[0]]);
  return numbers[hole] === 0 && firsts.size === steps.length && steps.every(isWhole);
}
