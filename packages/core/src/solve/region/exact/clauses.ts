/*
 * Literal `2 * variable` says that a variable is on, and `2 * variable + 1` that it is off. A clause says that at least one of
 * its literals is true. It is known by where it starts in one long array:
 *
 *     length   levels   next, next   literal, literal, ...
 *
 * A clause watches its first two literals, and each `next` leads to another clause that watches the same one.
 * `levels` is how many guesses it rested on when it was learnt; the fewer, the more useful it tends to be.
 */
const LEVELS = 1;
export const NEXT = 2;
export const LITERALS = 4;

/** Clauses that rest on no more guesses than this are never forgotten. */
const PRECIOUS_LEVELS = 3;

export class Clauses {
  data = new Int32Array(1024);
  /** By literal, the first clause that watches it, or 0. */
  readonly firstWatcher: Int32Array;
  private end = 1;

  constructor(variableCount: number) {
    this.firstWatcher = new Int32Array(2 * variableCount);
  }

  add(literals: ArrayLike<number>, levels: number): number {
    const clause = this.end;
    this.end += LITERALS + literals.length;
    if (this.end > this.data.length) {
      const larger = new Int32Array(2 * this.end);
      larger.set(this.data);
      this.data = larger;
    }
    this.data[clause] = literals.length;
    this.data[clause + LEVELS] = levels;
    this.data.set(literals, clause + LITERALS);
    this.watch(clause, 0);
    this.watch(clause, 1);
    return clause;
  }

  watch(clause: number, slot: number): void {
    const literal = this.data[clause + LITERALS + slot];
    this.data[clause + NEXT + slot] = this.firstWatcher[literal];
    this.firstWatcher[literal] = clause;
  }

  /** Forgets the less useful half of those that are not precious. The rest move, so no guess may be standing. */
  forgetHalf(): void {
    const old = this.data.slice(0, this.end);
    const all: number[] = [];
    for (let clause = 1; clause < old.length; clause += LITERALS + old[clause]) all.push(clause);
    all.sort((a, b) => old[a + LEVELS] - old[b + LEVELS] || b - a);
    this.end = 1;
    this.firstWatcher.fill(0);
    const ordinary = all.filter((clause) => old[clause + LEVELS] > PRECIOUS_LEVELS).length;
    for (const clause of all.slice(0, all.length - (ordinary >> 1))) {
      this.add(old.subarray(clause + LITERALS, clause + LITERALS + old[clause]), old[clause + LEVELS]);
    }
  }
}
