import { QUADRANTS, type Quadrant } from '@tromino/core';
import { markTestOf } from '../model/labels';
import type { Program } from '../model/program';
import type { CheckedGrid } from '../model/report';
import { bitOf, Simulator, type Watcher } from './simulator';

/** A run reproduces a board if it prints the same, but for the names of the pieces. Better fits have lower values. */
export const NUMBERING = { inStep: 0, rising: 1, unrelated: 2 } as const;

/** The index that stands for the label of cells that were never written. */
const EMPTY = 1;

/** A student's board with its hole, made ready to be compared with many runs. */
export class Specimen {
  readonly simulator: Simulator;
  /** For each cell, the index of its label, from 1. */
  private readonly indexes: Int32Array;
  private readonly labels: Int32Array;
  private readonly indexByNumber: Int32Array;
  private readonly numberByIndex: Int32Array;
  /** The hole shows a label that no piece has. */
  private readonly isHoleBare: boolean;
  /** 1 where a write contradicts the board. The first piece may be numbered 0, and so look like nothing. */
  private readonly neverWritten: Uint8Array;
  private readonly stopAtEmpty: Watcher = { wrote: (cell) => this.neverWritten[cell] === 0 };

  constructor(
    grid: CheckedGrid,
    readonly hole: number,
  ) {
    const { labels, board } = grid;
    const isMark = markTestOf(grid);
    const others = new Set(labels.filter((_, cell) => cell !== hole));
    const marks = [...others].filter(isMark);
    // Beside another mark, 0 is the first piece. Many marks are simply the labels of the pieces.
    const empty = (marks.length <= 2 && marks.find((label) => label !== 0)) || 0;
    const known = new Map([[empty, EMPTY]]);
    this.indexes = labels.map((label) => known.get(label) ?? known.set(label, known.size + 1).size);
    this.labels = labels;
    this.isHoleBare = labels[hole] === empty || !others.has(labels[hole]);
    this.indexByNumber = new Int32Array(2 * labels.length);
    this.numberByIndex = new Int32Array(known.size + 1);
    const side = Number(board.cols);
    const isNearMiddle = (place: number): boolean => Math.abs(2 * place + 1 - side) <= 3;
    const mayBeFirstPiece = (cell: number): boolean =>
      empty === 0 && isNearMiddle(Math.floor(cell / side)) && isNearMiddle(cell % side);
    this.neverWritten = Uint8Array.from(labels, (label, cell) =>
      Number(label === empty && cell !== hole && !mayBeFirstPiece(cell)),
    );
    this.simulator = new Simulator(side, hole);
  }

  /** The quadrants by the middle one of their labels, which is the order of the calls unless much is overwritten. */
  likelyOrder(): Quadrant[] {
    const { side } = this.simulator;
    const quadrantOf = (cell: number): number =>
      2 * Number(2 * cell >= side * side) + Number(2 * (cell % side) >= side);
    const middles = QUADRANTS.map((quadrant) => {
      const own = this.labels.filter((_, cell) => quadrantOf(cell) === quadrant && this.indexes[cell] !== EMPTY).sort();
      return own[own.length >> 1] ?? 0;
    });
    return QUADRANTS.toSorted((a, b) => middles[a] - middles[b]);
  }

  /**
   * How many cells a program gets wrong. A cell that it writes twice may show either number, so the order of its calls
   * hardly matters. With `mustFit`, a program that is plainly wrong is stopped, and gets Infinity.
   */
  distanceFrom(program: Program, mustFit = false): number {
    const ran = this.simulator.run(program, mustFit ? this.stopAtEmpty : undefined);
    return ran ? this.differences(false) : Number.POSITIVE_INFINITY;
  }

  /** A value of NUMBERING if the program reproduces the board, and otherwise undefined. */
  fitOf(program: Program): number | undefined {
    if (!this.simulator.run(program, this.stopAtEmpty) || this.differences(true) > 0) return undefined;
    const seen = this.labelsByNumber();
    if (seen.length < 2) return NUMBERING.inStep;
    const [[firstNumber, firstLabel], [secondNumber, secondLabel]] = seen;
    const step = (secondLabel - firstLabel) / (secondNumber - firstNumber);
    const isInStep = seen.every(([number, label]) => label === firstLabel + step * (number - firstNumber));
    if (isInStep && Number.isInteger(step) && step > 0) return NUMBERING.inStep;
    return seen.every(([, label], i) => i === 0 || label > seen[i - 1][1]) ? NUMBERING.rising : NUMBERING.unrelated;
  }

  /** The label on each number of the latest run that is left to see, by rising number. */
  labelsByNumber(): [number: number, label: number][] {
    const found = new Map<number, number>();
    for (const [cell, number] of this.simulator.numbers.entries()) {
      if (number > 0 && cell !== this.hole) found.set(number, this.labels[cell]);
    }
    return [...found].sort((a, b) => a[0] - b[0]);
  }

  /** Compares the latest run with the board. Numbers and labels must pair off, whatever the labels are. */
  private differences(isExact: boolean): number {
    const { indexes, indexByNumber, numberByIndex, neverWritten, hole } = this;
    const { numbers, overwritten } = this.simulator;
    indexByNumber.fill(0);
    numberByIndex.fill(0);
    let count = 0;
    for (let cell = 0; cell < numbers.length; cell++) {
      const number = numbers[cell];
      const index = indexes[cell];
      // A mark of the hole's own may be printed in place of whatever the array holds there.
      if (cell === hole && (number === 0 || (this.isHoleBare && index !== EMPTY))) continue;
      if (overwritten[cell] && !isExact) count += neverWritten[cell];
      else if (number === 0 || (index === EMPTY && number > 1)) count += Number(number > 0 || index !== EMPTY);
      else if (indexByNumber[number] === 0 && numberByIndex[index] === 0) {
        indexByNumber[number] = index;
        numberByIndex[index] = number;
      } else if (indexByNumber[number] !== index) count++;
    }
    for (let cell = 0; cell < numbers.length && !isExact; cell++) {
      const shown = overwritten[cell] ? numberByIndex[indexes[cell]] : 0;
      if (shown > 1 && !(bitOf(shown) & (overwritten[cell] | bitOf(numbers[cell])))) count++;
    }
    const isHoleLeft = numbers[hole] === 0;
    return (
      count + Number(isHoleLeft && !this.isHoleBare && indexes[hole] !== indexByNumber[1] && this.labels[hole] > 1)
    );
  }
}
