import type { Board } from '@tromino/core';
import { log2, text, unknownName } from '@tromino/core';

export type Values = Readonly<Record<string, string>>;

/** `${name}` is left for whichever program understands it. */
const PLACEHOLDER = /(?<!\$)\{([a-z]+(?:-[a-z]+)?)\}/g;

export const BOARD_PLACEHOLDERS = ['size', 'k', 'row', 'col', 'row-up'];

export const placeholdersIn = (template: string): string[] =>
  Array.from(template.matchAll(PLACEHOLDER), ([, name]) => name);

export function refuseUnknownPlaceholders(template: string, known: readonly string[]): void {
  const unknown = placeholdersIn(template).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const spelt = known.map((name) => `{${name}}`);
  throw unknownName(text('placeholder', '占位符'), `{${unknown}}`, spelt);
}

/** In one pass, so that a value which looks like a placeholder stays as it is. */
export const fill = (template: string, values: Values): string =>
  template.replace(PLACEHOLDER, (whole, name: string) => values[name] ?? whole);

export function valuesOf({ rows, holes: [hole] }: Pick<Board, 'rows' | 'holes'>, base: number): Values {
  if (!hole) return {};
  const [row, col] = hole;
  const counted = (index: bigint): string => String(index + BigInt(base));
  return {
    size: String(rows),
    k: String(log2(rows)),
    row: counted(row),
    col: counted(col),
    'row-up': counted(rows - 1n - row),
  };
}
