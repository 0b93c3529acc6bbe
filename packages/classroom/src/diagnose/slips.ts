import { lazy, QUADRANTS, type Quadrant, sentences, type Text } from '@tromino/core';
import type { Branch, Code, Formula, Point, RecursiveCall } from '../model/program';
import type { CauseKind } from '../model/report';
import {
  type Axis,
  type Calls,
  HOW,
  IN_BRANCH,
  IN_TEST,
  inScope,
  type Scope,
  SLIP_MESSAGES,
  shouldBe,
  wrongTest,
} from './slip-messages';
import { centreCellOf, cornerOf, formula, REAL_HOLE } from './textbook';

/* The table of slips: each is a small edit to the right program. */

export interface Slip extends Scope {
  readonly kind: CauseKind;
  /** The same for the same slip in another branch. */
  readonly name: string;
  /** Lower for commoner slips. It decides between slips that give the same board. */
  readonly rarity: number;
  message(): Text;
  edit(branch: Branch, quadrant: Quadrant): Branch;
}

export function withSlip({ branches, stopsEarly }: Code, slip: Slip): Code {
  const edited = [...branches];
  for (let index = 0; index < branches.length; index++) {
    const quadrant = (index & 3) as Quadrant;
    const isInScope = (slip.quadrant ?? quadrant) === quadrant && (slip.holeIn ?? index >> 2) === index >> 2;
    if (!isInScope) continue;
    const isAsBefore = slip.holeIn === undefined && branches[index] === branches[index - 4];
    edited[index] = isAsBefore ? edited[index - 4] : slip.edit(branches[index], quadrant);
  }
  return { branches: edited, stopsEarly: stopsEarly || slip.kind === 'stops-early' };
}

const ONE_AXIS: readonly Axis[][] = [['row'], ['col']];
const ANY_AXES: readonly Axis[][] = [...ONE_AXIS, ['row', 'col']];

type Change = (terms: Formula) => Formula;
const plus =
  (step: number): Change =>
  (terms) =>
    formula({ ...terms, plus: terms.plus + step });
const otherOrigin: Change = (terms) => formula({ ...terms, top: terms.left, left: terms.top });
const noOrigin: Change = (terms) => formula({ ...terms, top: 0, left: 0 });
const wholeSide: Change = (terms) => formula({ ...terms, half: terms.half && terms.half + 1 });

const along =
  (axes: readonly Axis[], change: Change) =>
  ({ row, col }: Point): Point => ({
    row: axes.includes('row') ? change(row) : row,
    col: axes.includes('col') ? change(col) : col,
  });
const swapped = ({ row, col }: Point): Point => ({ row: col, col: row });

interface Misplacement {
  readonly how: Text;
  readonly rarity: number;
  move(point: Point): Point;
}

/** The ways to get a cell, a hole or a corner wrong. */
const misplacements = (): Misplacement[] => [
  ...[-1, 0, 1].flatMap((down) =>
    (down ? [-1, 0, 1] : [-1, 1]).map((across) => ({
      how: HOW.shifted(down, across),
      rarity: down && across ? 2 : 0,
      move: ({ row, col }: Point) => ({ row: plus(down)(row), col: plus(across)(col) }),
    })),
  ),
  ...ONE_AXIS.map((axes) => ({ how: HOW.otherOrigin(axes[0]), rarity: 0, move: along(axes, otherOrigin) })),
  ...ANY_AXES.map((axes) => ({ how: HOW.noOrigin(axes), rarity: 3, move: along(axes, noOrigin) })),
  ...ANY_AXES.map((axes) => ({ how: HOW.wholeSide(axes), rarity: 4, move: along(axes, wholeSide) })),
  { how: HOW.swapped, rarity: 2, move: swapped },
];

const inCalls =
  (calls: Calls, change: (call: RecursiveCall, quadrant: Quadrant) => RecursiveCall | undefined): Slip['edit'] =>
  (branch, quadrant) => ({
    ...branch,
    withHole: branch.withHole && calls !== 'withStandIn' ? change(branch.withHole, quadrant) : branch.withHole,
    withStandIn: branch.withStandIn && calls !== 'withHole' ? change(branch.withStandIn, quadrant) : branch.withStandIn,
  });

const passes = (calls: Calls, holeFor: (hole: Point, quadrant: Quadrant) => Point): Slip['edit'] =>
  inCalls(calls, ({ corner, hole }, quadrant) => ({ corner, hole: holeFor(hole, quadrant) }));

/** The slips in what a branch does, once it knows whether it holds the hole. */
function* slipsInBody(scope: Scope): Generator<Slip> {
  const { quadrant, holeIn } = scope;
  const slip = (
    kind: CauseKind,
    rarity: number,
    words: Text,
    edit: Slip['edit'],
    rightPoint?: (quadrant: Quadrant) => Point,
  ): Slip => ({
    kind,
    name: words.en,
    quadrant,
    holeIn,
    rarity: rarity + (quadrant === null ? 1 : 0) + (holeIn === undefined ? 0 : 6),
    edit,
    message: () => sentences(inScope(scope, words), rightPoint && shouldBe(scope, rightPoint)),
  });
  const ownCall = holeIn === quadrant ? 'withHole' : 'withStandIn';
  const callChoices: Calls[] = holeIn === undefined ? ['withStandIn', 'withHole', 'both'] : [ownCall];

  for (const calls of callChoices) {
    const named = holeIn === undefined ? calls : 'both';
    yield slip(
      'missing-call',
      0,
      IN_BRANCH.missingCall(named),
      inCalls(calls, () => undefined),
    );
    const otherCorners = QUADRANTS.filter((other) => other !== quadrant).map(
      (other): Misplacement => ({ how: HOW.cornerOf(other), rarity: 0, move: () => cornerOf(other) }),
    );
    for (const { how, rarity, move } of [...otherCorners, ...misplacements()]) {
      const edit = inCalls(calls, ({ corner, hole }) => ({ corner: move(corner), hole }));
      yield slip('wrong-origin', rarity + 1, IN_BRANCH.wrongCorner(named, how), edit, cornerOf);
    }
  }
  if (callChoices.includes('withHole')) {
    yield slip(
      'wrong-hole',
      2,
      IN_BRANCH.dropsRealHole,
      passes('withHole', (_, own) => centreCellOf(own)),
    );
    yield slip('wrong-hole', 3, IN_BRANCH.swapsRealHole, passes('withHole', swapped));
  }
  if (!callChoices.includes('withStandIn')) return;

  yield slip('missing-cell', 0, IN_BRANCH.missingCell, (branch) => ({ ...branch, cell: undefined }), centreCellOf);
  yield slip(
    'wrong-hole',
    0,
    IN_BRANCH.keepsRealHole,
    passes('withStandIn', () => REAL_HOLE),
    centreCellOf,
  );
  for (const { how, rarity, move } of misplacements()) {
    const moveCell: Slip['edit'] = (branch) => ({ ...branch, cell: branch.cell && move(branch.cell) });
    const moveHole = passes('withStandIn', move);
    const moveBoth: Slip['edit'] = (branch, own) => moveHole(moveCell(branch, own), own);
    yield slip('wrong-cell', rarity + 0.5, IN_BRANCH.wrongCell(how), moveCell, centreCellOf);
    yield slip('wrong-cell', rarity + 1, IN_BRANCH.wrongCellAndHole(how), moveBoth, centreCellOf);
    yield slip('wrong-hole', rarity + 0.5, IN_BRANCH.wrongStandIn(how), moveHole, centreCellOf);
  }
}

/** The bounds of a test that have the slip: the one through the centre, every lower one, or every upper one. */
type Bounds = 'inner' | 'from' | 'to';

function* slipsInTest(quadrant: Quadrant | null): Generator<Slip> {
  const isFar = (axis: Axis, own: Quadrant): boolean => (axis === 'row' ? own >= 2 : own % 2 === 1);
  for (const axes of ANY_AXES) {
    for (const bounds of quadrant === null ? (['inner', 'from', 'to'] as Bounds[]) : ['inner']) {
      const sides = axes.map((axis) => (quadrant === null ? bounds : isFar(axis, quadrant) ? 'from' : 'to'));
      const isAll = (side: Bounds): boolean => sides.every((each) => each === side);
      const changes: [Change, Text, number][] = [
        [plus(1), isAll('from') ? IN_TEST.strict : isAll('to') ? IN_TEST.loose : IN_TEST.late, 0],
        [wholeSide, IN_TEST.wholeSide, 0],
        [noOrigin, IN_TEST.noOrigin, 2],
        [otherOrigin, IN_TEST.otherOrigin, 2],
        [plus(-1), IN_TEST.early, 3],
      ];
      for (const [change, how, rarity] of changes) {
        const axesOf = (side: Bounds, own: Quadrant): Axis[] =>
          axes.filter((axis) => (bounds === 'inner' ? isFar(axis, own) === (side === 'from') : bounds === side));
        yield {
          kind: 'wrong-test',
          name: how.en,
          quadrant,
          rarity: rarity + axes.length - 0.25 + (bounds === 'inner' ? 0 : 1),
          message: () => wrongTest({ quadrant }, axes, how, (axis) => sides[axes.indexOf(axis)] !== 'to'),
          edit: (branch, own) => ({
            ...branch,
            from: along(axesOf('from', own), change)(branch.from),
            to: along(axesOf('to', own), change)(branch.to),
          }),
        };
      }
    }
  }
}

const sharedCounter = (quadrant: Quadrant | null, writes: Branch['writes']): Slip => ({
  kind: 'shared-counter',
  name: 'shared-counter',
  quadrant,
  rarity: quadrant === null ? -1 : 0,
  message: () => (quadrant === null ? SLIP_MESSAGES.sharedCounter : inScope({ quadrant }, IN_BRANCH.sharedCounter)),
  edit: (branch) => ({ ...branch, writes }),
});

const STOPS_EARLY: Slip = {
  kind: 'stops-early',
  name: 'stops-early',
  quadrant: null,
  rarity: -1,
  message: () => SLIP_MESSAGES.stopsEarly,
  edit: (branch) => branch,
};

const commonestFirst = (slips: Slip[]): Slip[] => slips.sort((a, b) => a.rarity - b.rarity);

/** The slips of a program with one branch for each quadrant. */
export const slipTable = /* @__PURE__ */ lazy(() =>
  commonestFirst([
    STOPS_EARLY,
    ...[null, ...QUADRANTS].flatMap((quadrant) => [sharedCounter(quadrant, 'latest'), sharedCounter(quadrant, 'next')]),
    ...[...QUADRANTS, null].flatMap((quadrant) => [...slipsInBody({ quadrant }), ...slipsInTest(quadrant)]),
  ]),
);

/** The further slips of a program that first asks where the hole is, and has four branches for each answer. */
export const slipsInOneCase = /* @__PURE__ */ lazy(() =>
  commonestFirst(
    QUADRANTS.flatMap((holeIn) => QUADRANTS.flatMap((quadrant) => [...slipsInBody({ quadrant, holeIn })])),
  ),
);
