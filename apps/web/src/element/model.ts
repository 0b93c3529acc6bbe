import {
  type Board,
  boardFrom,
  constructLayout,
  type Layout,
  squareLayout,
  TrominoError,
  type Window,
  windowOn,
  withDefaultHole,
} from '@tromino/core';
import { type Given, optionsOf, readAttributes } from './options';
import { type Failure, type Outcome, Searcher } from './searcher';

/** What the attributes ask for, and its answer so far. With neither a layout nor a failure, a search is running. */
export interface State extends Outcome {
  readonly given: Given;
  readonly board: Board;
  readonly window: Window;
}

/** Turns attributes into a state, and tiles a board again only when the board has changed. */
export class Model {
  readonly searcher = new Searcher();
  #key?: string;
  #tiled!: Outcome & { board: Board };

  constructor(private readonly onAnswer: () => void) {}

  /** Throws a `TrominoError` when the attributes describe nothing that can be drawn. */
  read(element: Element): State {
    const given = readAttributes(element);
    const { size, map, hole, base, order, timeout } = optionsOf(element);
    const key = JSON.stringify([size, map, hole, base, order, timeout]);
    if (key !== this.#key) {
      this.#tile(withDefaultHole(boardFrom(given)), given);
      this.#key = key;
    }
    const { board } = this.#tiled;
    if (given.mode === 'steps') squareLayout(board, given.order, 'steps');
    return { ...this.#tiled, given, window: windowOn(board, given.window) };
  }

  /** Ends a running search; the next `read` starts it again. */
  stop(): void {
    if (this.searcher.isBusy) this.#key = undefined;
    this.searcher.stop();
  }

  #tile(board: Board, { order, timeout }: Given): void {
    this.stop();
    let layout: Layout | undefined;
    let failure: Failure | undefined;
    try {
      layout = constructLayout(board, order);
    } catch (error) {
      if (!(error instanceof TrominoError && error.reason)) throw error;
      failure = error;
    }
    this.#tiled = { board, layout, failure };
    if (layout || failure) return;
    this.searcher.start(board, timeout, (outcome) => {
      this.#tiled = { board, ...outcome };
      this.onAnswer();
    });
  }
}
