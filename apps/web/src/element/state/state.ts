import type { Board, Layout, TrominoError, Window } from '@tromino/core';
import type { SceneNode } from '@tromino/render';
import type { Camera, Subject } from '@tromino/render/canvas';
import type { Colors } from '../drawing/theme';
import type { Given } from '../options';

/** A `TrominoError` as plain data, which a worker can send. */
export type Failure = Pick<TrominoError, 'code' | 'text' | 'reason'>;

/** With neither a layout nor a failure, a search is running. */
export interface Outcome {
  readonly layout?: Layout;
  readonly contrastIn?: Subject['contrastIn'];
  readonly failure?: Failure;
  /** The placed pieces of a board that has no tiling. */
  readonly placedOnly?: Layout;
  /** Marks the cells that the failure is about. */
  drawReason?(camera: Camera, colors: Colors): SceneNode[];
}

/** What the attributes ask for, and its answer so far. */
export interface State extends Outcome {
  readonly options: Given;
  readonly board: Board;
  readonly window: Window;
  readonly rulers?: Subject['rulers'];
}

/** Work that goes on in the background. */
export interface Running {
  /** Settles when it ends or is stopped. */
  readonly done: Promise<void>;
  stop(): void;
}
