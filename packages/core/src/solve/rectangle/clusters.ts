import { areaOf, type Cell, max, type Window } from '../../model/geometry';
import { bricksFor, cut, type Part } from './plan';

/** A window that is left to a search. Its area less its `taken` cells is a multiple of 3. */
export interface Cluster {
  readonly window: Window;
  /** Holes, and cells that bricks reach into. */
  readonly taken: readonly Cell[];
}

export interface Division {
  readonly bricks: Part[];
  readonly clusters: Cluster[];
}

/** Fills a rectangle with bricks, but for `margin` cells round its holes: first along its length, then across. */
export function divide(window: Window, holes: readonly Cell[], margin: bigint): Division {
  const [along, across] = window.rows >= window.cols ? ([0, 1] as const) : ([1, 0] as const);
  const bricks: Part[] = [];
  const bands = split({ window, taken: holes }, along, margin, bricks);
  return { bricks, clusters: bands.flatMap((band) => split(band, across, margin, bricks)) };
}

/**
 * Turns each long stretch without holes into bricks, a multiple of 6 thick. Where that would leave the cluster before
 * it with the wrong area, a lane two cells wide gets one more brick and reaches into the clusters at both ends.
 *
 *     ┌────┬─────────────────┬─────┐
 *     │    └─┬─────lane────┬─┘     │
 *     │  ●   │   bricks    │  ● ●  │
 *     └──────┴─────────────┴───────┘
 */
function split({ window, taken }: Cluster, axis: 0 | 1, margin: bigint, bricks: Part[]): Cluster[] {
  const [start, length, breadth] = axis
    ? [window.col, window.cols, window.rows]
    : [window.row, window.rows, window.cols];
  const other = axis ? 0 : 1;
  const stretch = (from: bigint, to: bigint): Window =>
    axis ? { ...window, col: from, cols: to - from } : { ...window, row: from, rows: to - from };
  const laneIn = (from: bigint, to: bigint): Window => cut(stretch(from, to), other, 2n)[0];
  const lay = (wall: Window): number => bricks.push(...(bricksFor(wall) ?? []));
  const thickness = (room: bigint): bigint => (max(room, 0n) / 6n) * 6n;

  const sorted = taken.toSorted((a, b) => Number(a[axis] - b[axis]));
  const clusters: Cluster[] = [];
  let from = start + thickness(sorted[0][axis] - margin - start);
  let held: Cell[] = [];
  lay(stretch(start, from));
  for (const [index, cell] of sorted.entries()) {
    held.push(cell);
    const to = cell[axis] + 1n + margin;
    const next = index + 1 < sorted.length ? to + thickness(sorted[index + 1][axis] - margin - to) : to;
    if (next === to) continue;
    const reach = (2n * (areaOf(stretch(from, to)) - BigInt(held.length))) % 3n;
    // Beside a lane, a board 3 wide would have a single line left.
    if (reach !== 0n && breadth === 3n) continue;
    clusters.push({ window: stretch(from, to), taken: [...held, ...cellsIn(laneIn(to - reach, to))] });
    const onwards = (3n - reach) % 3n;
    if (reach !== 0n) lay(laneIn(to - reach, next + onwards));
    lay(cut(stretch(to, next), other, reach === 0n ? 0n : 2n)[1]);
    held = cellsIn(laneIn(next, next + onwards));
    from = next;
  }
  const end = start + length;
  const to = end - thickness(end - 1n - margin - sorted[sorted.length - 1][axis]);
  lay(stretch(to, end));
  return [...clusters, { window: stretch(from, to), taken: held }];
}

const cellsIn = ({ row, col, rows, cols }: Window): Cell[] =>
  Array.from({ length: Number(rows * cols) }, (_, i) => [row + BigInt(i) / cols, col + (BigInt(i) % cols)]);
