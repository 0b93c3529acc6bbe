import {
  areaOf,
  type Board,
  boardFrom,
  constructLayout,
  type Lang,
  type Layout,
  LIMITS,
  nameOptions,
  squareLayout,
  TrominoError,
  text,
  tilingFrom,
  toJson,
  unfinishedTiling,
  wantsDefaultTiling,
  windowOn,
  withDefaultHole,
} from '@tromino/core';
import { RULERS, steadyContrast } from '@tromino/render/canvas';
import { drawReason } from '../drawing/reason';
import { type ElementOptions, type Given, parseOptions } from '../options';
import { inBackground } from './background';
import type { Failure, Outcome, Running, State } from './state';

/** Turns any attributes into a state, and tiles a board again only when the board has changed. */
export class Model {
  /** The search for the tiling, while it runs. */
  search?: Running;
  #boardKey?: string;
  #board!: Board;
  #tilingKey?: string;
  #outcome: Outcome = {};

  constructor(private readonly onAnswer: () => void) {}

  /** Throws a `TrominoError` when the attributes describe nothing that can be drawn. */
  read(texts: ElementOptions): State {
    const options = inForce(parseOptions(texts));
    const { size, map, cells, hole, placed, base, order, seed, index, timeout, mode, axes } = options;
    const shape = toJson([size, map, cells]);
    const boardKey = shape + toJson([hole, placed, base]);
    if (boardKey !== this.#boardKey) this.#board = withDefaultHole(boardFrom(options));
    this.#boardKey = boardKey;
    const board = this.#board;
    if (mode === 'steps') squareLayout(board, order, 'steps');

    // A game looks after its own pieces, and needs only to know that the bare board can be tiled.
    const choice = mode === 'play' ? {} : { placed, order, seed, index };
    const tilingKey = shape + toJson([board.holes, base, timeout, choice]);
    if (tilingKey !== this.#tilingKey) {
      this.stop();
      this.#tilingKey = undefined;
      this.#tile({ ...board, placed: choice.placed && board.placed }, { ...choice, timeout });
      this.#tilingKey = tilingKey;
    }
    const window = windowOn(board, options.window);
    return { ...this.#outcome, board, options, window, rulers: axes ? RULERS : undefined };
  }

  /** Ends any search, and gives what `read` or a mode threw as a failure to show. Any other error is a bug. */
  refuse(error: unknown): Failure {
    if (!(error instanceof TrominoError)) throw error;
    this.stop();
    return error;
  }

  nameOptionsIn(message: string, lang: Lang): string {
    return nameOptions(text(message, message))[lang];
  }

  /** Ends a running search; the next `read` starts it again. */
  stop(): void {
    if (this.search) this.#tilingKey = undefined;
    this.search?.stop();
    this.search = undefined;
  }

  /** At once where the tiling can be constructed, and otherwise by a search. */
  #tile(board: Board, options: Given): void {
    try {
      const layout = wantsDefaultTiling(options) && constructLayout(board, options.order);
      this.#outcome = layout ? tiledBy(layout, board) : {};
      if (layout) return;
      this.search = inBackground('tile', [board, options], ({ result, failure }) => {
        this.#outcome = result ? tiledBy(tilingFrom(board, result).layout, board) : failedBy(failure, board);
        this.search = undefined;
        this.onAnswer();
      });
    } catch (error) {
      if (!(error instanceof TrominoError && error.reason)) throw error;
      this.#outcome = failedBy(error, board);
    }
  }
}

const tiledBy = (layout: Layout, board: Board): Outcome => ({
  layout,
  contrastIn: layout.recursion ? undefined : steadyContrast(board, layout),
});

const failedBy = (failure: Failure | undefined, board: Board): Outcome => ({
  failure,
  placedOnly: board.placed && areaOf(board) <= LIMITS.mapCells ? unfinishedTiling(board).layout : undefined,
  drawReason: (camera, colors) => drawReason(camera, failure?.reason, colors),
});

/**
 * Without the options that others override, so that what a user did in one mode causes no error in the next.
 * Steps always shows divide and conquer; elsewhere a picked tiling has no order or levels.
 */
function inForce(options: Given): Given {
  const { placed, seed, index, order, level, ...rest } = options;
  const picksTiling = options.mode !== 'steps' && (placed ?? seed ?? index) !== undefined;
  return picksTiling ? { ...rest, placed, seed, index } : { ...rest, order, level };
}
