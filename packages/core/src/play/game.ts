import { type Board, openCells, wholeOf } from '../model/board';
import { pastLimit } from '../model/errors';
import {
  areaOf,
  type Cell,
  cellAt,
  contains,
  formatLength,
  isSameCell,
  QUADRANTS,
  type Quadrant,
} from '../model/geometry';
import { text } from '../model/language';
import { cellsOf, cornersOf, markCorner, markElbow, markOf, type Placement } from '../model/layout';
import { LIMITS } from '../model/limits';

/** Where a piece lies, or might. */
export type Spot = Pick<Placement, 'row' | 'col' | 'elbow'>;

/** The pieces that one move puts down or lifts. Making a move again takes it back. */
type Move = readonly Spot[];

/** A position and its history. Every move returns a new game; one that is not allowed returns the same game. */
export interface Game {
  readonly board: Board;
  /** Row-major: 1 for each cell that is still to be covered, and the marks of the pieces that are down. */
  readonly free: Uint8Array;
  readonly marks: Uint8Array;
  readonly placed: number;
  readonly total: number;
  readonly done: readonly Move[];
  readonly undone: readonly Move[];
}

export function newGame(board: Board): Game {
  if (areaOf(board) > LIMITS.mapCells) {
    const limit = formatLength(LIMITS.mapCells);
    throw pastLimit(
      text(
        `A board to play on can have at most ${limit} cells. Use the explore mode.`,
        `可玩的棋盘最多 ${limit} 格。请改用 explore 模式。`,
      ),
    );
  }
  const free = openCells(board);
  const total = free.reduce((sum, cell) => sum + cell, 0) / 3;
  return { board, free, marks: new Uint8Array(free.length), placed: 0, total, done: [], undone: [] };
}

export const isSolved = (game: Game): boolean => game.placed === game.total;

const indexOf = ({ board }: Game, [row, col]: Cell): number =>
  contains(wholeOf(board), row, col) ? Number(row * board.cols + col) : -1;

export const isFree = (game: Game, cell: Cell): boolean => game.free[indexOf(game, cell)] === 1;

export const fits = (game: Game, spot: Spot): boolean => cellsOf(spot).every((cell) => isFree(game, cell));

const spotWith = ([row, col]: Cell, corner: Quadrant, elbow: Quadrant): Spot => ({
  row: row - BigInt(corner >> 1),
  col: col - BigInt(corner & 1),
  elbow,
});

/** The piece on a cell, in the game or in other marks of its board. */
export function pieceOn(game: Game, cell: Cell, marks = game.marks): Spot | undefined {
  const mark = marks[indexOf(game, cell)];
  return mark ? spotWith(cell, markCorner(mark), markElbow(mark)) : undefined;
}

/** Where a piece held over a cell would go: its elbow on the cell, or one of its arms if only that fits. */
export function aim(game: Game, cell: Cell, elbow: Quadrant): Spot {
  const spots = [elbow, ...cornersOf(elbow)].map((corner) => spotWith(cell, corner, elbow));
  return spots.find((spot) => fits(game, spot)) ?? spots[0];
}

/** Every piece that could cover a cell now. */
export const spotsOver = (game: Game, cell: Cell): Spot[] =>
  QUADRANTS.flatMap((elbow) => cornersOf(elbow).map((corner) => spotWith(cell, corner, elbow))).filter((spot) =>
    fits(game, spot),
  );

export const covers = (spot: Spot, cell: Cell): boolean => cellsOf(spot).some((own) => isSameCell(own, cell));

/** A quarter turn clockwise. */
export const turned = (elbow: Quadrant): Quadrant => ([1, 3, 0, 2] as const)[elbow];

function toggle(game: Game, move: Move): Game {
  const [free, marks] = [game.free.slice(), game.marks.slice()];
  let { placed } = game;
  for (const spot of move) {
    const indices = cellsOf(spot).map((cell) => indexOf(game, cell));
    placed += free[indices[0]] ? 1 : -1;
    for (const [part, corner] of cornersOf(spot.elbow).entries()) {
      free[indices[part]] ^= 1;
      marks[indices[part]] ^= markOf(spot.elbow, corner);
    }
  }
  return { ...game, free, marks, placed };
}

const make = (game: Game, move: Move): Game =>
  move.length > 0 ? { ...toggle(game, move), done: [...game.done, move], undone: [] } : game;

export const place = (game: Game, spot: Spot): Game => make(game, fits(game, spot) ? [spot] : []);

export function lift(game: Game, cell: Cell): Game {
  const piece = pieceOn(game, cell);
  return make(game, piece ? [piece] : []);
}

export const cellOf = ({ board }: Game, index: number): Cell => cellAt(index, Number(board.cols));

/** The pieces of `marks` that lie on free cells, or on covered ones. */
function piecesOf(game: Game, marks: Uint8Array, free: 0 | 1): Spot[] {
  const spots: Spot[] = [];
  marks.forEach((mark, index) => {
    const elbow = markElbow(mark);
    if (mark && markCorner(mark) === elbow && game.free[index] === free) {
      spots.push(spotWith(cellOf(game, index), elbow, elbow));
    }
  });
  return spots;
}

export const clear = (game: Game): Game => make(game, piecesOf(game, game.marks, 0));

/** Puts down the rest of a plan that the game follows, as one move. */
export const finish = (game: Game, plan: Uint8Array): Game => make(game, piecesOf(game, plan, 1));

export function undo(game: Game): Game {
  const move = game.done.at(-1);
  return move ? { ...toggle(game, move), done: game.done.slice(0, -1), undone: [...game.undone, move] } : game;
}

export function redo(game: Game): Game {
  const move = game.undone.at(-1);
  return move ? { ...toggle(game, move), done: [...game.done, move], undone: game.undone.slice(0, -1) } : game;
}
