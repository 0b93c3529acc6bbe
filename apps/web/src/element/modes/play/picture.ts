import { layoutOf, wholeOf } from '@tromino/core';
import type { Game } from '@tromino/core/play';
import { lookUpTones, type Subject, tonesAfter } from '@tromino/render/canvas';

/** What the canvas needs of a game. It is worked out once for each position. */
export class GamePicture {
  #marks?: Uint8Array;
  #layout: Subject['layout'];
  /** The `contrast` tones, and the position that they were chosen for. */
  #toned?: { readonly marks: Uint8Array; readonly tones: Uint8Array };

  of({ board, marks }: Game): Pick<Subject, 'layout' | 'contrastIn'> {
    const cols = Number(board.cols);
    if (marks !== this.#marks) this.#layout = layoutOf({ marks, cols });
    this.#marks = marks;
    return {
      layout: this.#layout,
      contrastIn: (window) => {
        if (marks !== this.#toned?.marks) this.#toned = { marks, tones: tonesAfter(this.#toned, marks, cols) };
        return lookUpTones(this.#toned.tones, wholeOf(board), window);
      },
    };
  }
}
