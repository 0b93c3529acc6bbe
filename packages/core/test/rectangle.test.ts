import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allBut, faultIn } from '../../../test/support/validator';
import { areaOf, contains, tile } from '../src';
import { canBeTiled, expectAnswersToAgree, failureOf } from './rectangle-support';

const seeded = (numRuns) => ({ seed: 11, numRuns });
const range = (length, from = 0) => Array.from({ length }, (_, index) => from + index);

describe('a rectangle with at most one hole', () => {
  it.each(range(14, 1))('agrees with an exhaustive search for every hole on %i rows', (rows) => {
    for (const cols of range(14, 1)) {
      const everyHole = range(rows * cols).map((cell) => [[Math.floor(cell / cols), cell % cols]]);
      for (const hole of (rows * cols) % 3 === 1 ? everyHole : [[], ...everyHole]) {
        const options = { size: [rows, cols], hole };
        if (canBeTiled(rows, cols, allBut(...hole))) {
          expect(faultIn(tile(options).grid(), rows, cols, allBut(...hole))).toBeUndefined();
        } else expect(failureOf(options).code).toBe('untileable');
      }
    }
  });

  const tileable = (side) =>
    fc
      .tuple(side, side, fc.bigInt(0n, 1n << 130n), fc.bigInt(0n, 1n << 130n), fc.nat(2), fc.nat(2))
      .map(([rows, cols, row, col, down, across]) => {
        const along = (length, at, where) =>
          [at % length, (at % 9n) % length, length - 1n - ((at % 9n) % length)][where];
        const hole = (rows * cols) % 3n === 1n ? [[along(rows, row, down), along(cols, col, across)]] : [];
        return { size: [rows, cols], hole };
      })
      .filter((options) => !failureOf(options));

  it('tiles larger and very thin boards', () => {
    const thin = fc.oneof(fc.bigInt(2n, 7n), fc.bigInt(60n, 150n), fc.bigInt(2100n, 2112n));
    const listable = tileable(thin).filter(({ size }) => size[0] * size[1] < 30_000n);
    fc.assert(
      fc.property(listable, ({ size, hole }) => {
        const isOpen = allBut(...hole.map((cell) => cell.map(Number)));
        expect(faultIn(tile({ size, hole }).grid(), ...size.map(Number), isOpen)).toBeUndefined();
      }),
      seeded(200),
    );
  });

  it('gives the same answers by cell, by number and by window on boards of any size', () => {
    const side = fc.oneof(fc.bigInt(2n, 12n), fc.bigInt(5000n, 9000n), fc.bigInt(1n << 60n, 1n << 128n));
    fc.assert(
      fc.property(tileable(side), (options) => expectAnswersToAgree(tile(options))),
      seeded(100),
    );
  });

  it('is a few walls of bricks round one small core', () => {
    fc.assert(
      fc.property(tileable(fc.bigInt(100n, 1n << 128n)), (options) => {
        const { board, layout } = tile(options);
        fc.pre(layout.zones !== undefined);
        const cores = layout.zones.filter((zone) => zone.kind === 'core');
        expect(layout.zones.reduce((sum, zone) => sum + areaOf(zone), 0n)).toBe(areaOf(board));
        expect(layout.zones.length).toBeLessThan(16);
        for (const core of cores) expect(areaOf(core)).toBeLessThanOrEqual(70n);
        for (const hole of board.holes) expect(contains(cores[0], ...hole)).toBe(true);
      }),
      seeded(300),
    );
  });

  it('numbers a small board in reading order', () => {
    expect([...new Set(tile({ size: 10 }).grid())]).toEqual(range(34));
  });

  it.each([
    [400, 400],
    [401, 401],
    [402, 333],
  ])('fills %ix%i, which is large enough to be stamped, at either alignment', (rows, cols) => {
    const hole = (rows * cols) % 3 ? [[200, 101]] : [];
    const tiling = tile({ size: [rows, cols], hole });
    const grid = tiling.grid();
    expect(faultIn(grid, rows, cols, allBut(...hole))).toBeUndefined();
    const shifted = tiling.grid({ into: new Int32Array(rows * cols + 1).subarray(1) });
    expect(shifted.findIndex((number, cell) => number !== grid[cell])).toBe(-1);
  });

  it('overwrites a used buffer', () => {
    const tiling = tile({ size: 100, hole: [40, 7] });
    expect(tiling.grid({ into: new Int32Array(10_000).fill(-1) })).toEqual(tiling.grid());
  });
});

describe('the reason', () => {
  it.each([
    [{ size: '4x5' }, 'area', /20 cells divided by 3 leaves 2 over.* with 2 holes\./],
    [{ size: '6x7', hole: '1,1' }, 'area', /2 more holes, or 1 fewer/],
    [{ size: '1x6' }, 'too-thin', /only one row/],
    [{ size: '8x1' }, 'too-thin', /only one column/],
    [{ size: '7x3' }, 'three-by-odd', /rows go in pairs, and one of the 7/],
    [{ size: 3 }, 'three-by-odd', /a side of 8, write "2\^3"/],
    [{ size: 6, hole: '2,2' }, 'area', /write "2\^6"/],
    [{ size: '2x8', hole: '0,5' }, 'bad-hole', /10 cells, or 11 with cell 1,5.*works is 0,4/],
    [{ size: 5, hole: '2,2', base: 1 }, 'bad-hole', /rows 1, 3, 5.*works is 1,1/],
    [{ size: '11x5', hole: '9,2' }, 'bad-hole', /cell 10,2.*corner 10,0.*corner 10,4/],
    [{ size: '3x2^100+1' }, 'three-by-odd', /columns go in pairs/],
    [{ size: 3, lang: 'zh' }, 'three-by-odd', /无法覆盖.*2\^3/],
  ])('for %j is %s', (options, kind, message) => {
    const error = failureOf(options);
    expect(error.reason.kind).toBe(kind);
    expect(error.message).toMatch(message);
  });

  it('offers only holes that work', () => {
    for (const [rows, cols] of [
      [2, 11],
      [11, 2],
      [5, 5],
      [5, 8],
      [14, 5],
    ]) {
      for (const cell of range(rows * cols)) {
        const error = failureOf({ size: [rows, cols], hole: [Math.floor(cell / cols), cell % cols] });
        if (!error) continue;
        expect(error.reason.remedy).not.toEqual([]);
        for (const hole of error.reason.remedy) expect(failureOf({ size: [rows, cols], hole })).toBeUndefined();
      }
    }
  });
});
