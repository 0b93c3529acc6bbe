import { type Board, describeBoard, wholeOf } from '../model/board';
import type { Budget } from '../model/budget';
import { pastLimit, TrominoError } from '../model/errors';
import { areaOf, formatLength, max } from '../model/geometry';
import { text } from '../model/language';
import type { Limits } from '../model/limits';
import { divide } from './rectangle/clusters';
import type { Part } from './rectangle/plan';
import { refusalOf } from './rectangle/reasons';
import { isStrip, stripRefusal } from './rectangle/strip';
import { solveRegion } from './region';
import { tileCluster } from './search-cluster';
import { searchStrip } from './search-strip';
import type { Solution } from './solution';

/** Up to this length, a board is searched as a whole. */
const SHORT_SIDE = 64n;
/** Cells left round the holes, in turn: a core can fail only because of where it was cut out. */
const MARGINS = [6n, 7n, 8n, 17n];
/** A core this small is always quick to decide. */
const QUICK_CORE_CELLS = 400n;
/** A strip with fewer cells is searched as a whole in a moment. */
const LONG_STRIP_CELLS = 2n ** 16n;

/** Tiles a map, or a rectangle with several holes. */
export function search(board: Board, budget: Budget, limits: Limits): Solution {
  const refusal = refusalOf(board);
  if (refusal) throw refusal;
  const parts = !board.mask && max(board.rows, board.cols) > SHORT_SIDE && bricksRoundCores(board, budget, limits);
  if (parts) return { parts };
  const isLongStrip = !board.mask && isStrip(board) && areaOf(board) > LONG_STRIP_CELLS;
  const stretched = isLongStrip && searchStrip(board, budget, limits);
  if (stretched) return stretched;
  if (areaOf(board) <= limits.mapCells) return { marks: solveRegion(board, budget), cols: Number(board.cols) };
  const { en, zh } = describeBoard(board);
  const limit = formatLength(limits.mapCells);
  throw pastLimit(
    text(
      `The ${en} cannot be settled by searching near its holes, and a search can take in at most ${limit} cells. Try a smaller board, or fewer holes.`,
      `${zh}无法只靠搜索缺口附近来判定，而一次搜索最多 ${limit} 格。请换小一些的棋盘，或减少缺口。`,
    ),
  );
}

function bricksRoundCores(board: Board, budget: Budget, limits: Limits): Part[] | undefined {
  const refusal = stripRefusal(board, budget);
  if (refusal) {
    // The holes in one place may give a plainer reason.
    for (const cluster of divide(wholeOf(board), board.holes, MARGINS[0]).clusters) {
      const core = areaOf(cluster.window) <= QUICK_CORE_CELLS && tileCluster(board, cluster, budget);
      if (core instanceof TrominoError) throw core;
    }
    throw refusal;
  }
  for (const margin of MARGINS) {
    const { bricks, clusters } = divide(wholeOf(board), board.holes, margin);
    const searched = clusters.reduce((cells, { window }) => cells + areaOf(window), 0n);
    if (searched > limits.mapCells || bricks.length === 0) return undefined;
    const cores: Part[] = [];
    // Every core is tried even after one fails, since a later one may hold a proof.
    for (const cluster of clusters) {
      const core = tileCluster(board, cluster, budget);
      // A strip has just been followed from end to end, and that outranks what a thin core suggests.
      if (core instanceof TrominoError) {
        if (!isStrip(board)) throw core;
      } else if (core) cores.push(core);
    }
    if (cores.length === clusters.length) return [...bricks, ...cores];
  }
  return undefined;
}
