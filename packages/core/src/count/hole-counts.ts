import type { Budget } from '../model/budget';
import type { Job } from './cost';
import { type Shape, upsideDown } from './shape';
import { frontierOf, Sweep, ticking } from './sweep';
import { type Numbers, numberAt, Tally } from './tally';
import type { Phase } from './transitions';

/** The ways to tile everything on one side of a row, by which of the row's cells the pieces cover too. */
interface Side extends Numbers {
  /** By column, the cell's bit; 0 where no piece from this side reaches it. */
  readonly bits: readonly number[];
  readonly phase: Phase;
}

/** The number of tilings with the hole on each cell, row-major on the board, from one sweep down and one up. */
export function countsByHole(job: Job, budget: Budget): bigint[] {
  const { rows, cols, open } = job.shape;
  const flipped = upsideDown(job.shape);
  const isSymmetric = flipped.open.every((cell, i) => cell === open[i]);
  const needed = isSymmetric ? Math.ceil(rows / 2) : rows;
  let joined = 0;
  const tick = (): void => budget.check(joined / needed);

  const sidesAbove = Array.from(sidesOf(job.shape, job.limbs, 0, needed, tick), (side) => ({
    ...side,
    limbs: side.limbs.slice(),
  }));
  const counts = new Array<bigint>(rows * cols).fill(0n);
  for (const below of sidesOf(flipped, job.limbs, rows - needed, rows, tick)) {
    const row = needed - 1 - joined;
    const columns = [...below.bits.keys()].filter((col) => open[row * cols + col]);
    for (const [col, count] of join(sidesAbove.pop() as Side, below, columns, tick).entries()) {
      for (const line of isSymmetric ? [row, rows - 1 - row] : [row]) {
        counts[job.turned ? col * rows + line : line * cols + col] = count;
      }
    }
    joined++;
  }
  return counts;
}

/** What lies above each row from `first` up to `end`. Each is good until the next is asked for. */
function* sidesOf(shape: Shape, limbs: number, first: number, end: number, tick: () => void): Generator<Side> {
  const tally = new Tally(frontierOf(shape), limbs, false);
  const sweep = new Sweep(shape, ticking(tally, tick));
  for (let row = 0; row < end; row++) {
    if (row > 0) sweep.row(row - 1);
    if (row < first) continue;
    const bits = Array.from({ length: shape.cols }, (_, col) => sweep.bitOf(row * shape.cols + col) | 0);
    yield { ...tally.numbers, bits, phase: tally.phase };
  }
}

/** By column, the tilings with the hole there: each other cell of the row is covered from above or else from below. */
function join(above: Side, below: Side, columns: readonly number[], tick: () => void): bigint[] {
  const sums = below.bits.map(() => 0n);
  const waysBelow = new Array<bigint>(below.size);
  for (let state = 0; state < above.size; state++) {
    if (state % 4096 === 0) tick();
    if (above.phase.remainders[state] !== above.phase.whole) continue;
    const ways = numberAt(above, state);
    if (ways === 0n) continue;
    const bare = columns.filter((col) => (state & above.bits[col]) === 0);
    const stranded = bare.filter((col) => below.bits[col] === 0);
    if (stranded.length > 1) continue;
    const all = bare.reduce((bits, col) => bits | below.bits[col], 0);
    for (const col of stranded.length > 0 ? stranded : bare) {
      const rest = all ^ below.bits[col];
      waysBelow[rest] ??= numberAt(below, rest);
      sums[col] += ways * waysBelow[rest];
    }
  }
  return sums;
}
