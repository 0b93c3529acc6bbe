import type { Layout } from '../model/layout';
import { ListedLayout } from '../model/listed-layout';
import { PartsLayout } from './rectangle/parts-layout';
import type { Part } from './rectangle/plan';

/**
 * What a search found: the marks of every cell, or bricks and cores. It is plain data, so a worker can send it to a
 * thread that carries no solver.
 */
export type Solution = { readonly marks: Uint8Array; readonly cols: number } | { readonly parts: readonly Part[] };

export const layoutOf = (solution: Solution): Layout =>
  'parts' in solution ? new PartsLayout(solution.parts) : new ListedLayout(solution.marks, solution.cols);
