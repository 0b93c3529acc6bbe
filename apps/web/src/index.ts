import type { TrominoEventMap } from './element/events';
import { TrominoBoard } from './element/shell/tromino-board';

export type * from './element/events';
export type { ElementOptions, ModeName } from './element/options';
export { TrominoBoard };

// A second copy of the script leaves the first in charge.
if (!customElements.get('tromino-board')) {
  customElements.define('tromino-board', TrominoBoard);
}

declare global {
  interface HTMLElementTagNameMap {
    'tromino-board': TrominoBoard;
  }
  interface GlobalEventHandlersEventMap extends TrominoEventMap {}
}
