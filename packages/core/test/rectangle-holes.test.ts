import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allBut, faultIn } from '../../../test/support/validator';
import { Budget, boardFrom, LIMITS, layoutOf, search, Tiling, tile } from '../src';
import { solveRegion } from '../src/solve/region';
import { searchStrip } from '../src/solve/search-strip';
import { canBeTiled, expectAnswersToAgree, failureOf } from './rectangle-support';

const boardOf = ({ size, hole }) => boardFrom({ size: size.map(BigInt), hole: hole.map((cell) => cell.map(BigInt)) });

/** Holes in a few bunches, often at an edge, with as many as the area calls for. */
const withHoles = (rowCounts, colCounts) =>
  fc
    .tuple(
      rowCounts,
      colCounts,
      fc.array(fc.tuple(fc.nat(5), fc.nat(5)), { minLength: 1, maxLength: 3 }),
      fc.array(fc.tuple(fc.nat(2), fc.nat(3), fc.nat(3)), { minLength: 5, maxLength: 12 }),
      fc.boolean(),
    )
    .map(([rows, cols, centres, offsets, turned]) => {
      const at = (length, fifths, offset) => (((length - 2n) * BigInt(fifths)) / 5n + BigInt(offset)) % length;
      const cells = offsets.map(([bunch, down, right]) => {
        const [row, col] = centres[bunch % centres.length];
        return [at(rows, row, down), at(cols, col, right)];
      });
      const hole = [...new Map(cells.map((cell) => [String(cell), cell])).values()];
      while (hole.length > 0 && (rows * cols - BigInt(hole.length)) % 3n !== 0n) hole.pop();
      return turned
        ? { size: [cols, rows], hole: hole.map((cell) => cell.toReversed()) }
        : { size: [rows, cols], hole };
    })
    .filter(({ hole }) => hole.length > 1);

describe('a large rectangle with a few holes', () => {
  it.each([
    ['wide', withHoles(fc.bigInt(65n, 80n), fc.bigInt(65n, 80n))],
    ['thin', withHoles(fc.bigInt(2n, 4n), fc.bigInt(100n, 160n))],
    ['narrow', withHoles(fc.bigInt(5n, 9n), fc.bigInt(100n, 160n))],
  ])('gets the verdict of a search of the whole when it is %s', (_name, boards) => {
    fc.assert(
      fc.property(boards, (options) => {
        const failure = failureOf(options);
        const [rows, cols] = options.size.map(Number);
        const isOpen = allBut(...options.hole.map((cell) => cell.map(Number)));
        if (!failure) return void expect(faultIn(tile(options).grid(), rows, cols, isOpen)).toBeUndefined();
        expect(failure.code).toBe('untileable');
        if (Math.min(rows, cols) < 10) expect(canBeTiled(rows, cols, isOpen)).toBe(false);
        else expect(() => solveRegion(boardOf(options), new Budget(30))).toThrow(/cannot be tiled/);
      }),
      { seed: 2, numRuns: 200 },
    );
  });

  it('is decided at any size', () => {
    const long = fc.bigInt(1n << 20n, 1n << 128n);
    fc.assert(
      fc.property(withHoles(fc.oneof(long, fc.bigInt(2n, 10n)), long), (options) => {
        const failure = failureOf(options);
        if (failure) expect(failure.code).toBe('untileable');
        else expectAnswersToAgree(tile(options));
      }),
      { seed: 4, numRuns: 60 },
    );
  });

  it.each([
    ['1000000x1000001', '5,7;999990,123456'],
    ['1000000x1000001', '500,500;500,501'],
    ['999999', '0,0;0,999998;999998,0'],
    ['2^64', '0,0;2^63,5;2^64-1,2^64-1;7,2^62'],
    ['2x2^64', '0,0;1,2^64-1'],
    ['3x12000080', '2,4;0,6000041;2,12000077'],
    ['12000080x3', '4,2;6000041,0;12000077,2'],
  ])('tiles %s without %s', (size, hole) => expectAnswersToAgree(tile({ size, hole })));

  it('is stretched from a short strip exactly when it can be tiled', () => {
    fc.assert(
      fc.property(withHoles(fc.oneof(fc.constant(3n), fc.bigInt(2n, 8n)), fc.bigInt(400n, 500n)), (options) => {
        const [rows, cols] = options.size.map(Number);
        const isOpen = allBut(...options.hole.map((cell) => cell.map(Number)));
        const board = boardOf(options);
        const stretched = searchStrip(board, new Budget(30), LIMITS);
        expect(Boolean(stretched)).toBe(!failureOf(options));
        if (!stretched) return;
        const tiling = new Tiling(board, layoutOf(stretched));
        expect(faultIn(tiling.grid(), rows, cols, isOpen)).toBeUndefined();
        expectAnswersToAgree(tiling);
      }),
      { seed: 7, numRuns: 200 },
    );
  });

  it('crosses to another thread as plain data', () => {
    const options = {
      size: [1000, 1001],
      hole: [
        [3, 4],
        [900, 20],
      ],
    };
    const solution = structuredClone(search(boardOf(options), new Budget(30), LIMITS));
    expect(layoutOf(solution).placement(1234n)).toEqual(tile(options).layout.placement(1234n));
  });

  it.each([
    [{ size: '2^64', hole: '1,1;5,5' }, 'area', /leaves 2 over/],
    [{ map: '..\n..' }, 'area', /4 cells/],
    [{ size: '1x2^64', hole: '0,0;0,1;0,2;0,3' }, 'too-thin', /one row/],
    [
      { size: '10^6x1000001', hole: '999999,1000001;1000000,1000000', base: 1 },
      'unreachable',
      /^The 1000000x1000001 board with holes at [^.]* tiled\. No piece can reach cell 1000000,1000001:/,
    ],
    [{ size: '2^64', hole: '0,2;1,2;2,0;2,1;2,2;99,99;2^60,7' }, 'cut-off', /cell 0,0 is cut off.* 4 cells/],
    [
      { size: '2^64', hole: '99,100;101,100;100,99;100,101', lang: 'zh' },
      'unreachable',
      /无法覆盖。没有骨牌能盖住格子 100,100/,
    ],
    [{ size: '4x2^64', hole: '0,1000;1,1000;2,1000;3,1000' }, 'cut-off', /holes divide it/],
    [{ size: '4x1060', hole: '2,211;2,214;0,1;3,1058;0,213;2,635;1,634' }, 'exhausted', /from the left/],
  ])('explains %j', (options, kind, message) => {
    const error = failureOf(options);
    expect(error.reason?.kind).toBe(kind);
    expect(error.message).toMatch(message);
  });

  it('refuses what only a search past the limit could settle', () => {
    expect(
      failureOf({ size: '100x100', hole: '0,0;5,5;9,9;50,50' }, (options) =>
        tile(options, { ...LIMITS, mapCells: 100 }),
      ).code,
    ).toBe('past-limit');
  });
});
