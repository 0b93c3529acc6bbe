import { lazy } from '../../../model/lazy';
import { BOX, INNER_CELL, OUTER_CELL } from './links';

/*
 * The state of a node says which of its four links are known, and what kind of node it is:
 *
 *     bits 8–9   4–7           0–3
 *     kind       off, by corner   on, by corner
 *
 * A rule is a pattern of the low eight bits that no tiling has.
 */
export const KIND_SHIFT = 8;
/** The state of a node that allows everything. */
export const NO_RULES = 3 << KIND_SHIFT;

const SUBSETS = /* @__PURE__ */ Array.from({ length: 16 }, (_, corners) => corners);
const sizeOf = (bits: number): number => (bits === 0 ? 0 : 1 + sizeOf(bits & (bits - 1)));

/** Every pattern with this many links on and this many off. */
const patterns = (onCount: number, offCount: number): number[] =>
  SUBSETS.filter((on) => sizeOf(on) === onCount).flatMap((on) =>
    SUBSETS.filter((off) => sizeOf(off) === offCount && (on & off) === 0).map((off) => on | (off << 4)),
  );

/** By state, a rule that is broken, or else one that a single unknown link could break, or else 0. */
export const urgentRules = /* @__PURE__ */ lazy(() => {
  const urgent = new Uint8Array(4 << KIND_SHIFT);
  const rulesByKind: [kind: number, rules: number[]][] = [
    [INNER_CELL, [...patterns(2, 0), ...patterns(0, 4)]],
    [OUTER_CELL, patterns(2, 0)],
    [BOX, [...patterns(1, 2), ...patterns(4, 0)]],
  ];
  for (const [kind, rules] of rulesByKind) {
    for (let known = 0; known < 256; known++) {
      if (known & (known >> 4)) continue;
      const contrary = (known >> 4) | (known << 4);
      for (const rule of rules) {
        const missing = rule & ~known;
        if (rule & contrary || missing & (missing - 1)) continue;
        urgent[(kind << KIND_SHIFT) | known] = rule;
        if (missing === 0) break;
      }
    }
  }
  return urgent;
});
