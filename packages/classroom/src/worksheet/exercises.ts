import type { Tiling } from '@tromino/core';
import {
  badInput,
  boardFrom,
  choice,
  formatSize,
  integer,
  isDeficientSquare,
  LIMITS,
  type Limits,
  type Parsed,
  pastLimit,
  plural,
  TILE_OPTIONS,
  text,
  tile,
  unlessUntileable,
} from '@tromino/core';
import { type Mistake, mistakeIn } from './mistake';

export const TASKS = ['tile', 'number', 'mistake'] as const;
export type Task = (typeof TASKS)[number];

const { size, order, base, lang } = TILE_OPTIONS;
export const WORKSHEET_OPTIONS = { size, task: choice(TASKS), copies: integer(1), order, base, lang };

export interface Exercise {
  readonly task: Task;
  /** The board, and its answer. */
  readonly tiling: Tiling;
  readonly mistake?: Mistake;
}

/** Gives a whole number from 0 up to, but not including, `below`. */
export type Random = (below: number) => number;

/** One exercise a copy, no two with the same holes. More copies from the same source extend the same list. */
export function exercises(
  options: Parsed<typeof WORKSHEET_OPTIONS>,
  random: Random,
  limits: Limits = LIMITS,
): Exercise[] {
  const { task = options.order ? 'number' : 'tile', copies = 1, ...given } = options;
  const board = boardFrom(given);
  refuseTooMuch(board, copies, limits);
  const shape = formatSize(board);
  if ((task === 'number' || given.order) && !isDeficientSquare({ ...board, holes: [[0n, 0n]] })) {
    throw badInput(
      text(
        `Only a 2^k square, such as 8, is numbered in an order; ${shape} is not. Change the size, or the task.`,
        `只有 2^k 正方形棋盘（例如 8）才能按顺序编号，${shape} 不能。请更改 size 或 task。`,
      ),
    );
  }

  const [cols, area] = [Number(board.cols), Number(board.rows * board.cols)];
  const made: Exercise[] = [];
  // A board whose area 3 divides needs three holes to differ from the next.
  for (const holes of distinctSets(area, area % 3 || 3, random)) {
    const hole = holes.map((cell) => [Math.floor(cell / cols) + board.base, (cell % cols) + board.base] as const);
    const tiling = unlessUntileable(() => tile({ ...given, hole }, limits));
    if (!tiling?.pieceCount) continue;
    const mistake = task === 'mistake' ? mistakeIn(tiling.grid(), cols, random) : undefined;
    if (task === 'mistake' && !mistake) continue;
    if (made.push({ task, tiling, mistake }) === copies) return made;
  }
  throw badInput(
    made.length === 0
      ? text(
          `${shape} is too small or too thin for this task. Use a larger size.`,
          `${shape} 太小或太窄，无法出这种题。请改用更大的尺寸。`,
        )
      : text(
          `${shape} has only ${plural(made.length, 'different board')}, too few for ${copies} copies. Ask for at most ${made.length}, or use a larger size.`,
          `${shape} 只有 ${made.length} 种不同的棋盘，不够出 ${copies} 份。请把 copies 设为不超过 ${made.length}，或改用更大的尺寸。`,
        ),
  );
}

function refuseTooMuch(board: { rows: bigint; cols: bigint }, copies: number, limits: Limits): void {
  if (copies > limits.copies) {
    throw pastLimit(
      text(
        `${copies} copies is past the limit of ${limits.copies}. Make several sets, each with its own seed.`,
        `${copies} 份超出 ${limits.copies} 份的上限。请用不同的 seed 分批生成。`,
      ),
    );
  }
  if (board.rows > LIMITS.worksheetSide || board.cols > LIMITS.worksheetSide) {
    throw pastLimit(
      text(
        `${formatSize(board)} does not fit a page: the limit for a worksheet is ${LIMITS.worksheetSide} a side.`,
        `${formatSize(board)} 一页放不下：练习题的边长上限为 ${LIMITS.worksheetSide}。`,
      ),
    );
  }
}

/** Every set of `count` numbers under `below`, once each, in random order. */
function* distinctSets(below: number, count: number, random: Random): Generator<number[]> {
  let total = 1;
  for (let taken = 0; taken < count; taken++) total = (total * (below - taken)) / (taken + 1);
  const seen = new Set<string>();
  while (seen.size < total) {
    const set = Array.from({ length: count }, () => random(below)).sort((a, b) => a - b);
    if (new Set(set).size < count || seen.has(set.join())) continue;
    seen.add(set.join());
    yield set;
  }
}
