import { lazy, QUADRANTS, type Quadrant } from '@tromino/core';
import type { Program, Style } from '../model/program';
import { type Slip, slipsInOneCase, slipTable, withSlip } from './slips';
import { NUMBERING, type Specimen } from './specimen';
import { RIGHT_CODE, TEXTBOOK_STYLE } from './textbook';

/*
 * Finds the fewest slips that reproduce a board. Every single slip is tried. After that, the programs that come
 * nearest to the board are given a second slip, and the nearest of those a third; then one slip at a time is traded.
 */

/** A program that reproduces the board. */
export interface Explanation extends Program {
  readonly slips: readonly Slip[];
  /** A value of NUMBERING. */
  readonly fit: number;
  /** Lower is likelier. */
  readonly cost: number;
}

interface Guess extends Program {
  readonly slips: readonly Slip[];
  readonly distance: number;
}

const MOST_SLIPS = 3;
const WIDEST_BEAM = 16;
const ROUNDS = 6;
/** Rarer slips than this are looked for only on their own. */
const RAREST_OF_SEVERAL = 2;
/** So many programs that nearly fit are tried in every style, since the right one may make up the difference. */
const NEAR_MISSES = 3;
/** Labels that do not follow a program's numbers speak against it more than a rare slip does. */
const NUMBERING_COST = 5;
const SLIP_COST = 4;

const BASES: readonly Style['base'][] = ['side-1', 'all-but-hole', 'empty-cells'];
const TIMINGS: readonly Style['timing'][] = ['before-call', 'first', 'after-call', 'last', 'numbered-last'];

const ordersOf = (quadrants: readonly Quadrant[]): Quadrant[][] =>
  quadrants.length === 0
    ? [[]]
    : quadrants.flatMap((first) =>
        ordersOf(quadrants.filter((each) => each !== first)).map((rest) => [first, ...rest]),
      );
const everyOrder = /* @__PURE__ */ lazy(() => ordersOf(QUADRANTS));

/** Branches are copied from one another, so the same slip in a second one is no surprise. */
function rarityOf(slips: readonly Slip[]): number {
  const isCopy = ({ name }: Slip, index: number): boolean => slips.slice(0, index).some((other) => other.name === name);
  return slips.reduce((sum, slip, index) => sum + (isCopy(slip, index) ? -1 : slip.rarity), 0);
}

const nearestFirst = (a: Guess, b: Guess): number => a.distance - b.distance || rarityOf(a.slips) - rarityOf(b.slips);

const cheapestFirst = (found: Explanation[]): Explanation[] => found.sort((a, b) => a.cost - b.cost);

export class Search {
  /** The right program, with each base case. */
  private readonly starts: Guess[];
  private readonly builtOn = new Set<string>();

  /** `mostCalls` bounds the work, so that the result does not depend on the machine. */
  constructor(
    private readonly specimen: Specimen,
    private readonly mostCalls: number,
  ) {
    const order = specimen.likelyOrder();
    this.starts = BASES.map((base) => this.guess({ code: RIGHT_CODE, style: { ...TEXTBOOK_STYLE, order, base } }, []));
  }

  /** The share of the cells that differ from the right board. */
  private get damage(): number {
    return this.starts[0].distance / this.specimen.simulator.numbers.length;
  }

  private get callsLeft(): number {
    return this.mostCalls - this.specimen.simulator.calls;
  }

  /** The explanations with one slip, likeliest first. */
  withOneSlip(): Explanation[] {
    if (this.damage === 0) return [];
    // A slip in a test may touch only the calls that hold the real hole. Any other recurs all over the board.
    if (this.damage < 1 / 64)
      return cheapestFirst(this.singles(slipTable().filter(({ kind }) => kind === 'wrong-test')));
    const found = this.singles(slipTable());
    return cheapestFirst(found.length > 0 ? found : this.singles(slipsInOneCase()));
  }

  /** The explanations with two slips or three, likeliest first. */
  withSeveralSlips(): Explanation[] {
    // Several slips leave more damage than this.
    let beam = this.damage < 1 / 12 ? [] : this.starts;
    const found: Explanation[] = [];
    for (let round = 0; round < ROUNDS && beam.length > 0; round++) {
      const reserve = round === 0 ? 0 : this.callsLeft / 2;
      const guesses = beam.flatMap((parent) => (this.callsLeft > reserve ? this.improvementsOn(parent) : []));
      guesses.sort(nearestFirst);
      const fitting = guesses.filter(({ distance }, rank) => distance === 0 || rank < NEAR_MISSES);
      found.push(...fitting.flatMap((guess) => this.inBestStyle(guess) ?? []));
      // Gaps in the numbers may belong to calls that the explanation so far does not make.
      if (found.some(({ fit }) => fit === NUMBERING.inStep)) break;
      beam = this.nextBeam(guesses);
    }
    return cheapestFirst(found);
  }

  /** The nearest programs that have not been built on yet. One with three slips gives up each in turn, for a better. */
  private nextBeam(guesses: readonly Guess[]): Guess[] {
    const beam: Guess[] = [];
    for (const { slips, style } of guesses) {
      const choices = slips.length < MOST_SLIPS ? [slips] : slips.map((_, index) => slips.toSpliced(index, 1));
      for (const kept of choices) {
        const guess = this.guess({ code: kept.reduce(withSlip, RIGHT_CODE), style }, kept);
        // Slips of the same kinds that come equally near are most likely one edit in two guises.
        const key = `${kept.map(({ kind, quadrant }) => kind + quadrant).sort()} ${style.base} ${guess.distance}`;
        if (!this.builtOn.has(key)) beam.push(guess);
        this.builtOn.add(key);
      }
      if (beam.length >= WIDEST_BEAM) break;
    }
    return beam;
  }

  private singles(slips: readonly Slip[]): Explanation[] {
    return slips.flatMap((slip) => {
      if (this.callsLeft <= 0) return [];
      const code = withSlip(RIGHT_CODE, slip);
      const guesses = this.starts.map(({ style }) => this.guess({ code, style }, [slip], true));
      return guesses.flatMap((guess) => (guess.distance === 0 && this.inBestStyle(guess)) || []);
    });
  }

  private improvementsOn(parent: Guess): Guess[] {
    const isNew = ({ kind, quadrant }: Slip): boolean =>
      !parent.slips.some((slip) => slip.kind === kind && slip.quadrant === quadrant);
    return slipTable().flatMap((slip) => {
      if (this.callsLeft <= 0 || slip.rarity > RAREST_OF_SEVERAL || !isNew(slip)) return [];
      const guess = this.guess({ code: withSlip(parent.code, slip), style: parent.style }, [...parent.slips, slip]);
      return guess.distance < parent.distance ? guess : [];
    });
  }

  /** A program in its nearest style. A choice of style is tried only where a run shows that it can matter. */
  private guess({ code, style: start }: Program, slips: readonly Slip[], mustFit = false): Guess {
    const { specimen } = this;
    let style = start;
    let distance = specimen.distanceFrom({ code, style }, mustFit);
    const { lostHole, writesOffBoard } = specimen.simulator;
    const consider = (other: Style): void => {
      const otherDistance = specimen.distanceFrom({ code, style: other }, mustFit);
      if (otherDistance >= distance) return;
      style = other;
      distance = otherDistance;
    };
    if (lostHole || slips.at(-1)?.kind === 'wrong-test')
      consider({ ...style, testsOuterEdges: !style.testsOuterEdges });
    if (writesOffBoard > 0 && distance <= 2 * writesOffBoard) {
      for (const overflow of ['wraps', 'next-row'] as const) consider({ ...style, overflow });
    }
    if (slips.at(-1)?.kind === 'shared-counter') {
      for (const timing of ['before-call', 'after-call', 'last'] as const) {
        for (const numbersEveryCall of [false, true]) consider({ ...style, timing, numbersEveryCall });
      }
    }
    return { code, style, slips, distance };
  }

  /** Undefined unless it reproduces the board in some order of calls and writes. */
  private inBestStyle({ code, style: start, slips }: Guess): Explanation | undefined {
    let best: Explanation | undefined;
    for (const order of [start.order, ...everyOrder()]) {
      for (const timing of new Set([start.timing, ...TIMINGS])) {
        const style = { ...start, order, timing };
        const fit = this.specimen.fitOf({ code, style });
        const cost = rarityOf(slips) + SLIP_COST * slips.length + NUMBERING_COST * (fit ?? 0) + oddityOf(style);
        if (fit !== undefined && (!best || cost < best.cost)) best = { code, style, slips, fit, cost };
        if (fit === NUMBERING.inStep || this.callsLeft <= 0) return best;
      }
    }
    return best;
  }
}

const oddityOf = ({ timing, base, overflow }: Style): number =>
  TIMINGS.indexOf(timing) / 2 + BASES.indexOf(base) / 4 + Number(overflow !== 'unseen');
