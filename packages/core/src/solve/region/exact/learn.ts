import { type Assignment, GUESSED } from './assignment';

/** What a dead end teaches. */
export interface Lesson {
  /** A clause. Its first literal is forced as soon as the search is back at the level of its second. */
  readonly literals: number[];
  /** How many different levels its literals have. */
  readonly levels: number;
  /** Every variable that took part. */
  readonly involved: number[];
}

const UNSEEN = 0;
/** Part of the lesson, or a consequence of it. */
const IMPLIED = 1;
const NOT_IMPLIED = 2;
const DEEPEST_CHECK = 32;

/** Traces dead ends back to their causes. */
export class Learner {
  private readonly status: Uint8Array;
  private readonly checked: number[] = [];
  private readonly stack: number[] = [];
  private readonly levels = new Set<number>();

  constructor(
    private readonly assignment: Assignment,
    variableCount: number,
  ) {
    this.status = new Uint8Array(variableCount);
  }

  /** Replaces variables of the latest level by their causes until one is left: the first unique implication point. */
  lessonOf(conflict: number[]): Lesson {
    const { assignment, status, levels } = this;
    const { level, trail, isTrue } = assignment;
    const involved: number[] = [];
    const earlier: number[] = [];
    const pending = conflict;
    let index = assignment.length;
    let unexplained = 0;
    const latest = assignment.guesses.length;
    for (;;) {
      while (pending.length > 0) {
        const variable = pending.pop() as number;
        if (status[variable] !== UNSEEN || level[variable] === 0) continue;
        status[variable] = IMPLIED;
        involved.push(variable);
        if (level[variable] === latest) unexplained++;
        else earlier.push(variable);
      }
      do index--;
      while (status[trail[index] >> 1] === UNSEEN || level[trail[index] >> 1] < latest);
      if (--unexplained === 0) break;
      assignment.addCauses(trail[index] >> 1, pending);
    }

    levels.clear();
    for (const variable of earlier) levels.add(level[variable]);
    const literals = [trail[index] ^ 1];
    for (const variable of earlier) {
      if (this.followsFromOthers(variable, 0)) continue;
      const last = literals.push(2 * variable + isTrue[2 * variable]) - 1;
      if (level[variable] > level[literals[1] >> 1]) [literals[1], literals[last]] = [literals[last], literals[1]];
    }
    for (const variable of involved) status[variable] = UNSEEN;
    while (this.checked.length > 0) status[this.checked.pop() as number] = UNSEEN;
    return { literals, levels: levels.size + 1, involved };
  }

  /** Whether the rest of the lesson forces this variable, so that the lesson can do without it. */
  private followsFromOthers(variable: number, depth: number): boolean {
    const { assignment, status, stack } = this;
    const { cause, level } = assignment;
    if (cause[variable] === GUESSED || depth > DEEPEST_CHECK || !this.levels.has(level[variable])) return false;
    const bottom = stack.length;
    assignment.addCauses(variable, stack);
    let follows = true;
    while (stack.length > bottom) {
      const other = stack.pop() as number;
      if (!follows || other === variable || level[other] === 0) continue;
      if (status[other] === UNSEEN) {
        status[other] = this.followsFromOthers(other, depth + 1) ? IMPLIED : NOT_IMPLIED;
        this.checked.push(other);
      }
      follows = status[other] === IMPLIED;
    }
    return follows;
  }
}
