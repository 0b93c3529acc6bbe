import type { Quadrant } from '@tromino/core';
import type { Branch, Formula, Program, RecursiveCall } from '../model/program';

/** One call's arguments. */
interface Frame {
  readonly top: number;
  readonly left: number;
  readonly half: number;
  readonly holeRow: number;
  readonly holeCol: number;
  /** Its place in the tree of calls: 0 for the first, and 4 × its caller's + 1 + its quadrant for the others. */
  readonly path: number;
}

const evaluate = (formula: Formula, frame: Frame): number =>
  Math.imul(formula.top, frame.top) +
  Math.imul(formula.left, frame.left) +
  Math.imul(formula.half, frame.half) +
  Math.imul(formula.holeRow, frame.holeRow) +
  Math.imul(formula.holeCol, frame.holeCol) +
  formula.plus;

export interface Watcher {
  numbered?(path: number, number: number): void;
  /** False stops the program. */
  wrote(cell: number, number: number): boolean;
}

/** Numbers that are 32 apart share a bit, which only makes a rough comparison a little kinder. */
export const bitOf = (number: number): number => 1 << (number & 31);

/** Setting up a run costs about as much as this many calls. */
const CALLS_A_RUN = 10;

/** Runs programs on one board. Its arrays hold the result of the latest, in row-major order. */
export class Simulator {
  /** The number that was written last, from 1; 0 where there is none. */
  readonly numbers: Int32Array;
  /** The numbers that were later written over, each as the bit `bitOf` gives. */
  readonly overwritten: Int32Array;
  /** The calls of every run so far, as a measure of work. */
  calls = 0;
  writesOffBoard = 0;
  /** Whether some call was given a hole outside its sub-board. */
  lostHole = false;
  private counter = 0;
  private isStopped = false;
  private program!: Program;
  private watcher?: Watcher;

  constructor(
    readonly side: number,
    readonly hole: number,
  ) {
    this.numbers = new Int32Array(side * side);
    this.overwritten = new Int32Array(side * side);
  }

  /** False if the watcher stopped it. */
  run(program: Program, watcher?: Watcher): boolean {
    const { side, hole } = this;
    this.program = program;
    this.watcher = watcher;
    this.numbers.fill(0);
    this.overwritten.fill(0);
    this.calls += CALLS_A_RUN;
    this.counter = 0;
    this.writesOffBoard = 0;
    this.lostHole = false;
    this.isStopped = false;
    this.cover({ top: 0, left: 0, half: side >> 1, holeRow: Math.floor(hole / side), holeCol: hole % side, path: 0 });
    return !this.isStopped;
  }

  private cover(frame: Frame): void {
    const { code, style } = this.program;
    const { top, left, half, holeRow, holeCol } = frame;
    if (this.isStopped || (half === 1 && code.stopsEarly)) return;
    this.calls++;
    this.lostHole ||= holeRow < top || holeCol < left || holeRow >= top + 2 * half || holeCol >= left + 2 * half;
    if (half === 1 && style.base !== 'side-1') this.fill(frame);
    else this.divide(frame);
  }

  private divide(frame: Frame): void {
    const { code, style } = this.program;
    const { top, left, half, holeRow, holeCol } = frame;
    const { order, timing } = style;
    const firstBranch = 4 * (2 * Number(holeRow >= top + half) + Number(holeCol >= left + half));
    let number = timing === 'numbered-last' ? 0 : this.takeNumber(frame);
    if (timing === 'first') this.writePiece(firstBranch, frame, number);
    for (const quadrant of order) {
      const branch = code.branches[firstBranch + quadrant];
      const hasHole = this.findsHole(branch, quadrant, frame);
      if (!hasHole && timing === 'before-call') this.writeCell(branch, frame, number);
      this.recurse(hasHole ? branch.withHole : branch.withStandIn, quadrant, frame);
      if (!hasHole && timing === 'after-call') this.writeCell(branch, frame, number);
    }
    number ||= this.takeNumber(frame);
    if (timing === 'last' || timing === 'numbered-last') this.writePiece(firstBranch, frame, number);
  }

  private takeNumber({ path }: Frame): number {
    this.watcher?.numbered?.(path, this.counter + 1);
    return ++this.counter;
  }

  private findsHole({ from, to }: Branch, quadrant: Quadrant, frame: Frame): boolean {
    const { testsOuterEdges } = this.program.style;
    const isLower = quadrant >= 2;
    const isRight = (quadrant & 1) === 1;
    if ((isLower || testsOuterEdges) && frame.holeRow < evaluate(from.row, frame)) return false;
    if ((!isLower || testsOuterEdges) && frame.holeRow >= evaluate(to.row, frame)) return false;
    if ((isRight || testsOuterEdges) && frame.holeCol < evaluate(from.col, frame)) return false;
    return (isRight && !testsOuterEdges) || frame.holeCol < evaluate(to.col, frame);
  }

  private recurse(call: RecursiveCall | undefined, quadrant: Quadrant, frame: Frame): void {
    if (!call) return;
    if (frame.half > 1) {
      this.cover({
        top: evaluate(call.corner.row, frame),
        left: evaluate(call.corner.col, frame),
        half: frame.half >> 1,
        holeRow: evaluate(call.hole.row, frame),
        holeCol: evaluate(call.hole.col, frame),
        path: 4 * frame.path + 1 + quadrant,
      });
    } else if (this.program.style.numbersEveryCall) this.counter++;
  }

  private writePiece(firstBranch: number, frame: Frame, number: number): void {
    for (const quadrant of this.program.style.order) {
      const branch = this.program.code.branches[firstBranch + quadrant];
      if (!this.findsHole(branch, quadrant, frame)) this.writeCell(branch, frame, number);
    }
  }

  private writeCell({ cell, writes }: Branch, frame: Frame, own: number): void {
    const number = writes === 'own' ? own : this.counter + Number(writes === 'next');
    if (cell) this.write(evaluate(cell.row, frame), evaluate(cell.col, frame), number);
  }

  /** The base case of side 2. */
  private fill(frame: Frame): void {
    const number = this.takeNumber(frame);
    for (let corner = 0; corner < 4; corner++) {
      const row = frame.top + (corner >> 1);
      const col = frame.left + (corner & 1);
      const cell = row * this.side + col;
      const isSkipped =
        this.program.style.base === 'all-but-hole'
          ? row === frame.holeRow && col === frame.holeCol
          : cell === this.hole || this.numbers[cell] > 0;
      if (!isSkipped) this.write(row, col, number);
    }
  }

  private write(row: number, col: number, number: number): void {
    const { side, numbers } = this;
    let cell = row * side + col;
    if (row < 0 || col < 0 || row >= side || col >= side) {
      this.writesOffBoard++;
      const { overflow } = this.program.style;
      if (overflow === 'wraps') cell = (row & (side - 1)) * side + (col & (side - 1));
      if (overflow === 'unseen' || cell < 0 || cell >= numbers.length) return;
    }
    if (numbers[cell] > 0) this.overwritten[cell] |= bitOf(numbers[cell]);
    numbers[cell] = number;
    if (this.watcher?.wrote(cell, number) === false) this.isStopped = true;
  }
}
