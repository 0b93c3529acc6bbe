import type { ElementOptions, TrominoBoard, TrominoEventMap } from '@tromino/web';
import type {} from 'react';

export * from '@tromino/web';

type Properties = { [Name in keyof ElementOptions | 'reword']?: TrominoBoard[Name] | null };
type Listeners = { [Name in keyof TrominoEventMap as `on${Name}`]?: (event: TrominoEventMap[Name]) => void };
type Ref = { current: TrominoBoard | null } | ((board: TrominoBoard | null) => void) | null;

/** The element's options, and a listener for each of its events, as JSX writes them. */
export type TrominoBoardProps = Properties & Listeners & { ref?: Ref };

type WithHtmlProps<Elements> = Elements extends { div: infer Props }
  ? Omit<Props, keyof TrominoBoardProps> & TrominoBoardProps
  : TrominoBoardProps;

// It names nothing of React's, so these declarations also compile where React is not installed.
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'tromino-board': WithHtmlProps<Pick<this, 'div' & keyof this>>;
    }
  }
}
