import type { Cell, Window } from '../../model/geometry';

export type Size = Pick<Window, 'rows' | 'cols'>;

/** Every way in which a rectangle with at most one hole can fail. The last three are bad holes. */
export type Flaw = 'too-thin' | 'area' | 'three-by-odd' | 'splits-strip' | 'misses-nine' | 'traps-corner';

/** Chu and Johnsonbaugh's theorem without a hole, and Ash and Golomb's with one. Undefined where a tiling exists. */
export function flawOf({ rows, cols }: Size, hole?: Cell): Flaw | undefined {
  if (rows > cols) return flawOf({ rows: cols, cols: rows }, hole && [hole[1], hole[0]]);
  const cells = rows * cols - (hole ? 1n : 0n);
  if (rows === 1n && cells > 0n) return 'too-thin';
  if (cells % 3n !== 0n) return 'area';
  if (!hole) return rows === 3n && cols % 2n === 1n ? 'three-by-odd' : undefined;
  const [row, col] = hole;
  if (rows === 2n) return col % 3n === 2n ? 'splits-strip' : undefined;
  if (rows !== 5n) return undefined;
  if (cols === 5n) return (row | col) & 1n ? 'misses-nine' : undefined;
  return row === 2n && (col === 1n || col === cols - 2n) ? 'traps-corner' : undefined;
}
