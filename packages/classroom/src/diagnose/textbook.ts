import { QUADRANTS, type Quadrant } from '@tromino/core';
import type { Branch, Code, Formula, Point, Style } from '../model/program';

/* The right program. */

/** Every formula is made here, so that all have one shape and the simulator reads them quickly. */
export function formula({
  top = 0,
  left = 0,
  half = 0,
  holeRow = 0,
  holeCol = 0,
  plus = 0,
}: Partial<Formula>): Formula {
  return { top, left, half, holeRow, holeCol, plus };
}

export const REAL_HOLE: Point = { row: formula({ holeRow: 1 }), col: formula({ holeCol: 1 }) };

const halvesAway = (down: number, across: number): Point => ({
  row: formula({ top: 1, half: down }),
  col: formula({ left: 1, half: across }),
});

export const cornerOf = (quadrant: Quadrant): Point => halvesAway(quadrant >> 1, quadrant & 1);

/** A quadrant's cell at the centre of the sub-board. */
export const centreCellOf = (quadrant: Quadrant): Point => ({
  row: formula({ top: 1, half: 1, plus: (quadrant >> 1) - 1 }),
  col: formula({ left: 1, half: 1, plus: (quadrant & 1) - 1 }),
});

const branchOf = (quadrant: Quadrant): Branch => ({
  from: cornerOf(quadrant),
  to: halvesAway((quadrant >> 1) + 1, (quadrant & 1) + 1),
  cell: centreCellOf(quadrant),
  writes: 'own',
  withHole: { corner: cornerOf(quadrant), hole: REAL_HOLE },
  withStandIn: { corner: cornerOf(quadrant), hole: centreCellOf(quadrant) },
});

const BRANCHES = QUADRANTS.map(branchOf);
export const RIGHT_CODE: Code = { branches: QUADRANTS.flatMap(() => BRANCHES), stopsEarly: false };

export const TEXTBOOK_STYLE: Style = {
  order: QUADRANTS,
  timing: 'before-call',
  base: 'side-1',
  testsOuterEdges: false,
  numbersEveryCall: false,
  overflow: 'unseen',
};
