import { QUADRANTS } from '../../model/geometry';
import { cornersOf, markOf } from '../../model/layout';

/*
 * Twelve pieces can cover a given cell. Seen from that cell, each has a position, `4 * elbow + corner`, which is the
 * low bits of its mark. A set of positions is a 16-bit mask. Directions name the cells round a cell:
 *
 *     0 1 2
 *     3 · 5
 *     6 7 8
 */
export const DIRECTIONS = [0, 1, 2, 3, 5, 6, 7, 8];
export const CENTRE = 4;
export const ALL_POSITIONS = 0xedb7;
/** A position plus this is its mark. */
export const COVERED = /* @__PURE__ */ markOf(0, 0);

/** At `2 * position` and the next index, the other two cells of that piece: where each is, and the position there. */
export const PARTNERS = /* @__PURE__ */ QUADRANTS.flatMap((elbow) =>
  QUADRANTS.flatMap((corner) =>
    cornersOf(elbow)
      .filter((other) => other !== corner)
      .slice(0, 2)
      .map((other) => ({
        direction: CENTRE + 3 * ((other >> 1) - (corner >> 1)) + (other & 1) - (corner & 1),
        position: 4 * elbow + other,
      })),
  ),
);

export const PARTNER_POSITIONS = /* @__PURE__ */ Int32Array.from(PARTNERS, (partner) => partner.position);

/** By direction, the positions that also cover the cell in that direction. */
export const REACHING = /* @__PURE__ */ Int32Array.from({ length: 9 }, (_, direction) =>
  PARTNERS.reduce(
    (positions, partner, index) =>
      partner.direction === direction ? positions | ((1 << (index >> 1)) & ALL_POSITIONS) : positions,
    0,
  ),
);

export const highestOf = (positions: number): number => 31 - Math.clz32(positions);

/** The pieces that are still possible on each cell of a region. A closed border spares every bounds check. */
export class Candidates {
  readonly stride: number;
  readonly size: number;
  /** By cell, its set of positions; 0 on a closed cell. */
  readonly positions: Uint16Array;
  /** What to add to a cell to reach another: by direction, and by index into `PARTNERS`. */
  readonly toNeighbour = new Int32Array(9);
  readonly toPartner = new Int32Array(32);
  /** An open cell on which no piece fits, or 0. */
  readonly unreachable: number;

  constructor(open: Uint8Array, rows: number, cols: number) {
    const stride = cols + 1;
    this.stride = stride;
    this.size = (rows + 2) * stride + 1;
    for (const direction of DIRECTIONS) {
      this.toNeighbour[direction] = (Math.floor(direction / 3) - 1) * stride + (direction % 3) - 1;
    }
    for (let index = 0; index < 32; index++) this.toPartner[index] = this.toNeighbour[PARTNERS[index].direction];
    const padded = new Uint8Array(this.size);
    for (let row = 0; row < rows; row++) padded.set(open.subarray(row * cols, (row + 1) * cols), this.startOf(row));
    this.positions = new Uint16Array(this.size);
    this.unreachable = this.fit(padded);
  }

  startOf(row: number): number {
    return (row + 1) * this.stride + 1;
  }

  rowOf(cell: number): number {
    return Math.floor(cell / this.stride) - 1;
  }

  colOf(cell: number): number {
    return (cell % this.stride) - 1;
  }

  private fit(open: Uint8Array): number {
    const { positions, toNeighbour } = this;
    let unreachable = 0;
    for (let cell = open.length - 1; cell > 0; cell--) {
      if (open[cell] === 0) continue;
      let fitting = ALL_POSITIONS;
      for (let direction = 0; direction < 9; direction++) {
        if (open[cell + toNeighbour[direction]] === 0) fitting &= ~REACHING[direction];
      }
      positions[cell] = fitting;
      if (fitting === 0) unreachable = cell;
    }
    return unreachable;
  }
}
