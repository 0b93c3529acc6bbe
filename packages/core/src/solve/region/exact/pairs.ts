import { CLOCKWISE, type LinkGraph } from './links';
import { NO_VARIABLE, type Variables } from './variables';

/**
 * Clauses that the rules imply, but that propagation would not find. Between two walls, two cells can lie together in
 * the pieces of both boxes. If one of them is covered in some other way, then so is the other.
 *
 *     # a #      the piece in either box covers both a and b
 *     · b ·
 *
 * This carries news along a whole row of pillars at once.
 */
export function* pairClauses({ innerCount, linkCount }: LinkGraph, { at, slots }: Variables): Generator<number[]> {
  const covers = (variable: number, node: number): boolean =>
    slots[3 * variable] >> 2 === node || slots[3 * variable + 1] >> 2 === node || slots[3 * variable + 2] >> 2 === node;
  const variablesOf = (node: number): number[] =>
    [at[4 * node], at[4 * node + 1], at[4 * node + 2], at[4 * node + 3]].filter((variable) => variable !== NO_VARIABLE);

  for (let node = 0; node < innerCount; node++) {
    for (let side = 0; side < 4; side++) {
      const first = at[4 * node + CLOCKWISE[side]];
      const second = at[4 * node + CLOCKWISE[(side + 1) & 3]];
      if (first === NO_VARIABLE || second === NO_VARIABLE) continue;
      for (let index = 3 * first; index < 3 * first + 3; index++) {
        const neighbour = slots[index] >> 2;
        if (neighbour === node || slots[index] >= linkCount || !covers(second, neighbour)) continue;
        const isOther = (variable: number): boolean => variable !== first && variable !== second;
        const otherWays = variablesOf(node)
          .filter(isOther)
          .map((variable) => 2 * variable);
        if (otherWays.length === 0) continue;
        for (const variable of variablesOf(neighbour).filter(isOther)) yield [2 * variable + 1, ...otherWays];
      }
    }
  }
}
