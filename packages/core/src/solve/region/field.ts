import { QUADRANTS } from '../../model/geometry';
import { cornersOf, markOf } from '../../model/layout';

/*
 * A way is one of the twelve places for a piece on a given cell: `elbow << 2 | corner`, the low bits of a mark.
 * A set of ways is a 16-bit mask. Sides name the cells round a cell:
 *
 *     0 1 2
 *     3 · 5
 *     6 7 8
 */
export const SIDES = [0, 1, 2, 3, 5, 6, 7, 8];
export const CENTRE = 4;
export const ALL_WAYS = 0xedb7;
/** A way plus this is its mark. */
export const COVERED = /* @__PURE__ */ markOf(0, 0);

/** At `2 * way` and the next index, the other two cells of that piece: on which side, and which way it is there. */
export const MATES = /* @__PURE__ */ QUADRANTS.flatMap((elbow) =>
  QUADRANTS.flatMap((corner) =>
    cornersOf(elbow)
      .filter((other) => other !== corner)
      .slice(0, 2)
      .map((other) => ({
        side: CENTRE + 3 * ((other >> 1) - (corner >> 1)) + (other & 1) - (corner & 1),
        way: 4 * elbow + other,
      })),
  ),
);

/** By side, the ways that also cover the cell on that side. */
export const REACHING = /* @__PURE__ */ Int32Array.from({ length: 9 }, (_, side) =>
  MATES.reduce((ways, mate, index) => (mate.side === side ? ways | ((1 << (index >> 1)) & ALL_WAYS) : ways), 0),
);

export const MATE_WAYS = /* @__PURE__ */ Int32Array.from(MATES, (mate) => mate.way);

/** The highest way in a set. */
export const topWay = (ways: number): number => 31 - Math.clz32(ways);

/** A region and the pieces that are still possible on it. A closed border spares every bounds check. */
export class Field {
  readonly stride: number;
  readonly size: number;
  /** By cell, its set of ways; 0 on a closed cell. */
  readonly ways: Uint16Array;
  /** By side, and by index into `MATES`: how far away that cell is. */
  readonly toSide = new Int32Array(9);
  readonly toMate = new Int32Array(32);
  /** An open cell on which no piece fits, or 0. */
  readonly unreachable: number;

  constructor(open: Uint8Array, rows: number, cols: number) {
    const stride = cols + 1;
    this.stride = stride;
    this.size = (rows + 2) * stride + 1;
    for (const side of SIDES) this.toSide[side] = (Math.floor(side / 3) - 1) * stride + (side % 3) - 1;
    for (let index = 0; index < 32; index++) this.toMate[index] = this.toSide[MATES[index].side];
    const padded = new Uint8Array(this.size);
    for (let row = 0; row < rows; row++) padded.set(open.subarray(row * cols, (row + 1) * cols), this.startOf(row));
    this.ways = new Uint16Array(this.size);
    this.unreachable = this.fit(padded);
  }

  startOf(row: number): number {
    return (row + 1) * this.stride + 1;
  }

  private fit(open: Uint8Array): number {
    const { ways, toSide } = this;
    let unreachable = 0;
    for (let cell = open.length - 1; cell > 0; cell--) {
      if (open[cell] === 0) continue;
      let fitting = ALL_WAYS;
      for (let side = 0; side < 9; side++) if (open[cell + toSide[side]] === 0) fitting &= ~REACHING[side];
      ways[cell] = fitting;
      if (fitting === 0) unreachable = cell;
    }
    return unreachable;
  }
}
