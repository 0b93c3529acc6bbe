import {
  type Color,
  type Lang,
  type Parsed,
  type Recursion,
  type Shown,
  squareLayout,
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
  if (level !== undefined) divideAndConquerOf({ board }, 'level');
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

/** Only divide and conquer has levels and quadrants; on any other board, `needs` is refused by name. */
export const divideAndConquerOf = (
  { board, layout }: Pick<Tiling, 'board'> & Partial<Tiling>,
  needs: string,
): Recursion => layout?.recursion ?? squareLayout(board, undefined, needs);

export const isPartial = ({ step, level }: Shown): boolean => step !== undefined || level !== undefined;
