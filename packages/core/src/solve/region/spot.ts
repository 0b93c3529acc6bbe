import type { Budget } from '../../model/budget';
import { COVERED, type Field, topWay } from './field';
import { solveCover } from './sat';

export interface Finding {
  /** Cells that cannot all be covered, whatever happens round them. */
  readonly impossible?: number[];
  /** Pieces that cover the spot, as cell and way in turn. They may stick out of it. */
  readonly cover: number[];
}

/** What a cell of the spot and a dead end in it cost, in moves of the sweep. */
const CELL_COST = 64;
const CONFLICT_COST = 256;

/** Searches the cells nearest to `centre` exhaustively: as many of them, and for as long, as `effort` pays for. */
export function searchSpot(field: Field, marks: Uint8Array, centre: number, effort: number, budget: Budget): Finding {
  const { ways, toMate } = field;
  const most = Math.min(effort / CELL_COST, field.size);
  const cells = [centre];
  const numbers = new Map([[centre, 0]]);
  const numberOf = (cell: number): number => {
    if (!numbers.has(cell)) numbers.set(cell, cells.push(cell) - 1);
    return numbers.get(cell) as number;
  };
  const pieces = new Int32Array(36 * most);
  const pieceWays = new Uint8Array(12 * most);
  let [required, count] = [0, 0];
  for (; required < cells.length && required < most; required++) {
    if ((required & 0x7ff) === 0) budget.check();
    const cell = cells[required];
    for (let left = ways[cell]; left !== 0; left ^= 1 << topWay(left)) {
      const way = topWay(left);
      const [a, b] = [numberOf(cell + toMate[2 * way]), numberOf(cell + toMate[2 * way + 1])];
      if (a < required || b < required) continue;
      pieces.set([required, a, b], 3 * count);
      pieceWays[count++] = way;
    }
  }
  const cellOf = (piece: number): number => cells[pieces[3 * piece]];
  const chosen = pieceWays.subarray(0, count).map((way, piece) => +(marks[cellOf(piece)] === COVERED + way));
  const found = solveCover({ required, cells: cells.length, pieces, chosen }, effort / CONFLICT_COST, budget);
  if (found === false) return { impossible: cells.slice(0, required), cover: [] };
  const cover: number[] = [];
  for (let piece = 0; found && piece < count; piece++) if (chosen[piece]) cover.push(cellOf(piece), pieceWays[piece]);
  return { cover };
}
