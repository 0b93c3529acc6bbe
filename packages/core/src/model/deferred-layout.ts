import type { Window } from './geometry';
import { type Layout, numberAt, type Placement } from './layout';

/** A layout that is built when it is first asked something, so that a listed tiling costs little until it is read. */
export class DeferredLayout implements Layout {
  private built: Layout | undefined;

  constructor(
    readonly pieceCount: bigint,
    private readonly build: () => Layout,
  ) {}

  numberAt(nth: bigint): bigint {
    return numberAt(this.layout(), nth);
  }

  placementAt(row: bigint, col: bigint): Placement | undefined {
    return this.layout().placementAt(row, col);
  }

  placement(number: bigint): Placement {
    return this.layout().placement(number);
  }

  fillNumbers(window: Window, into: Int32Array): void {
    this.layout().fillNumbers(window, into);
  }

  fillMarks(window: Window, into: Int32Array): void {
    this.layout().fillMarks(window, into);
  }

  private layout(): Layout {
    this.built ??= this.build();
    return this.built;
  }
}
