import { type Board, boardFrom, isPowerOfTwo, squareLayout, windowOn, withDefaultHole } from '@tromino/core';
import type { ElementOptions, Given } from '../options';
import { OnDemand } from './on-demand';
import type { Outcome, Running, State } from './state';

const ANY_BOARD = new OnDemand(() => import('./any-board'));

function isPlainSquare({ size, map, hole = [], placed }: Given): boolean {
  return Boolean(size && size[0] === size[1] && isPowerOfTwo(size[0]) && !map && !placed && hole.length <= 1);
}

/** Turns options into a state, and tiles a board again only when the board has changed. */
export class Model {
  /** The search for the tiling, while it runs. */
  search?: Running;
  #key?: string;
  #board!: Board;
  #outcome: Outcome = {};

  constructor(private readonly onAnswer: () => void) {}

  /** What must be loaded before these options can be read. */
  needs(options: Given): OnDemand<unknown>[] {
    return isPlainSquare(options) ? [] : [ANY_BOARD];
  }

  /** Throws a `TrominoError` when the options describe nothing that can be drawn. */
  read(options: Given, { size, map, cells, hole, placed, base, order, timeout }: ElementOptions): State {
    const key = JSON.stringify([size, map, cells, hole, placed, base, order, timeout]);
    if (key !== this.#key) {
      this.stop();
      this.#key = undefined;
      this.#tile(options);
      this.#key = key;
    }
    const board = this.#board;
    if (options.mode === 'steps') squareLayout(board, options.order, 'steps');
    return { ...this.#outcome, board, options, window: windowOn(board, options.window) };
  }

  /** Ends a running search; the next `read` starts it again. */
  stop(): void {
    if (this.search) this.#key = undefined;
    this.search?.stop();
    this.search = undefined;
  }

  #tile(options: Given): void {
    const anyBoard = ANY_BOARD.code;
    if (!anyBoard) {
      this.#board = withDefaultHole(boardFrom(options));
      this.#outcome = { layout: squareLayout(this.#board, options.order) };
      return;
    }
    this.#board = anyBoard.boardOf(options);
    this.#outcome = {};
    this.search = anyBoard.tileBoard(this.#board, options, (outcome) => {
      this.#outcome = outcome;
      if (!this.search) return;
      this.search = undefined;
      this.onAnswer();
    });
  }
}
