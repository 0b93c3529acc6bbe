import type { Budget } from '../../model/budget';
import { lazy } from '../../model/lazy';
import { ALL_WAYS, CENTRE, type Field, MATE_WAYS, MATES, REACHING, SIDES, topWay } from './field';
import { type Part, surveyParts } from './parts';

/** Each piece beside a cell but not on it: a side that it covers, its way there, and the cell's ways that it spares. */
const rivalPieces = /* @__PURE__ */ lazy(() =>
  SIDES.flatMap((side) =>
    Array.from({ length: 16 }, (_, way) => {
      const covered = MATES.slice(2 * way, 2 * way + 2).map((mate) => {
        const [row, col] = [Math.floor(side / 3) + Math.floor(mate.side / 3) - 1, (side % 3) + (mate.side % 3) - 1];
        return row < 0 || row > 2 || col < 0 || col > 2 ? 9 : 3 * row + col;
      });
      if (!(ALL_WAYS & (1 << way)) || covered.some((other) => other === CENTRE || other < side)) return [];
      return { side, way, spares: covered.reduce((ways, other) => ways & ~REACHING[other], ~REACHING[side]) };
    }).flat(),
  ),
);

/** Surveys each read the whole field. The search is complete without them, so they stop after about this many cells. */
const SURVEYED_CELLS = 2 ** 23;

/**
 * Rules out every piece that would leave some cell with no way to be covered, of which forced pieces are a special
 * case, and every piece on a door that would leave a part with the wrong area.
 */
export class Pruner {
  /** A cell that has lost its last way, or 0. */
  stranded = 0;
  /** The cells at which an area ruled pieces out. */
  readonly doors = new Set<number>();
  /** Two numbers for each piece ruled out: the cell for whose sake, and `16 * side + way` of the piece from there. */
  private readonly log: number[] = [];
  private readonly changed: number[] = [];
  private visits = 0;

  constructor(
    private readonly field: Field,
    private readonly budget: Budget,
  ) {}

  /** Stops early at a stranded cell, or at a part with the wrong area, which it returns. */
  prune(): Part | undefined {
    const { ways, size } = this.field;
    for (let cell = 0; cell < size && !this.stranded; cell++) {
      if (ways[cell] === 0 || ways[cell] === ALL_WAYS) continue;
      this.changed.push(cell);
      this.settle();
    }
    for (let surveyed = 0; surveyed < SURVEYED_CELLS && !this.stranded; surveyed += size) {
      const { flawed, wrongWays } = surveyParts(this.field, this.budget);
      if (flawed || wrongWays.length === 0) return flawed;
      for (const [door, wrong] of wrongWays) {
        this.doors.add(door);
        this.forbid(door, wrong);
      }
      this.settle();
      this.budget.check();
    }
    return undefined;
  }

  forbid(cell: number, forbidden: number): void {
    const { ways } = this.field;
    while (ways[cell] & forbidden && !this.stranded) this.ruleOut(cell, CENTRE, topWay(ways[cell] & forbidden));
  }

  /** These cells, and after them the cells for whose sake their pieces were ruled out. */
  withCauses(cells: readonly number[]): number[] {
    const { toSide, toMate, size } = this.field;
    const { log } = this;
    const found = [...cells];
    const isFound = new Uint8Array(size);
    for (const cell of cells) isFound[cell] = 1;
    for (let entry = log.length - 2; entry >= 0; entry -= 2) {
      const cause = log[entry];
      const cell = cause + toSide[log[entry + 1] >> 4];
      const mates = 2 * (log[entry + 1] & 15);
      if (isFound[cause] || !(isFound[cell] || isFound[cell + toMate[mates]] || isFound[cell + toMate[mates + 1]]))
        continue;
      isFound[cause] = 1;
      found.push(cause);
    }
    return found;
  }

  /** Follows up every cell that has lost a way. */
  private settle(): void {
    const { ways, toSide } = this.field;
    const rivals = rivalPieces();
    while (this.changed.length > 0 && !this.stranded) {
      if ((++this.visits & 0x1fff) === 0) this.budget.check();
      const cell = this.changed.pop() as number;
      const own = ways[cell];
      for (const { side, way, spares } of rivals) {
        if (own & spares || !(ways[cell + toSide[side]] & (1 << way))) continue;
        this.ruleOut(cell, side, way);
        if (this.stranded) return;
      }
    }
  }

  private ruleOut(cause: number, side: number, way: number): void {
    const { toSide, toMate } = this.field;
    const cell = cause + toSide[side];
    this.log.push(cause, 16 * side + way);
    this.drop(cell, way);
    for (let mate = 2 * way; mate < 2 * way + 2; mate++) this.drop(cell + toMate[mate], MATE_WAYS[mate]);
  }

  private drop(cell: number, way: number): void {
    const { ways } = this.field;
    ways[cell] &= ~(1 << way);
    if (ways[cell] === 0) this.stranded ||= cell;
    this.changed.push(cell);
  }
}
