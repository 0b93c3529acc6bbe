import type { Budget } from '../../../model/budget';
import { type Candidates, REACHING } from '../candidates';

/*
 * A piece lies in one 2×2 box, and a cell lies in four boxes. A link joins a cell to one of those boxes, and is on if
 * the cell's piece lies there. So a tiling is a choice of links with one on at each cell, and none or three at each box.
 *
 *     cell   cell
 *         ╲ ╱
 *         box
 *         ╱ ╲
 *     cell   cell
 *
 * One link stands for three pieces, so what a search learns about links holds far more often than it would about
 * pieces. Cells and boxes are both nodes. Link `4 * node + corner` belongs to the cell at that corner of its box.
 */

/** A cell that must be covered; a cell just outside, which may be; and a box. */
export const INNER_CELL = 0;
export const OUTER_CELL = 1;
export const BOX = 2;

/** The positions in which a cell is this corner of its box. */
const positionsAt = (corner: number): number => 0x1111 << corner;

export const NO_LINK = -1;
/** The corners in turn, round a cell or a box. */
export const CLOCKWISE = [0, 1, 3, 2];

/** The cells nearest to a centre, with their boxes and links. Nodes are numbered outwards, cells before boxes. */
export class LinkGraph {
  /** By node, its cell of the region. */
  readonly cells: number[];
  readonly stride: number;
  readonly innerCount: number;
  readonly linkCount: number;
  readonly nodeCount: number;
  /** At `4 * node + corner`, a link or `NO_LINK`. */
  readonly linksAt: Int32Array;
  /** By link, the node of its box; 0 where there is no such link. */
  readonly boxOf: Int32Array;

  /** `nodeAt` is room to work in: a zero for each cell of the region. It is left as it was. */
  constructor(candidates: Candidates, centre: number, most: number, nodeAt: Int32Array, budget: Budget) {
    const { positions, stride } = candidates;
    const cells = cellsRound(candidates, centre, most, nodeAt, budget);
    this.cells = cells;
    this.stride = stride;
    this.innerCount = Math.min(most, cells.length);
    this.linkCount = 4 * cells.length;
    this.boxOf = new Int32Array(this.linkCount);

    // A box is filed under its top-left cell. Those that hold no inner cell are left out.
    const boxes: number[] = [];
    for (let link = 0; link < this.linkCount; link++) {
      const cell = cells[link >> 2];
      const corner = link & 3;
      if ((positions[cell] & positionsAt(corner)) === 0) continue;
      const topLeft = cell - (corner >> 1) * stride - (corner & 1);
      if (nodeAt[topLeft] === 0 && link >> 2 < this.innerCount)
        nodeAt[topLeft] = cells.length + boxes.push(topLeft) - 1;
      this.boxOf[link] = nodeAt[topLeft];
    }
    for (const topLeft of boxes) nodeAt[topLeft] = 0;

    this.nodeCount = cells.length + boxes.length;
    this.linksAt = new Int32Array(4 * this.nodeCount).fill(NO_LINK);
    for (let link = 0; link < this.linkCount; link++) {
      if (this.boxOf[link] === 0) continue;
      this.linksAt[link] = link;
      this.linksAt[4 * this.boxOf[link] + (link & 3)] = link;
    }
  }

  /** Whether no piece joins these cells to any other. */
  get isClosed(): boolean {
    return this.innerCount === this.cells.length;
  }

  kindOf(node: number): number {
    if (node < this.innerCount) return INNER_CELL;
    return node < this.cells.length ? OUTER_CELL : BOX;
  }
}

/** Breadth first: up to `most` cells, then every other cell that shares a piece with one of them. */
function cellsRound(
  { positions, toNeighbour }: Candidates,
  centre: number,
  most: number,
  isListed: Int32Array,
  budget: Budget,
): number[] {
  const cells = [centre];
  isListed[centre] = 1;
  for (let index = 0; index < cells.length && index < most; index++) {
    if ((index & 0xffff) === 0) budget.check();
    const cell = cells[index];
    for (let direction = 0; direction < 9; direction++) {
      const next = cell + toNeighbour[direction];
      if ((positions[cell] & REACHING[direction]) === 0 || isListed[next]) continue;
      isListed[next] = 1;
      cells.push(next);
    }
  }
  for (const cell of cells) isListed[cell] = 0;
  return cells;
}
