import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allBut, faultIn } from '../../../test/support/validator';
import { LIMITS, tile, tilings } from '../src';
import { count } from '../src/count';
import { allTilings, copiesOf, keyOf, plain, shapeKey, without } from './brute-force';

const listedKeys = (options) => Array.from(tilings(options), keyOf);
const expectedKeys = (map) => allTilings(map).map((grid) => shapeKey(grid.flat()));

/** Small maps with a few cells left out, so that the area is a multiple of 3. */
const maps = fc
  .tuple(fc.integer({ min: 2, max: 7 }), fc.integer({ min: 2, max: 8 }), fc.nat(2), fc.infiniteStream(fc.nat()))
  .map(([rows, cols, extra, draws]) => {
    const cells = Array(rows * cols).fill('.');
    const open = [...cells.keys()];
    const closed = Math.min(((rows * cols) % 3) + 3 * extra, open.length - 3);
    for (let i = 0; i < closed; i++) cells[open.splice(draws.next().value % open.length, 1)[0]] = '#';
    return Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols).join(''));
  });

describe('tilings', () => {
  it('lists what brute force lists, in the same order, and index finds each', () => {
    const agrees = (map) => {
      const expected = expectedKeys(map);
      expect(listedKeys({ map })).toEqual(expected);
      for (const rank of new Set([0, expected.length >> 1, expected.length - 1])) {
        if (expected[rank]) expect(keyOf(tile({ map, index: rank + 1 }))).toBe(expected[rank]);
      }
      const pastTheEnd = expected.length ? `has ${expected.length} tiling` : 'cannot be tiled';
      expect(() => tile({ map, index: expected.length + 1 })).toThrow(pastTheEnd);
    };
    fc.assert(fc.property(maps, agrees), { seed: 1, numRuns: 300 });
  });

  it.each(['6x9', '9x6', '2x18', '12x4'])('lists all of %s', (size) => {
    expect(listedKeys({ size })).toEqual(expectedKeys(plain(...size.split('x').map(Number))));
  });

  it('keeps the order that the manual shows', () => {
    expect(listedKeys({ size: '3x2' })).toEqual(['1,1,1,2,2,2', '1,1,2,1,2,2']);
    expect(listedKeys({ size: '2x3' })).toEqual(['1,1,2,1,2,2', '1,2,2,1,1,2']);
  });

  it('lists only the tilings that hold the placed pieces, which are numbered first', () => {
    const placed = '2,2,tl;5,0,bl';
    const found = [...tilings({ size: '6x9', placed })];
    const rest = found.map((tiling) => shapeKey(tiling.grid().map((number) => (number > 2 ? number : 0))));
    expect(rest).toEqual(expectedKeys(without(plain(6, 9), placed)));
    expect(found.length).toBeGreaterThan(1);
    for (const tiling of found) expect(faultIn(tiling.grid(), 6, 9, allBut())).toBeUndefined();
  });

  it.each([
    ['30x30', 300],
    ['45x50', 20],
    ['16x15', 500],
  ])('gets past the dead ends of %s', (size, limit) => {
    const [rows, cols] = size.split('x').map(Number);
    const found = [...tilings({ size, limit })];
    expect(new Set(found.map(keyOf)).size).toBe(limit);
    for (const tiling of found) expect(faultIn(tiling.grid(), rows, cols, allBut())).toBeUndefined();
    expect(keyOf(tile({ size, index: limit }))).toBe(keyOf(found.at(-1)));
  });

  it('refuses at the call, and lists nothing where there is no tiling', () => {
    expect(() => tilings({ size: '2^40' })).toThrow('too large');
    expect([...tilings({ size: '3x5' })]).toEqual([]);
  });
});

describe('distinct', () => {
  const classOf = (grid) =>
    copiesOf(grid)
      .map((copy) => shapeKey(copy.flat()))
      .sort()[0];
  const firstOfEachClass = (map) => {
    const classes = new Map();
    for (const grid of allTilings(map))
      if (!classes.has(classOf(grid))) classes.set(classOf(grid), shapeKey(grid.flat()));
    return [...classes.values()];
  };
  const withHoles = (side, ...holes) =>
    plain(side, side).map((row, r) => [...row].map((cell, c) => (holes.includes(`${r},${c}`) ? '#' : cell)).join(''));

  it.each([
    ['6x6', plain(6, 6)],
    ['6x9', plain(6, 9)],
    ['9x5', plain(9, 5)],
    ['2x3', plain(2, 3)],
    ['a hole in the centre', withHoles(7, '3,3')],
    ['a hole on the diagonal', withHoles(7, '0,0')],
    ['a hole on the other diagonal', withHoles(7, '4,2')],
    ['a hole on the middle row', withHoles(7, '3,0')],
    ['a pinwheel', withHoles(7, '0,2', '2,6', '6,4', '4,0')],
    ['no symmetry', withHoles(7, '0,1')],
  ])('lists and counts one of each class on %s', (_, map) => {
    const expected = firstOfEachClass(map);
    expect(listedKeys({ map, distinct: true })).toEqual(expected);
    expect(count({ map, distinct: true })).toBe(BigInt(expected.length));
  });

  it("looks past a map's margin", () => {
    const map = ['#######', ...plain(6, 6).map((row) => `${row}#`), '#######', '#######'];
    expect(count({ map, distinct: true })).toBe(count({ size: 6, distinct: true }));
    expect(listedKeys({ map, distinct: true })).toHaveLength(firstOfEachClass(plain(6, 6)).length);
  });

  it('uses only the symmetries that keep the placed pieces', () => {
    const placed = '0,0,tl';
    const expected = firstOfEachClass(without(plain(6, 6), placed)).length;
    expect(listedKeys({ size: 6, placed, distinct: true })).toHaveLength(expected);
    expect(count({ size: 6, placed, distinct: true })).toBe(BigInt(expected));
    // These cover a 2×3 block, whose mirror image is the same cells but not the same pieces.
    const block = { size: '6x7', placed: '0,2,tl;1,4,br' };
    expect(count({ ...block, distinct: true })).toBe(count(block));
  });

  it.each([2, 4, 5])('counts classes over any hole on side %i', (side) => {
    const holes = Array.from({ length: side * side }, (_, cell) => `${Math.floor(cell / side)},${cell % side}`);
    const classes = new Set(holes.flatMap((hole) => allTilings(withHoles(side, hole)).map(classOf)));
    expect(count({ size: side, hole: 'any', distinct: true })).toBe(BigInt(classes.size));
  });
});

describe('index', () => {
  it('is exact past 2^53: on a strip 2 wide, the rank in binary says how each block lies', () => {
    const rank = 0xdeadbeef_01234567_89abcdef_1n;
    const grid = tile({ size: '300x2', index: rank + 1n }).grid();
    const bits = Array.from({ length: 100 }, (_, block) => Number(grid[6 * block] !== grid[6 * block + 2]));
    expect(BigInt(`0b${bits.join('')}`)).toBe(rank);
  });

  it('ends where the count does, and steps by one near there', () => {
    const size = '15x15';
    const total = count({ size });
    expect(total).toBeGreaterThan(2n ** 53n);
    const last = [0n, 1n, 2n].map((back) => tile({ size, index: total - back }));
    expect(new Set(last.map(keyOf)).size).toBe(3);
    expect(() => tile({ size, index: total + 1n })).toThrow(`has ${total} tilings`);
  });

  it('gives the same with room for few tables', () => {
    const options = { size: '9x60', index: 7n ** 57n };
    expect(keyOf(tile(options, { ...LIMITS, countBytes: 600_000 }))).toBe(keyOf(tile(options)));
    expect(() => tile(options, { ...LIMITS, countBytes: 100_000 })).toThrow('too long');
  });

  it('never rounds a long index or seed', () => {
    const at = (choice) => keyOf(tile({ size: '2x1800', ...choice }));
    expect(at({ index: String(2n ** 500n) })).not.toBe(at({ index: 2n ** 500n + 1n }));
    expect(at({ seed: String(2n ** 500n) })).not.toBe(at({ seed: 2n ** 501n }));
    expect(() => at({ index: '2^500' })).toThrow('all the digits');
  });

  it('refuses a far index on a wide board at once', () => {
    expect(() => tile({ size: 30, index: 10n ** 12n })).toThrow('too wide');
  });
});
