import {
  type Color,
  type Lang,
  type Parsed,
  type Shown,
  type Tiling,
  type VIEW_OPTIONS,
  type Window,
  windowOn,
} from '@tromino/core';

/** The view options with their defaults filled in, and the window counted from 0. */
export interface View extends Shown {
  readonly window: Window;
  /** Whether a window was asked for. */
  readonly windowed: boolean;
  readonly color: Color;
  /** Undefined leaves it to the format. */
  readonly labels?: boolean;
  readonly axes: boolean;
  readonly lang: Lang;
}

export function viewOf({ board }: Pick<Tiling, 'board'>, options: Parsed<typeof VIEW_OPTIONS>): View {
  const { step, level, labels, color = 'orientation', axes = false, lang = board.lang } = options;
  return {
    window: windowOn(board, options.window),
    windowed: Boolean(options.window),
    step,
    level,
    color,
    labels,
    axes,
    lang,
  };
}
