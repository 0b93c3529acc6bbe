import type { Budget } from '../../model/budget';

/** Cells to cover exactly once, and after them cells to cover at most once. */
export interface CoverProblem {
  readonly required: number;
  readonly cells: number;
  /** Three cells for each piece. */
  readonly pieces: Int32Array;
  /** By piece, 1 if it is worth trying first. A solution is left here. */
  readonly chosen: Uint8Array;
}

/* A clause in the store: its length, the next clause that watches each of its first two literals, then its literals. */
const NEXT = 1;
const LITERALS = 3;
/** At most this many pieces fit on a cell. */
const SLOTS = 12;

/**
 * Exact cover by conflict-driven clause learning. Literal `2p` says that piece p is laid and `2p + 1` that it is not.
 * Returns whether there is a cover, or undefined after `conflicts` dead ends.
 */
export function solveCover(problem: CoverProblem, conflicts: number, budget: Budget): boolean | undefined {
  const { required, cells, pieces, chosen } = problem;
  const count = chosen.length;
  const onCell = new Int32Array(cells * SLOTS);
  const onCellCount = new Uint8Array(cells);
  const holds = new Uint8Array(2 * count);
  const level = new Int32Array(count);
  // The clause that set a piece, or the complement of the literal that it overlaps.
  const reason = new Int32Array(count);
  const trail = new Int32Array(count);
  const levelStarts: number[] = [];
  const watchers = new Int32Array(2 * count);
  const seen = new Uint8Array(count);
  // Pieces queue for decisions, the latest in a conflict first. None before `cursor` is undecided.
  const older = new Int32Array(count);
  const newer = new Int32Array(count);
  const stamp = new Float64Array(count);
  let store = new Int32Array(1 + 3 * required + 3 * count);
  let [stored, assigned, propagated, work] = [1, 0, 0, 0];
  let [newest, cursor, clock] = [0, 0, 0];

  function tick(): void {
    if ((++work & 0x3fff) === 0) budget.check();
  }

  function assign(literal: number, why: number): void {
    holds[literal] = 1;
    level[literal >> 1] = levelStarts.length;
    reason[literal >> 1] = why;
    trail[assigned++] = literal;
  }

  function watch(clause: number, slot: number): void {
    const literal = store[clause + LITERALS + slot];
    store[clause + NEXT + slot] = watchers[literal];
    watchers[literal] = clause;
  }

  function addClause(literals: ArrayLike<number>): number {
    const clause = stored;
    stored += LITERALS + literals.length;
    if (stored > store.length) {
      const larger = new Int32Array(2 * stored);
      larger.set(store);
      store = larger;
    }
    store[clause] = literals.length;
    store.set(literals, clause + LITERALS);
    if (literals.length > 1) for (let slot = 0; slot < 2; slot++) watch(clause, slot);
    return clause;
  }

  const literalsOf = (clause: number): Int32Array =>
    store.subarray(clause + LITERALS, clause + LITERALS + store[clause]);

  /** Returns the literals of a clause that has become false, if one has. */
  function propagate(): ArrayLike<number> | undefined {
    while (propagated < assigned) {
      tick();
      const literal = trail[propagated++];
      const failed = literal ^ 1;
      for (let corner = 0; corner < 3 && (literal & 1) === 0; corner++) {
        const cell = pieces[3 * (literal >> 1) + corner];
        for (let slot = cell * SLOTS, end = slot + onCellCount[cell]; slot < end; slot++) {
          const rival = onCell[slot];
          if (rival === literal || holds[rival ^ 1]) continue;
          if (holds[rival]) return [failed, rival ^ 1];
          assign(rival ^ 1, ~failed);
        }
      }
      for (let clause = watchers[failed], link = 0; clause !== 0; ) {
        const first = clause + LITERALS;
        const slot = store[first] === failed ? 0 : 1;
        const other = store[first + 1 - slot];
        const next = store[clause + NEXT + slot];
        const end = first + store[clause];
        let spare = holds[other] ? end : first + 2;
        while (spare < end && holds[store[spare] ^ 1]) spare++;
        if (spare < end) {
          store[first + slot] = store[spare];
          store[spare] = failed;
          watch(clause, slot);
          if (link === 0) watchers[failed] = next;
          else store[link] = next;
        } else {
          if (holds[other ^ 1]) return literalsOf(clause);
          if (!holds[other]) assign(other, clause);
          link = clause + NEXT + slot;
        }
        clause = next;
      }
    }
    return undefined;
  }

  const causesOf = (piece: number): ArrayLike<number> =>
    reason[piece] < 0 ? [~reason[piece]] : literalsOf(reason[piece]);

  /** Learns the clause at the first unique implication point, and jumps back to where it forces a literal. */
  function learn(conflict: ArrayLike<number>): void {
    const involved: number[] = [];
    const earlier: number[] = [];
    let index = assigned;
    for (let causes = conflict, open = 0; ; causes = causesOf(trail[index] >> 1)) {
      for (let i = 0; i < causes.length; i++) {
        const piece = causes[i] >> 1;
        if (seen[piece] || level[piece] === 0) continue;
        seen[piece] = 1;
        involved.push(piece);
        if (level[piece] === levelStarts.length) open++;
        else earlier.push(causes[i]);
      }
      do index--;
      while (!seen[trail[index] >> 1]);
      if (--open === 0) break;
    }
    const forced = trail[index] ^ 1;
    const kept = earlier.filter((literal) => !isImplied(literal >> 1)).sort((a, b) => level[b >> 1] - level[a >> 1]);
    for (const piece of involved.sort((a, b) => stamp[a] - stamp[b])) {
      seen[piece] = 0;
      promote(piece);
    }
    undo(kept.length > 0 ? level[kept[0] >> 1] : 0);
    assign(forced, addClause([forced, ...kept]));
  }

  function isImplied(piece: number): boolean {
    const causes = causesOf(piece);
    for (let i = 0; i < causes.length; i++) if (!seen[causes[i] >> 1] && level[causes[i] >> 1] > 0) return false;
    return reason[piece] !== 0;
  }

  function promote(piece: number): void {
    stamp[piece] = ++clock;
    if (piece === newest) return;
    older[newer[piece]] = older[piece];
    if (older[piece] < count) newer[older[piece]] = newer[piece];
    older[piece] = newest;
    newer[newest] = piece;
    newest = piece;
  }

  function undo(toLevel: number): void {
    if (toLevel >= levelStarts.length) return;
    propagated = levelStarts[toLevel];
    levelStarts.length = toLevel;
    while (assigned > propagated) {
      const literal = trail[--assigned];
      holds[literal] = 0;
      if (stamp[literal >> 1] > stamp[cursor]) cursor = literal >> 1;
      chosen[literal >> 1] = ~literal & 1;
    }
  }

  for (let piece = 0; piece < count; piece++) {
    tick();
    for (let corner = 0; corner < 3; corner++) {
      const cell = pieces[3 * piece + corner];
      onCell[cell * SLOTS + onCellCount[cell]++] = 2 * piece;
    }
    older[piece] = piece + 1;
    newer[piece] = piece - 1;
    stamp[piece] = -piece;
  }
  for (let cell = 0; cell < required; cell++) {
    tick();
    const literals = onCell.subarray(cell * SLOTS, cell * SLOTS + onCellCount[cell]);
    addClause(literals);
    if (literals.length === 1 && !holds[literals[0]]) assign(literals[0], 0);
  }

  for (let met = 0; met < conflicts; ) {
    const conflict = propagate();
    if (conflict) {
      if (levelStarts.length === 0) return false;
      learn(conflict);
      if (++met % 128 === 0) undo(0);
    } else if (assigned === count) {
      for (const literal of trail) chosen[literal >> 1] = ~literal & 1;
      return true;
    } else {
      while (holds[2 * cursor] || holds[2 * cursor + 1]) cursor = older[cursor];
      levelStarts.push(assigned);
      assign(2 * cursor + 1 - chosen[cursor], 0);
    }
  }
  return undefined;
}
