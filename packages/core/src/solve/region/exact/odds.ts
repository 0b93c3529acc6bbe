import type { Budget } from '../../../model/budget';
import type { LinkGraph } from './links';
import { NO_VARIABLE, type Variables } from './variables';

/** Odds are kept between this and its inverse. */
export const SUREST = 1e6;

/**
 * Estimates how likely each variable is to be on in a random tiling, by belief propagation. Each node keeps telling
 * its variables what odds it would give them, in view of what it hears from the others. News of a distant wall
 * spreads this way, so a search that follows the odds seldom starts a pattern that cannot end there.
 */
export class Odds {
  /** By slot: the odds that the node last gave the variable, and those that it heard from the variable's other nodes. */
  private readonly given: Float64Array;
  private readonly heard: Float64Array;

  constructor(
    private readonly graph: LinkGraph,
    private readonly variables: Variables,
  ) {
    this.given = new Float64Array(variables.noSlot + 1).fill(1);
    this.heard = new Float64Array(variables.noSlot + 1);
    for (let slot = 0; slot < variables.noSlot; slot++)
      if (variables.at[slot] !== NO_VARIABLE) this.heard[slot] = 1 / 3;
  }

  of(variable: number): number {
    const { given } = this;
    const { slots } = this.variables;
    return given[slots[3 * variable]] * given[slots[3 * variable + 1]] * given[slots[3 * variable + 2]];
  }

  /** `leanings` are each variable's odds before any node has spoken. */
  refine(leanings: Float64Array, rounds: number, budget: Budget): void {
    for (let round = 0; round < rounds; round++) {
      budget.check();
      this.askCells();
      this.askBoxes();
      this.passOn(leanings);
    }
  }

  /** A link is on when the cell's other three are off. */
  private askCells(): void {
    const { given, heard } = this;
    const { linkCount, innerCount } = this.graph;
    for (let slot = 0; slot < linkCount; slot += 4) {
      const leftBare = slot < 4 * innerCount ? 1 / SUREST : 1;
      const firstPair = heard[slot] + heard[slot + 1] + leftBare;
      const secondPair = heard[slot + 2] + heard[slot + 3] + leftBare;
      given[slot] = 1 / (heard[slot + 1] + secondPair);
      given[slot + 1] = 1 / (heard[slot] + secondPair);
      given[slot + 2] = 1 / (heard[slot + 3] + firstPair);
      given[slot + 3] = 1 / (heard[slot + 2] + firstPair);
    }
  }

  /** A link is on when two of the box's other three are, and off when none or all of them are. */
  private askBoxes(): void {
    const { given, heard } = this;
    const { wholeBoxes } = this.variables;
    for (let index = 0; index < wholeBoxes.length; index++) {
      const first = 4 * wholeBoxes[index];
      for (let slot = first; slot < first + 4; slot++) {
        const a = heard[slot ^ 1];
        const b = heard[slot ^ 2];
        const c = heard[slot ^ 3];
        given[slot] = (a * b + a * c + b * c) / (1 + a * b * c);
      }
    }
  }

  private passOn(leanings: Float64Array): void {
    const { given, heard } = this;
    const { slots, count } = this.variables;
    for (let variable = 0; variable < count; variable++) {
      const odds = leanings[variable] * this.of(variable);
      for (let index = 3 * variable; index < 3 * variable + 3; index++) {
        const slot = slots[index];
        const fromOthers = Math.min(Math.max(odds / given[slot], 1 / SUREST), SUREST);
        // Going only half way keeps the odds from swinging back and forth.
        heard[slot] = Math.sqrt(heard[slot] * fromOthers);
      }
    }
  }
}
