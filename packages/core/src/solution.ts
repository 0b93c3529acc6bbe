import type { Layout } from './layout';
import { ListedLayout } from './listed-layout';

/** What a search found. It is plain data, so a worker can send it to a thread that carries no solver. */
export interface Solution {
  readonly marks: Uint8Array;
  readonly cols: number;
}

export const layoutOf = ({ marks, cols }: Solution): Layout => new ListedLayout(marks, cols);
