import type { Budget } from '../../model/budget';
import { lazy } from '../../model/lazy';
import {
  ALL_POSITIONS,
  type Candidates,
  CENTRE,
  DIRECTIONS,
  highestOf,
  PARTNER_POSITIONS,
  PARTNERS,
  REACHING,
} from './candidates';
import { type Section, surveySections } from './sections';

/** In place of a direction, for a cell that is no neighbour. */
const FAR_AWAY = 9;

/** Each piece beside a cell but not on it: a direction that it covers, its position there, and the cell's positions that it spares. */
const rivalPieces = /* @__PURE__ */ lazy(() =>
  DIRECTIONS.flatMap((direction) =>
    Array.from({ length: 16 }, (_, position) => {
      const covered = PARTNERS.slice(2 * position, 2 * position + 2).map((partner) => {
        const row = Math.floor(direction / 3) + Math.floor(partner.direction / 3) - 1;
        const col = (direction % 3) + (partner.direction % 3) - 1;
        const isNeighbour = row >= 0 && row <= 2 && col >= 0 && col <= 2;
        return isNeighbour ? 3 * row + col : FAR_AWAY;
      });
      const isPiece = (ALL_POSITIONS & (1 << position)) !== 0;
      const isListedEarlier = covered.some((other) => other < direction);
      if (!isPiece || isListedEarlier || covered.includes(CENTRE)) return [];
      return {
        direction,
        position,
        spares: covered.reduce((positions, other) => positions & ~REACHING[other], ~REACHING[direction]),
      };
    }).flat(),
  ),
);

/** Surveys each read the whole region. The search is complete without them, so they stop after about this many cells. */
const SURVEYED_CELLS = 2 ** 23;

/**
 * Rules out every piece that would leave some cell with no piece, of which forced pieces are a special
 * case, and every piece on a door that would leave a section with the wrong area.
 */
export class Pruner {
  /** A cell that has lost its last position, or 0. */
  stranded = 0;
  /** The cells at which an area ruled pieces out. */
  readonly doors = new Set<number>();
  /** Two numbers for each piece ruled out: the cell for whose sake, and `16 * direction + position` of the piece from there. */
  private readonly log: number[] = [];
  private readonly changed: number[] = [];
  private visits = 0;

  constructor(
    private readonly candidates: Candidates,
    private readonly budget: Budget,
  ) {}

  /** Stops early at a stranded cell, or at a section with the wrong area, which it returns. */
  prune(): Section | undefined {
    const { positions, size } = this.candidates;
    for (let cell = 0; cell < size && !this.stranded; cell++) {
      if (positions[cell] === 0 || positions[cell] === ALL_POSITIONS) continue;
      this.changed.push(cell);
      this.settle();
    }
    for (let surveyed = 0; surveyed < SURVEYED_CELLS && !this.stranded; surveyed += size) {
      const { flawed, wrongPositions } = surveySections(this.candidates, this.budget);
      if (flawed || wrongPositions.length === 0) return flawed;
      for (const [door, wrong] of wrongPositions) {
        this.doors.add(door);
        this.forbid(door, wrong);
      }
      this.settle();
      this.budget.check();
    }
    return undefined;
  }

  private forbid(cell: number, forbidden: number): void {
    const { positions } = this.candidates;
    while (positions[cell] & forbidden && !this.stranded)
      this.ruleOut(cell, CENTRE, highestOf(positions[cell] & forbidden));
  }

  /** These cells, and after them the cells for whose sake their pieces were ruled out. */
  withCauses(cells: readonly number[]): number[] {
    const { toNeighbour, toPartner, size } = this.candidates;
    const { log } = this;
    const found = [...cells];
    const isFound = new Uint8Array(size);
    for (const cell of cells) isFound[cell] = 1;
    for (let entry = log.length - 2; entry >= 0; entry -= 2) {
      const cause = log[entry];
      const cell = cause + toNeighbour[log[entry + 1] >> 4];
      const partners = 2 * (log[entry + 1] & 15);
      const touchesFound =
        isFound[cell] || isFound[cell + toPartner[partners]] || isFound[cell + toPartner[partners + 1]];
      if (isFound[cause] || !touchesFound) continue;
      isFound[cause] = 1;
      found.push(cause);
    }
    return found;
  }

  /** Follows up every cell that has lost a position. */
  private settle(): void {
    const { positions, toNeighbour } = this.candidates;
    const rivals = rivalPieces();
    while (this.changed.length > 0 && !this.stranded) {
      if ((++this.visits & 0x1fff) === 0) this.budget.check();
      const cell = this.changed.pop() as number;
      const own = positions[cell];
      for (const { direction, position, spares } of rivals) {
        if (own & spares || !(positions[cell + toNeighbour[direction]] & (1 << position))) continue;
        this.ruleOut(cell, direction, position);
        if (this.stranded) return;
      }
    }
  }

  private ruleOut(cause: number, direction: number, position: number): void {
    const { toNeighbour, toPartner } = this.candidates;
    const cell = cause + toNeighbour[direction];
    this.log.push(cause, 16 * direction + position);
    this.drop(cell, position);
    for (let partner = 2 * position; partner < 2 * position + 2; partner++)
      this.drop(cell + toPartner[partner], PARTNER_POSITIONS[partner]);
  }

  private drop(cell: number, position: number): void {
    const { positions } = this.candidates;
    positions[cell] &= ~(1 << position);
    if (positions[cell] === 0) this.stranded ||= cell;
    this.changed.push(cell);
  }
}
