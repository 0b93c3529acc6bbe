import type { Budget } from '../budget';
import { ALL_WAYS, type Field, MATE_WAYS, MATES, REACHING, SIDES } from './field';

/** Each piece beside a cell but not on it: a side that it covers, its way there, and the cell's ways that it spares. */
const RIVALS = /* @__PURE__ */ SIDES.flatMap((side) =>
  Array.from({ length: 16 }, (_, way) => {
    const covered = MATES.slice(2 * way, 2 * way + 2).map((mate) => {
      const [row, col] = [Math.floor(side / 3) + Math.floor(mate.side / 3) - 1, (side % 3) + (mate.side % 3) - 1];
      return row < 0 || row > 2 || col < 0 || col > 2 ? 9 : 3 * row + col;
    });
    if (!(ALL_WAYS & (1 << way)) || covered.some((other) => other === 4 || other < side)) return [];
    return { side, way, spares: covered.reduce((ways, other) => ways & ~REACHING[other], ~REACHING[side]) };
  }).flat(),
);

/** Rules out every piece that would leave some cell with no way to be covered. Forced pieces are a special case. */
export class Pruner {
  /** A cell that has lost its last way, or 0. */
  stranded = 0;
  /** Three numbers for each piece ruled out: the cell for whose sake, a cell of the piece, and its way there. */
  private readonly log: number[] = [];
  private readonly changed: number[] = [];
  private visits = 0;

  constructor(
    private readonly field: Field,
    private readonly budget: Budget,
  ) {}

  pruneAll(): void {
    const { ways } = this.field;
    for (let cell = 0; cell < ways.length && !this.stranded; cell++) {
      if (ways[cell] === 0 || ways[cell] === ALL_WAYS) continue;
      this.changed.push(cell);
      this.settle();
    }
  }

  ruleOut(cause: number, cell: number, way: number): void {
    const { toMate } = this.field;
    this.log.push(cause, cell, way);
    this.drop(cell, way);
    for (let mate = 0; mate < 2; mate++) this.drop(cell + toMate[2 * way + mate], MATE_WAYS[2 * way + mate]);
  }

  /** Follows up what has been ruled out since the last call. */
  settle(): void {
    const { ways, toSide } = this.field;
    const { changed } = this;
    while (changed.length > 0 && !this.stranded) {
      if (++this.visits % 8192 === 0) this.budget.check();
      const cell = changed.pop() as number;
      const own = ways[cell];
      for (let index = 0; index < RIVALS.length; index++) {
        const { side, way, spares } = RIVALS[index];
        if (own & spares || !(ways[cell + toSide[side]] & (1 << way))) continue;
        this.ruleOut(cell, cell + toSide[side], way);
        if (this.stranded) return;
      }
    }
  }

  /** These cells, and after them the cells for whose sake their pieces were ruled out. */
  withCauses(cells: Iterable<number>): number[] {
    const { toMate } = this.field;
    const found = new Set(cells);
    const { log } = this;
    for (let entry = log.length - 3; entry >= 0; entry -= 3) {
      const [cause, cell, way] = [log[entry], log[entry + 1], log[entry + 2]];
      if (found.has(cell) || found.has(cell + toMate[2 * way]) || found.has(cell + toMate[2 * way + 1]))
        found.add(cause);
    }
    return [...found];
  }

  private drop(cell: number, way: number): void {
    const { ways } = this.field;
    ways[cell] &= ~(1 << way);
    if (ways[cell] === 0) this.stranded ||= cell;
    if (this.changed.at(-1) !== cell) this.changed.push(cell);
  }
}
