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
import {
  cellsOf,
  cornersOf,
  MARK_GIVEN,
  markCorner,
  markElbow,
  markIsGiven,
  markOf,
  type Position,
  positionWith,
} from '../model/layout';
import { LIMITS } from '../model/limits';
import { withPlaced } from '../model/placed';

/** The pieces that one move puts down or lifts. Making a move again takes it back. */
type Move = readonly Position[];

/**
 * A position and its history, as plain data. Every move returns a new game; one that is not allowed returns the same
 * game. The board's own placed pieces are given: their marks say so, and they cannot be lifted.
 */
export interface Game {
  readonly board: Board;
  /** Row-major: 1 for each cell that is still to be covered, and the marks of the pieces that are down. */
  readonly free: Uint8Array;
  readonly marks: Uint8Array;
  /** How many pieces are down, and how many cover the board. Both include the given ones. */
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
        `可玩的棋盘最多 ${limit} 格。请改用漫游（explore）模式。`,
      ),
    );
  }
  const free = openCells(board);
  const total = free.reduce((sum, cell) => sum + cell, 0) / 3;
  const empty: Game = { board, free, marks: new Uint8Array(free.length), placed: 0, total, done: [], undone: [] };
  return board.placed ? toggle(empty, board.placed, MARK_GIVEN) : empty;
}

/** A game in which the first `givenCount` of the board's pieces are given, and each of the rest was one move. */
export function resumeGame(board: Board, givenCount: number): Game {
  const { placed = [] } = board;
  const own = placed.slice(givenCount);
  const start = newGame(withPlaced(board, placed.slice(0, givenCount)));
  return { ...toggle(start, own), done: own.map((piece) => [piece]) };
}

export const isSolved = (game: Game): boolean => game.placed === game.total;

const indexOf = ({ board }: Game, [row, col]: Cell): number =>
  contains(wholeOf(board), row, col) ? Number(row * board.cols + col) : -1;

export const cellOf = ({ board }: Game, index: number): Cell => cellAt(index, Number(board.cols));

export const isFree = (game: Game, cell: Cell): boolean => game.free[indexOf(game, cell)] === 1;

export const isGiven = (game: Game, cell: Cell): boolean => markIsGiven(game.marks[indexOf(game, cell)]);

export const fits = (game: Game, piece: Position): boolean => cellsOf(piece).every((cell) => isFree(game, cell));

export const covers = (piece: Position, cell: Cell): boolean => cellsOf(piece).some((own) => isSameCell(own, cell));

/** The piece on a cell, in the game or in other marks of its board. */
export function pieceOn(game: Game, cell: Cell, marks = game.marks): Position | undefined {
  const mark = marks[indexOf(game, cell)];
  return mark ? positionWith(cell, markCorner(mark), markElbow(mark)) : undefined;
}

/** Where a piece held over a cell would go: its elbow on the cell, or one of its arms if only that fits. */
export function aim(game: Game, cell: Cell, elbow: Quadrant): Position {
  const positions = [elbow, ...cornersOf(elbow)].map((corner) => positionWith(cell, corner, elbow));
  return positions.find((piece) => fits(game, piece)) ?? positions[0];
}

/** Every piece that could cover a cell now. */
export function positionsOver(game: Game, cell: Cell): Position[] {
  const all = QUADRANTS.flatMap((elbow) => cornersOf(elbow).map((corner) => positionWith(cell, corner, elbow)));
  return all.filter((piece) => fits(game, piece));
}

/** A quarter turn clockwise. */
export const turned = (elbow: Quadrant): Quadrant => ([1, 3, 0, 2] as const)[elbow];

function toggle(game: Game, move: Move, extraMark = 0): Game {
  const free = game.free.slice();
  const marks = game.marks.slice();
  let { placed } = game;
  for (const piece of move) {
    const indices = cellsOf(piece).map((cell) => indexOf(game, cell));
    placed += free[indices[0]] ? 1 : -1;
    for (const [part, corner] of cornersOf(piece.elbow).entries()) {
      free[indices[part]] ^= 1;
      marks[indices[part]] ^= markOf(piece.elbow, corner) + extraMark;
    }
  }
  return { ...game, free, marks, placed };
}

const make = (game: Game, move: Move): Game =>
  move.length > 0 ? { ...toggle(game, move), done: [...game.done, move], undone: [] } : game;

export const place = (game: Game, piece: Position): Game => make(game, fits(game, piece) ? [piece] : []);

export function lift(game: Game, cell: Cell): Game {
  const piece = pieceOn(game, cell);
  return make(game, piece && !isGiven(game, cell) ? [piece] : []);
}

/** The pieces that the player has down, oldest first. */
export function ownPieces({ done }: Game): Position[] {
  const down = new Map<string, Position>();
  for (const piece of done.flat()) {
    const key = [piece.row, piece.col, piece.elbow].join();
    if (!down.delete(key)) down.set(key, piece);
  }
  return [...down.values()];
}

export const clear = (game: Game): Game => make(game, ownPieces(game));

/** Puts down the rest of a plan that the game follows, as one move. */
export function finish(game: Game, plan: Uint8Array): Game {
  const rest: Position[] = [];
  plan.forEach((mark, index) => {
    const elbow = markElbow(mark);
    const isFreeElbow = mark !== 0 && markCorner(mark) === elbow && game.free[index] === 1;
    if (isFreeElbow) rest.push(positionWith(cellOf(game, index), elbow, elbow));
  });
  return make(game, rest);
}

export function undo(game: Game): Game {
  const move = game.done.at(-1);
  return move ? { ...toggle(game, move), done: game.done.slice(0, -1), undone: [...game.undone, move] } : game;
}

export function redo(game: Game): Game {
  const move = game.undone.at(-1);
  return move ? { ...toggle(game, move), done: [...game.done, move], undone: game.undone.slice(0, -1) } : game;
}
