import type { Budget } from '../model/budget';
import { FREE, type Grid, piecesNeeded } from '../model/grid';
import { canBeTiled } from './complete';
import { type Sequence, stepsWithin } from './sequence';

/** A tiling in two parts, each of which it shares with many others. */
export type Visit = readonly [beginning: Sequence, endings: readonly Sequence[]];

/** Many beginnings leave the same last cells, so the ways to place this many last pieces are remembered. */
const ENDING_PIECES = 12;
const MOST_REMEMBERED = 2 ** 16;
/** About as long as it takes to ask the solver where the walk went wrong. */
const DEAD_ENDS_BEFORE_ASKING = 2 ** 14;

/** A depth-first walk through a grid's tilings, in the order of the list. Its memory does not grow as it goes. */
export class Walk {
  /** 1 for each free cell. A closed column and row spare every bounds check. */
  private readonly free: Uint8Array;
  private readonly stride: number;
  private readonly steps: ReturnType<typeof stepsWithin>;
  /** The pieces that are down: the first cell of each, and its orientation. */
  private readonly firsts: Int32Array;
  private readonly sequence: Sequence;
  private depth = 0;
  /** This many of the pieces that are down are known to begin some tiling. */
  private proven = 0;
  private deadEnds = 0;
  private readonly remembered = new Map<string, Sequence[]>();
  private rememberedSize = 0;

  /** The grid must have a tiling. */
  constructor(
    grid: Grid,
    private readonly budget: Budget,
  ) {
    const stride = grid.cols + 1;
    this.stride = stride;
    this.free = new Uint8Array((grid.rows + 1) * stride + 1);
    grid.cells.forEach((entry, cell) => {
      this.free[cell + Math.floor(cell / grid.cols)] = Number(entry === FREE);
    });
    this.steps = stepsWithin(stride);
    this.sequence = new Uint8Array(piecesNeeded(grid));
    this.firsts = new Int32Array(this.sequence.length);
  }

  *visits(): Generator<Visit> {
    const goal = Math.max(0, this.sequence.length - ENDING_PIECES);
    for (let found = this.advance(0, goal, false); found; found = this.advance(0, goal, true)) {
      const endings = this.endings();
      this.deadEnds++;
      if (endings.length === 0) continue;
      this.proven = goal;
      this.deadEnds = 0;
      yield [this.sequence.slice(0, goal), endings];
    }
  }

  private endings(): Sequence[] {
    const { free, sequence, depth } = this;
    if (depth === sequence.length) return [new Uint8Array()];
    // No piece that is down reaches more than a row past the first free cell.
    const first = this.firstFree();
    let key = String(first);
    for (let cell = first + 1; cell <= first + this.stride; cell++) key += free[cell] ? '.' : '#';
    const known = this.remembered.get(key);
    if (known) return known;

    const endings: Sequence[] = [];
    while (this.advance(depth, sequence.length, endings.length > 0)) endings.push(sequence.slice(depth));
    if (this.rememberedSize > MOST_REMEMBERED) {
      this.remembered.clear();
      this.rememberedSize = 0;
    }
    this.remembered.set(key, endings);
    this.rememberedSize += endings.length + key.length / 64;
    return endings;
  }

  /** Moves to the next way of having `goal` pieces down, leaving the first `floor` alone. False when there is none. */
  private advance(floor: number, goal: number, mustBackUp: boolean): boolean {
    const { free } = this;
    const { toSecond, toThird } = this.steps;
    let isStuck = mustBackUp;
    while (isStuck || this.depth < goal) {
      if (isStuck && floor === 0 && this.deadEnds > DEAD_ENDS_BEFORE_ASKING) this.backUpToMistake();
      if (isStuck && this.depth === floor) return false;
      let orientation = isStuck ? this.lift() + 1 : 0;
      const first = isStuck ? this.firsts[this.depth] : this.firstFree();
      while (orientation < 4 && !(free[first + toSecond[orientation]] & free[first + toThird[orientation]]))
        orientation++;
      isStuck = orientation === 4;
      if (isStuck) this.deadEnds++;
      else this.put(first, orientation);
    }
    return true;
  }

  private firstFree(): number {
    let cell = this.depth === 0 ? 0 : this.firsts[this.depth - 1];
    while (this.free[cell] === 0) cell++;
    return cell;
  }

  private put(first: number, orientation: number): void {
    this.firsts[this.depth] = first;
    this.sequence[this.depth] = orientation;
    this.setPiece(this.free, this.depth++, 0);
  }

  /** Gives the orientation of the piece that it lifts. */
  private lift(): number {
    this.setPiece(this.free, --this.depth, 1);
    if (this.proven > this.depth) this.proven = this.depth;
    return this.sequence[this.depth];
  }

  private setPiece(cells: Uint8Array, piece: number, value: number, offset = 0): void {
    const first = this.firsts[piece] - offset;
    cells[first] = value;
    cells[first + this.steps.toSecond[this.sequence[piece]]] = value;
    cells[first + this.steps.toThird[this.sequence[piece]]] = value;
  }

  /**
   * A mistake may show only rows later, and trying all that lies between would take for ever. This lifts every piece
   * after the first one that leads to no tiling. It looks at the last pieces first, since they leave least to solve.
   */
  private backUpToMistake(): void {
    let dead = this.depth;
    for (let step = 1; dead - this.proven > 1; step *= 2) {
      const tried = Math.max(dead - step, (this.proven + dead) >> 1);
      if (this.canComplete(tried)) this.proven = tried;
      else dead = tried;
    }
    while (this.depth > dead) this.lift();
    this.deadEnds = 0;
    this.budget.check();
  }

  private canComplete(pieces: number): boolean {
    const { stride } = this;
    const offset = this.firsts[pieces] - (this.firsts[pieces] % stride);
    const mask = this.free.slice(offset, -1);
    for (let piece = pieces; piece < this.depth; piece++) this.setPiece(mask, piece, 1, offset);
    return canBeTiled(mask, stride, this.budget);
  }
}
