import { tile } from '@tromino/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allBut, faultIn } from '../../../test/support/validator';
import { check } from '../src';
import { ELBOW_LISTS, GRIDS, LISTS, SURROUNDINGS } from './check-printers';

function rowsOf(side, hole, order) {
  const grid = [...tile({ size: side, hole, order }).grid()];
  return Array.from({ length: side }, (_, row) => grid.slice(row * side, (row + 1) * side));
}

const asks = (...sides) =>
  fc.constantFrom(...sides).chain((side) =>
    fc.record({
      side: fc.constant(side),
      hole: fc.tuple(fc.nat(side - 1), fc.nat(side - 1)),
      order: fc.constantFrom('recursive', 'queue', 'stack', 'tr,tl,bl,br'),
    }),
  );
const verdictOf = (output, { side, hole }) => check(output, { size: side, hole }).verdict;
const SEEDED = { seed: 5, numRuns: 10 };

/** A prompt that touches the first cell cannot be cut from these. */
const UNPROMPTED = ['one cell a line', '第n行'];
const surroundingsFor = (name) =>
  fc.constantFrom(...Object.keys(SURROUNDINGS).filter((each) => !UNPROMPTED.includes(name) || each === 'nothing'));

describe.each(Object.entries({ ...GRIDS, ...LISTS, ...ELBOW_LISTS }))('%s', (name, print) => {
  test('a right tiling is valid', () => {
    const property = fc.property(asks(4, 8, 16), surroundingsFor(name), (ask, surrounding) => {
      const output = SURROUNDINGS[surrounding](print(rowsOf(ask.side, ask.hole, ask.order), ask), ask);
      expect(verdictOf(output, ask), output).toBe('valid');
    });
    fc.assert(property, SEEDED);
  });

  test('a tiling for another hole, or with two cells exchanged, is not', () => {
    const places = fc.tuple(fc.nat(255), fc.nat(255));
    const property = fc.property(asks(4, 8), surroundingsFor(name), places, (ask, surrounding, [a, b]) => {
      const { side, hole, order } = ask;
      const judged = (rows) => verdictOf(SURROUNDINGS[surrounding](print(rows, ask), ask), ask);
      expect(judged(rowsOf(side, [hole[0] ^ (1 + (a % (side - 1))), hole[1]], order))).not.toBe('valid');

      const rows = rowsOf(side, hole, order);
      const [[r1, c1], [r2, c2]] = [a, b].map((cell) => [(cell >> 4) % side, cell % side]);
      [rows[r1][c1], rows[r2][c2]] = [rows[r2][c2], rows[r1][c1]];
      // Forms that do not number their pieces may show the broken board as some other, sound one.
      const showsNumbers = !/elbows|letters|digits,|symbols|colour|emoji|alone/.test(name);
      if (showsNumbers && faultIn(rows.flat(), side, side, allBut(hole))) expect(judged(rows)).not.toBe('valid');
    });
    fc.assert(property, SEEDED);
  });
});

const COMMON = [
  'spaces',
  'trailing tabs, CRLF',
  '%4d',
  'hole "X"',
  'blank hole, %4d',
  'Python rows with None',
  'Python nested list',
  'pprint',
  'bordered',
  'Row n:',
  'after every step',
];

describe.each(COMMON)('%s, in any surroundings', (name) => {
  const outputs = (rows, ask) => Object.values(SURROUNDINGS).map((surround) => surround(GRIDS[name](rows, ask), ask));

  test('a 2x2 board is valid for its own hole only', () => {
    const holes = [0, 1, 2, 3].map((cell) => [cell >> 1, cell & 1]);
    for (const hole of holes) {
      for (const printed of holes) {
        for (const output of outputs(rowsOf(2, printed), { side: 2, hole })) {
          expect(verdictOf(output, { side: 2, hole }) === 'valid', output).toBe(hole === printed);
        }
      }
    }
  });

  test('size and hole are inferred', () => {
    const property = fc.property(asks(4, 8), (ask) => {
      for (const output of outputs(rowsOf(ask.side, ask.hole), ask)) {
        const { verdict, reading } = check(output);
        expect([verdict, reading?.size, reading?.holes.join()], output).toEqual([
          'valid',
          [ask.side, ask.side],
          ask.hole.join(),
        ]);
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 8 });
  });

  const BREAKS = {
    'the hole is covered': (rows, [row, col]) => rows.with(row, rows[row].with(col, rows[row][col ^ 1])),
    'a piece is lost': (rows) => rows.map((row) => row.map((number) => (number === 3 ? 0 : number))),
    'the last piece is lost': (rows) =>
      rows.map((row) => row.map((number) => (3 * number + 1 === rows.length ** 2 ? 0 : number))),
    'the first row is missing': (rows) => rows.slice(1),
    'the last row is missing': (rows) => rows.slice(0, -1),
    'the last column is missing': (rows) => rows.map((row) => row.slice(0, -1)),
    'the last row is repeated': (rows) => [...rows, rows.at(-1)],
    'the board is twice as large': (rows, hole) => rowsOf(2 * rows.length, hole),
  };
  test.each(Object.entries(BREAKS))('%s', (_what, change) => {
    const property = fc.property(asks(4, 8), (ask) => {
      for (const output of outputs(change(rowsOf(ask.side, ask.hole), ask.hole), ask)) {
        expect(verdictOf(output, ask), output).not.toBe('valid');
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 2 });
  });

  test('a wrong last board does not pass on the strength of a right one before it', () => {
    const ask = { side: 8, hole: [2, 5] };
    const right = GRIDS[name](rowsOf(8, ask.hole), ask);
    for (const change of [...Object.values(BREAKS).slice(0, -1), () => rowsOf(8, [5, 2])]) {
      for (const between of ['\n', 'Again:\n', '--------\n', '']) {
        const output = right + between + GRIDS[name](change(rowsOf(8, ask.hole), ask.hole), ask);
        expect(verdictOf(output, ask), output).not.toBe('valid');
      }
    }
  });
});
