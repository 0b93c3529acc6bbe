import type { Board, Layout, TrominoError, Window } from '@tromino/core';
import type { Subject } from '@tromino/render/canvas';
import type { Given } from '../options';

/** A `TrominoError` as plain data, which a worker can send. */
export type Failure = Pick<TrominoError, 'code' | 'text' | 'reason'>;

/** With neither a layout nor a failure, a search is running. */
export interface Outcome {
  readonly layout?: Layout;
  readonly contrastIn?: Subject['contrastIn'];
  readonly failure?: Failure;
}

/** What the attributes ask for, and its answer so far. */
export interface State extends Outcome {
  readonly options: Given;
  readonly board: Board;
  readonly window: Window;
}

/** Work that goes on in the background. */
export interface Running {
  /** Settles when it ends or is stopped. */
  readonly done: Promise<void>;
  stop(): void;
}
