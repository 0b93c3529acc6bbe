import { type Board, openCells } from '../board';
import type { Budget } from '../budget';
import { Field, topWay } from './field';
import { surveyParts } from './parts';
import { Pruner } from './prune';
import { Reasons } from './reasons';
import { searchSpot } from './spot';
import { Sweep } from './sweep';

/** Each survey reads the whole board, and the search that follows is complete without them. */
const MOST_SURVEYS = 8;

/** The marks of a tiling of any board that is small enough to list, row-major. Throws when there is none. */
export function solveRegion(board: Board, budget: Budget): Uint8Array {
  const [rows, cols] = [Number(board.rows), Number(board.cols)];
  const open = openCells(board);
  const field = new Field(open, rows, cols);
  const reasons = new Reasons(board, field);
  if (field.unreachable) throw reasons.unreachable(field.unreachable);

  const pruner = new Pruner(field, budget);
  const doors = new Set<number>();
  const withDoors = (cells: number[]): [number[], number[]] => [cells, cells.filter((cell) => doors.has(cell))];
  // A plainer reason may have been there before any piece was ruled out.
  const plainReason = (): Error | undefined => {
    const { flawed } = surveyParts(new Field(open, rows, cols), budget);
    if (!flawed) return undefined;
    const area = open.reduce((sum, cell) => sum + cell, 0);
    return area % 3 ? reasons.area(area) : reasons.cutOff(flawed, false);
  };

  pruner.pruneAll();
  for (let surveys = 0; surveys < MOST_SURVEYS && !pruner.stranded; surveys++) {
    const { flawed, wrongWays } = surveyParts(field, budget);
    if (flawed) throw plainReason() ?? reasons.cutOff(flawed, true);
    if (wrongWays.length === 0) break;
    for (const [door, wrong] of wrongWays) {
      doors.add(door);
      while (field.ways[door] & wrong && !pruner.stranded) pruner.ruleOut(door, door, topWay(field.ways[door] & wrong));
    }
    pruner.settle();
  }
  if (pruner.stranded) throw plainReason() ?? reasons.stranded(...withDoors(pruner.withCauses([pruner.stranded])));

  const sweep: Sweep = new Sweep(field, budget, (cell, effort) => {
    const { impossible, cover } = searchSpot(field, sweep.marks, cell, effort, budget);
    if (impossible) throw reasons.exhausted(...withDoors(pruner.withCauses(impossible)));
    return cover;
  });
  sweep.run();
  const marks = new Uint8Array(rows * cols);
  for (let row = 0; row < rows; row++)
    marks.set(sweep.marks.subarray(field.startOf(row), field.startOf(row) + cols), row * cols);
  return marks;
}
