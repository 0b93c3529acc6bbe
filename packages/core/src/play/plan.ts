import { type Board, wholeOf } from '../model/board';
import type { Layout, Position } from '../model/layout';
import { readMarks } from '../model/window-cells';
import { cellOf, type Game, pieceOn } from './game';

/*
 * A plan is the marks of a whole tiling. A position can be completed while it follows some plan;
 * when it leaves the last one, a search of the remainder finds another or proves that there is none.
 */

/** What is still to be covered, as a map for a solver. */
export const remainderOf = ({ board, free }: Game): Board => ({ ...board, mask: free, holes: [], placed: undefined });

/** The pieces that are down, and a tiling of the remainder. A byte of a mark leaves out its level. */
export const planFrom = (game: Game, rest: Layout): Uint8Array =>
  new Uint8Array(readMarks(rest, wholeOf(game.board))).map((mark, index) => game.marks[index] || mark);

export const follows = (game: Game, plan: Uint8Array): boolean =>
  game.marks.every((mark, index) => mark === 0 || mark === plan[index]);

/** The plan's piece on the most hemmed-in cell, which is where a person would look next. */
export function hintFrom(game: Game, plan: Uint8Array): Position | undefined {
  const { free } = game;
  const cols = Number(game.board.cols);
  let [best, fewest] = [-1, 5];
  for (let index = 0; index < free.length; index++) {
    const col = index % cols;
    const across = (col > 0 ? free[index - 1] : 0) + (col < cols - 1 ? free[index + 1] : 0);
    const neighbours = across + (free[index - cols] ?? 0) + (free[index + cols] ?? 0);
    if (free[index] && neighbours < fewest) [best, fewest] = [index, neighbours];
  }
  return best < 0 ? undefined : pieceOn(game, cellOf(game, best), plan);
}
