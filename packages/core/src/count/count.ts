import { type Board, describeBoard, needsHole } from '../model/board';
import { Budget } from '../model/budget';
import { badInput, inLanguage } from '../model/errors';
import type { Cell } from '../model/geometry';
import { type Text, text } from '../model/language';
import { LIMITS, type Limits } from '../model/limits';
import { shiftCell } from '../model/piece';
import { boardFrom } from '../options/board';
import { readOptions } from '../options/option';
import { CALLBACK_OPTIONS } from '../options/vocabulary';
import { refusalOf } from '../solve/rectangle/reasons';
import { costOfCount, type Job, jobFor, refuseCostly } from './cost';
import { whyNoHoleWorks } from './hole-rules';
import { COUNT_OPTIONS, type CountOptions } from './options';
import { shapeOf } from './shape';
import { Sweep, ticking } from './sweep';
import { numberAt, Tally } from './tally';

export interface CountReport {
  readonly rows: bigint;
  readonly cols: bigint;
  /** The holes that were given, counted from the board's `base`. */
  readonly holes: readonly Cell[];
  /** Whether the count is a sum over one more hole anywhere. */
  readonly anyHole: boolean;
  readonly count: bigint;
  /** Why the count is 0, where arithmetic or a theorem says so. */
  readonly reason?: string;
}

/** The exact number of tilings. Rotations and reflections count as different. */
export const count = (options: CountOptions, limits: Limits = LIMITS): bigint => countReport(options, limits).count;

export function countReport(options: CountOptions, limits: Limits = LIMITS): CountReport {
  return inLanguage(options?.lang, () => {
    const given = readOptions({ ...COUNT_OPTIONS, ...CALLBACK_OPTIONS }, options);
    const budget = new Budget(given.timeout ?? limits.seconds, given.onProgress);
    const anyHole = given.hole?.includes('any') ?? false;
    const board = boardFrom({ ...given, hole: given.hole?.filter((hole) => hole !== 'any') }, limits);
    if (!anyHole && needsHole(board)) throw badInput(holeWanted(board));
    const { rows, cols } = board;
    const about = { rows, cols, holes: board.holes.map((hole) => shiftCell(hole, board.base)), anyHole };

    const reason = anyHole ? whyNoHoleWorks(board) : refusalOf(board)?.text;
    if (reason) return { ...about, count: 0n, reason: reason[board.lang] };
    const job = jobFor(shapeOf(board, limits));
    refuseCostly(board, job, costOfCount(job), limits, given.timeout);
    return { ...about, count: tilingsOf(job, anyHole, budget) };
  });
}

function tilingsOf({ shape, cells, bits, limbs }: Job, anyHole: boolean, budget: Budget): bigint {
  const tally = new Tally(bits, limbs, anyHole);
  let done = 0;
  // Later cells take longer, since the numbers grow.
  const tick = (): void => budget.check(((done / cells) * (1 + (limbs * done++) / cells)) / (1 + limbs));
  const sweep = new Sweep(shape, ticking(tally, tick));
  for (let row = 0; row < shape.rows; row++) sweep.row(row);
  return numberAt(tally.numbers, 0);
}

function holeWanted(board: Board): Text {
  const [{ en, zh }, corner] = [describeBoard(board), `${board.base},${board.base}`];
  return text(
    `The ${en} needs a hole, and the count depends on where it is. Set hole to a cell such as ${corner}, or to "any" for the sum over every cell.`,
    `${zh}需要一个缺口，而铺法数取决于缺口的位置。请把 hole 设为某一格（例如 ${corner}），或设为 any 以对所有位置求和。`,
  );
}
