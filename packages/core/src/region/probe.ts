import type { Budget } from '../budget';
import { type Field, topWay } from './field';
import { Pruner } from './prune';

/** A cell on a straight edge has this many ways; one with fewer may be in a tight passage. */
const EDGE_WAYS = 6;

/**
 * Tries each piece on each tight cell, and prunes what is left. This sees passages that let only some remainders through.
 * Yields 0 after each try, and a cell once every piece on it has failed. The field is as it was at each yield.
 */
export function* probeCells(field: Field, budget: Budget): Generator<number, undefined> {
  const { ways, size } = field;
  const saved = ways.slice();
  for (let cell = 0; cell < size; cell++) {
    let left = ways[cell];
    const count = countOf(left);
    if (count < 2 || count >= EDGE_WAYS) continue;
    for (let fails = true; fails; ) {
      const pruner = new Pruner(field, budget);
      pruner.forbid(cell, ~(1 << topWay(left)));
      fails = Boolean(pruner.prune() || pruner.stranded);
      ways.set(saved);
      if (fails) left ^= 1 << topWay(left);
      yield left === 0 ? cell : 0;
      if (left === 0) return;
    }
  }
}

const countOf = (ways: number): number => (ways === 0 ? 0 : 1 + countOf(ways & (ways - 1)));
