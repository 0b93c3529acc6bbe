import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../src';
import { count, holes } from '../src/count';
import { anyMap, failureOf, tilingsOf } from './rectangle-support';

const shown = (cells) => cells.map(String);

describe('holes', () => {
  it('counts every hole of the 8x8 board', () => {
    const { counts, total } = holes({ size: 8, counts: true });
    expect(counts.slice(0, 4).map((row) => row.slice(0, 4).join(' '))).toEqual([
      '30355 13099 19471 20145',
      '13099 13099 5853 11909',
      '19471 5853 14177 11705',
      '20145 11909 11705 13779',
    ]);
    expect(total).toBe(943096n);
  });

  it('keeps every digit of long counts', () => {
    const { counts, total } = holes({ size: '7x61', counts: true });
    expect(total).toBe(count({ size: '7x61', hole: 'any' }));
    expect(counts[2][40]).toBe(count({ size: '7x61', hole: [2, 40] }));
    expect(holes({ size: 14, counts: true }).total).toBe(32908187880881958736n);
  });

  it('agrees with backtracking on maps', () => {
    fc.assert(
      fc.property(anyMap, ({ map, rows, cols, isOpen, cells }) => {
        const { counts, grid } = holes({ map, counts: true });
        for (const [r, c] of cells) {
          const ways = tilingsOf(rows, cols, (row, col) => isOpen(row, col) && (row !== r || col !== c));
          expect([counts[r][c], grid[r][c]]).toEqual([ways, ways > 0n]);
        }
        expect(holes({ map }, { ...LIMITS, countBytes: 0 }).grid).toEqual(grid);
        expect(grid.flat().filter((cell) => cell !== null).length).toBe(cells.length);
      }),
      { seed: 5, numRuns: 400 },
    );
  });

  it('finds the same good holes by searching as by counting', () => {
    const walls = fc.uniqueArray(fc.nat(120), { minLength: 15, maxLength: 15 });
    fc.assert(
      fc.property(walls, (cells) => {
        const hole = cells.map((cell) => [Math.floor(cell / 11), cell % 11]);
        const searched = holes({ size: 11, hole }, { ...LIMITS, countBytes: 0 });
        expect(searched.grid).toEqual(holes({ size: 11, hole, counts: true }).grid);
      }),
      { seed: 6, numRuns: 25 },
    );
  });

  it('lists the bad holes of Ash and Golomb', () => {
    expect(shown(holes({ size: '2x11' }).badHoles)).toEqual(['0,2', '0,5', '0,8', '1,2', '1,5', '1,8']);
    expect(holes({ size: 5 }).grid.flat().map(Number).join('')).toBe('1010100000101010000010101');
    for (const cols of [8, 11, 14, 17, 20]) {
      expect(shown(holes({ size: [5, cols], counts: true }).badHoles)).toEqual(['2,1', `2,${cols - 2}`]);
    }
  });

  it('says the same by rule, by theorem and by counting', () => {
    for (let rows = 1; rows <= 11; rows++) {
      for (let cols = 1; cols <= 11; cols++) {
        const options = { size: [rows, cols], base: 1 };
        const { counts, total, ...counted } = holes({ ...options, counts: true });
        expect(holes(options)).toEqual(counted);
        expect(counted).toMatchObject(holes(options, { ...LIMITS, listedCells: 0 }));
      }
    }
  });

  it('gives only the rule on a board too large to list', () => {
    expect(holes({ size: '2^100' })).toMatchObject({ good: 2n ** 200n, bad: 0n, badHoles: [] });
    expect(shown(holes({ size: '1000001x5' }).badHoles)).toEqual(['1,2', '999999,2']);
    expect(holes({ size: 3000, counts: true })).toMatchObject({ good: 0n, total: 0n });
    expect(holes({ size: '2x1000001' })).not.toHaveProperty('grid');
  });

  it('takes out the holes that are given first', () => {
    const { grid, total } = holes({ size: '4x5', hole: '0,0', counts: true });
    expect(grid[0][0]).toBeNull();
    expect(total).toBe(count({ size: '4x5', hole: '0,0;any' }));
  });

  it('refuses counts on a wide board', () => {
    expect(failureOf({ size: 31, counts: true }, holes).message).toMatch(/too wide/);
  });
});
