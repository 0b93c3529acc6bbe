import { bareCode, type Sources } from './language';

const CONSTANT = /#\s*define\s+(\w+)[ \t]+(.+)|\b(?:const|constexpr)\b[\w\s]*?\b(\w+)\s*=\s*([^;,]+)/g;
const TYPE = /\b(?:int|short|long|unsigned|char|u?int\d+_t)\s([^;(){}]*)/g;
const TWO_DIMENSIONS = /(?:^|,)\s*\w+\s*\[([^\]]+)\]\s*\[([^\]]+)\]/g;
/** Such as 100, N + 1 or 1 << 5. */
const LENGTH = /^(\w+)(?:(\+|<<)(\w+))?$/;

/** NaN unless it is plainly a constant. */
function lengthOf(expression: string, constants: ReadonlyMap<string, number>): number {
  const [, first, operator, second = '0'] = LENGTH.exec(expression.replace(/[\s()]/g, '')) ?? [];
  const [left, right] = [first, second].map((word) => constants.get(word) ?? Number(word));
  return operator === '<<' ? left * 2 ** right : left + right;
}

/** The side of the largest square that fits a two-dimensional array of this C code, if all their lengths are fixed. */
export function arraySideIn(sources: Sources): number | undefined {
  const code = [...sources.values()].map(bareCode).join('\n');
  const constants = new Map<string, number>();
  for (const [, macro, body, name, value] of code.matchAll(CONSTANT))
    constants.set(macro ?? name, lengthOf(body ?? value, constants));
  const sides = [...code.matchAll(TYPE)]
    .flatMap(([, declarators]) => [...declarators.matchAll(TWO_DIMENSIONS)])
    .map(([, rows, cols]) => Math.min(lengthOf(rows, constants), lengthOf(cols, constants)));
  return sides.reduce((most, side) => Math.max(most, side), 0) || undefined;
}
