import { Clauses, LITERALS, NEXT } from './clauses';
import type { LinkGraph } from './links';
import { Remainders } from './remainders';
import { KIND_SHIFT, NO_RULES, urgentRules } from './rules';
import { NO_VARIABLE, type Variables } from './variables';

/** The cause of a guess, or of a fact that needs none. Any other cause is a clause, or the complement of a node. */
export const GUESSED = 0;

/** A literal that is at `index` of the trail, after guesses that it does not rest on. It outlasts them. */
interface LateLiteral {
  readonly literal: number;
  readonly cause: number;
  readonly level: number;
  readonly index: number;
}

/** What is known or guessed of each variable, in the order that it became known, and all that follows from it. */
export class Assignment {
  /** By literal. */
  readonly isTrue: Uint8Array;
  /** By variable: how many of the guesses it rests on, and why it holds. */
  readonly level: Int32Array;
  readonly cause: Int32Array;
  /** The true literals in order, how many there are, and where each guess is among them. */
  readonly trail: Int32Array;
  length = 0;
  readonly guesses: number[] = [];
  readonly clauses: Clauses;
  /** How many literals have been followed up in all: a measure of time that is the same on every machine. */
  work = 0;

  /** By variable that a node forced, the rule that did it. */
  private readonly rule: Uint8Array;
  private readonly states: Uint16Array;
  private readonly urgentRules = urgentRules();
  private readonly remainders: Remainders | undefined;
  /** How much of the trail has been followed up, and how much `remainders` has seen. */
  private followed = 0;
  private tied = 0;
  private readonly lateLiterals: LateLiteral[] = [];

  constructor(
    private readonly graph: LinkGraph,
    private readonly variables: Variables,
  ) {
    const { count } = variables;
    const { nodeCount } = graph;
    this.isTrue = new Uint8Array(2 * count);
    this.level = new Int32Array(count);
    this.cause = new Int32Array(count);
    this.rule = new Uint8Array(count);
    this.trail = new Int32Array(count);
    this.clauses = new Clauses(count);
    this.remainders = graph.isClosed ? new Remainders(graph, variables) : undefined;
    this.states = new Uint16Array(nodeCount + 1);
    this.states[nodeCount] = NO_RULES;
    for (let node = 0; node < nodeCount; node++) {
      let state = graph.kindOf(node) << KIND_SHIFT;
      for (let corner = 0; corner < 4; corner++)
        if (variables.at[4 * node + corner] === NO_VARIABLE) state |= 16 << corner;
      this.states[node] = state;
    }
  }

  /** Applies the rules before any guess. False if they cannot all be kept. */
  start(): boolean {
    for (let node = 0; node < this.graph.nodeCount; node++) if (this.applyRules(node)) return false;
    return true;
  }

  isKnown(variable: number): boolean {
    return (this.isTrue[2 * variable] | this.isTrue[2 * variable + 1]) !== 0;
  }

  guess(literal: number): void {
    this.guesses.push(this.length);
    this.assign(literal, GUESSED);
  }

  /** Assigns a literal that holds for as long as the first `level` guesses do, even if later ones are standing. */
  force(literal: number, cause: number, level: number): void {
    if (level < this.guesses.length) this.lateLiterals.push({ literal, cause, level, index: this.length });
    this.assign(literal, cause);
    this.level[literal >> 1] = level;
  }

  private assign(literal: number, cause: number): void {
    const variable = literal >> 1;
    this.isTrue[literal] = 1;
    this.level[variable] = this.guesses.length;
    this.cause[variable] = cause;
    this.trail[this.length++] = literal;
    this.toggleInNodes(literal);
  }

  /** Takes back every guess after the first `level`, and all that followed from them. */
  undoTo(level: number): void {
    const length = this.guesses[level];
    this.guesses.length = level;
    while (this.tied > length) this.remainders?.remove(this.trail[--this.tied] >> 1);
    while (this.length > length) {
      const literal = this.trail[--this.length];
      this.isTrue[literal] = 0;
      this.toggleInNodes(literal);
    }
    this.followed = length;
    const undone = this.lateLiterals.splice(this.lateLiterals.findLastIndex((late) => late.index < length) + 1);
    for (const late of undone) if (late.level <= level) this.force(late.literal, late.cause, late.level);
  }

  /** Assigns all that is forced. At a dead end, returns variables whose values cannot all be right. */
  propagate(): number[] | undefined {
    const { trail, remainders } = this;
    const { slots } = this.variables;
    while (this.followed < this.length) {
      const literal = trail[this.followed++];
      const first = 3 * (literal >> 1);
      this.work++;
      const conflict =
        this.applyRules(slots[first] >> 2) ??
        this.applyRules(slots[first + 1] >> 2) ??
        this.applyRules(slots[first + 2] >> 2) ??
        this.applyClauses(literal ^ 1);
      if (conflict) return conflict;
    }
    for (; remainders && this.tied < this.length; this.tied++) {
      const loop = remainders.add(trail[this.tied]);
      if (loop) return loop;
    }
    return undefined;
  }

  /** Adds to `variables` those that forced this one, and itself. */
  addCauses(variable: number, variables: number[]): void {
    const cause = this.cause[variable];
    if (cause < 0) this.addVariablesOfRule(~cause, this.rule[variable], variables);
    else this.addVariablesOfClause(cause, variables);
  }

  private addVariablesOfRule(node: number, rule: number, variables: number[]): number[] {
    for (let corners = (rule | (rule >> 4)) & 15; corners !== 0; corners &= corners - 1) {
      const variable = this.variables.at[4 * node + 31 - Math.clz32(corners & -corners)];
      if (variable !== NO_VARIABLE) variables.push(variable);
    }
    return variables;
  }

  private addVariablesOfClause(clause: number, variables: number[]): number[] {
    const { data } = this.clauses;
    for (let index = 0; index < data[clause]; index++) variables.push(data[clause + LITERALS + index] >> 1);
    return variables;
  }

  private toggleInNodes(literal: number): void {
    const { slots } = this.variables;
    const first = 3 * (literal >> 1);
    const bit = literal & 1 ? 16 : 1;
    this.states[slots[first] >> 2] ^= bit << (slots[first] & 3);
    this.states[slots[first + 1] >> 2] ^= bit << (slots[first + 1] & 3);
    this.states[slots[first + 2] >> 2] ^= bit << (slots[first + 2] & 3);
  }

  private applyRules(node: number): number[] | undefined {
    for (;;) {
      const state = this.states[node];
      const rule = this.urgentRules[state];
      if (rule === 0) return undefined;
      const missing = rule & ~state;
      if (missing === 0) return this.addVariablesOfRule(node, rule, []);
      const bit = 31 - Math.clz32(missing);
      const variable = this.variables.at[4 * node + (bit & 3)];
      this.rule[variable] = rule;
      this.assign(2 * variable + (bit < 4 ? 1 : 0), ~node);
    }
  }

  /** Each clause that watches a literal which has become false watches another, or forces its last one. */
  private applyClauses(failed: number): number[] | undefined {
    const { isTrue, clauses } = this;
    const { data, firstWatcher } = clauses;
    let pointer = 0;
    for (let clause = firstWatcher[failed]; clause !== 0; ) {
      const first = clause + LITERALS;
      const end = first + data[clause];
      const slot = data[first] === failed ? 0 : 1;
      const other = data[first + 1 - slot];
      const next = data[clause + NEXT + slot];
      let spare = isTrue[other] ? end : first + 2;
      while (spare < end && isTrue[data[spare] ^ 1]) spare++;
      if (spare < end) {
        data[first + slot] = data[spare];
        data[spare] = failed;
        clauses.watch(clause, slot);
        if (pointer === 0) firstWatcher[failed] = next;
        else data[pointer] = next;
      } else {
        if (isTrue[other ^ 1]) return this.addVariablesOfClause(clause, []);
        if (!isTrue[other]) this.assign(other, clause);
        pointer = clause + NEXT + slot;
      }
      clause = next;
    }
    return undefined;
  }
}
