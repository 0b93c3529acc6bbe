import { type Board, openCells } from '../../model/board';
import type { Budget } from '../../model/budget';
import type { TrominoError } from '../../model/errors';
import { refusalOf } from '../rectangle/reasons';
import { Field } from './field';
import { surveyParts } from './parts';
import { probeCells } from './probe';
import { Pruner } from './prune';
import { type Place, Reasons } from './reasons';
import { unsharableDoors } from './rooms';
import { Sweep } from './sweep';

/** Few boards that can be tiled need more sweeps than this, so few pay for the checks that follow. */
const FAILURES_BEFORE_CHECKS = 4;

/** The marks of a tiling of any board that is small enough to list, row-major. Throws when there is none. */
export function solveRegion(board: Board, budget: Budget, place: Place = { board, row: 0n, col: 0n }): Uint8Array {
  const [rows, cols] = [Number(board.rows), Number(board.cols)];
  const open = openCells(board);
  // A drawn rectangle gets a rectangle's reason. A square's would add a hint about `size`.
  const refusal = rows !== cols && !open.includes(0) && refusalOf({ ...board, mask: undefined });
  if (refusal) throw refusal;

  const field = new Field(open, rows, cols);
  const pruner = new Pruner(field, budget);
  const reasons = new Reasons(place, field, pruner);
  if (field.unreachable) throw reasons.unreachable(field.unreachable);

  /** A reason that holds before any piece is ruled out is easier to follow. */
  function plainReason(): TrominoError | undefined {
    const area = open.reduce((sum, cell) => sum + cell, 0);
    if (area % 3 !== 0) return reasons.area(area);
    const { flawed } = surveyParts(new Field(open, rows, cols), budget);
    return flawed && reasons.cutOff(flawed, false);
  }

  const flawed = pruner.prune();
  if (flawed || pruner.stranded) throw plainReason() ?? (flawed ? reasons.cutOff(flawed, true) : reasons.stranded());

  function checkRooms(): void {
    for (const version of [new Field(open, rows, cols), field]) {
      const doors = unsharableDoors(version, budget);
      if (doors) throw reasons.rooms(doors, version === field);
    }
  }

  // Clause learning is poor at counting modulo 3, so two checks that can count take turns with a sweep that struggles.
  const sweep = new Sweep(field, budget, (cells) => reasons.exhausted(cells));
  const probes = probeCells(field, budget);
  let [failures, probed] = [0, 0];
  for (const moves of sweep.coverAll()) {
    if (++failures < FAILURES_BEFORE_CHECKS) continue;
    if (failures === FAILURES_BEFORE_CHECKS) checkRooms();
    for (; probed < moves; probed += field.size) {
      const cells = probes.next().value;
      if (cells) throw reasons.deadEnd(cells);
    }
  }

  const marks = new Uint8Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    marks.set(sweep.marks.subarray(field.startOf(row), field.startOf(row) + cols), row * cols);
  }
  return marks;
}
