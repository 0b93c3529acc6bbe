import type { Budget } from '../../model/budget';
import { type Field, topWay } from './field';
import { Pruner } from './prune';

/** A cell on a straight edge has this many ways; one with fewer may be in a tight passage. */
const EDGE_WAYS = 6;

/**
 * Tries each piece on each tight cell, and prunes what is left. This sees passages that let only some remainders
 * through. Yields after each try, with the field as it was. Returns a cell on which every piece fails, and after it the
 * cells that they fail on.
 */
export function* probeCells(field: Field, budget: Budget): Generator<undefined, number[] | undefined> {
  const { ways, size } = field;
  const saved = ways.slice();
  for (let cell = 0; cell < size; cell++) {
    if (ways[cell] === 0 || countOf(ways[cell]) >= EDGE_WAYS || countOf(ways[cell]) === 1) continue;
    const concerned = [[cell]];
    for (let left = ways[cell]; ; left ^= 1 << topWay(left)) {
      if (left === 0) return [...new Set(concerned.flat())];
      const pruner = new Pruner(field, budget);
      pruner.forbid(cell, ~(1 << topWay(left)));
      const flawed = pruner.prune();
      ways.set(saved);
      yield;
      if (!flawed && !pruner.stranded) break;
      concerned.push(pruner.withCauses(flawed ? [...flawed.cells] : [pruner.stranded]));
    }
  }
  return undefined;
}

const countOf = (ways: number): number => (ways === 0 ? 0 : 1 + countOf(ways & (ways - 1)));
