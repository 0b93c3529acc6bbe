import { type Board, openCells } from './board';
import type { Budget } from './budget';
import { type Reason, TrominoError, untileable } from './errors';
import { type Cell, formatCell, min, type Window } from './geometry';
import { type Lang, sentences, text } from './language';
import type { Cluster } from './rectangle/clusters';
import type { Part } from './rectangle/plan';
import { cannotBeTiled } from './rectangle/reasons';
import { solveRegion } from './region';
import { Field } from './region/field';
import { surveyParts } from './region/parts';

/** The core that covers a cluster, if there is one. Throws only for a reason that holds on the whole board. */
export function tileCluster(board: Board, { window, taken }: Cluster, budget: Budget): Part | undefined {
  const holes = taken.map(([row, col]): Cell => [row - window.row, col - window.col]);
  const core: Board = { ...board, rows: window.rows, cols: window.cols, holes, base: 0 };
  budget.check();
  try {
    return { ...window, marks: solveRegion(core, budget) };
  } catch (error) {
    if (!(error instanceof TrominoError && error.reason)) throw error;
    const proof = proofFor(board, window, core, error, error.reason, budget);
    if (proof) throw proof;
    return undefined;
  }
}

/** A lane reaches two cells into a core, and a piece one more. */
const CLEARANCE = 3n;

/** A core's failure restated for the whole board, unless it may owe something to the edges where the core was cut out. */
function proofFor(
  board: Board,
  window: Window,
  core: Board,
  error: TrominoError,
  { kind, cells: inCore }: Reason,
  budget: Budget,
): TrominoError | undefined {
  const onBoard = ([row, col]: Cell): Cell => [row + window.row, col + window.col];
  const isInside = (at: bigint, from: bigint, length: bigint, whole: bigint): boolean =>
    (from === 0n || at >= CLEARANCE) && (from + length === whole || at < length - CLEARANCE);
  const isClear = inCore.every(
    ([row, col]) =>
      isInside(row, window.row, window.rows, board.rows) && isInside(col, window.col, window.cols, board.cols),
  );
  const cells = inCore.map(onBoard);
  const isWalledOff =
    kind === 'cut-off' && surveyParts(new Field(openCells(core), Number(core.rows), Number(core.cols)), budget).flawed;
  if (isWalledOff && !isClear) {
    // The part runs on beyond the core, but the bricks there change its area only by a multiple of 3.
    const at = formatCell(cells[0], board.base);
    const why = text(
      `The holes divide it, and the part that holds cell ${at} cannot be given a multiple of 3 cells.`,
      `缺口把棋盘隔开了，而格子 ${at} 所在的那一部分，格数无法凑成 3 的倍数。`,
    );
    return untileable(sentences(cannotBeTiled(board), why), { kind, cells });
  }
  // Forced pieces can run the length of a thin core, and a cut-off part does not list those that it rests on.
  if (!isClear || (kind === 'cut-off' && !isWalledOff && min(board.rows, board.cols) <= 3n)) return undefined;
  const restated = (lang: Lang): string =>
    error.text[lang]
      .replace(cannotBeTiled(core)[lang], '')
      .replace(/(\d+),(\d+)/g, (_, row, col) => formatCell(onBoard([BigInt(row), BigInt(col)]), board.base))
      .trim();
  return untileable(sentences(cannotBeTiled(board), text(restated('en'), restated('zh'))), { kind, cells });
}
