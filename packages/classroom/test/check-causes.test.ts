import { readFileSync } from 'node:fs';
import { tile } from '@tromino/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allBut, faultIn } from '../../../test/support/validator';
import { check, checkAnswer, replayOf, withCauses } from '../src';
import { BASES, BODIES, NAMES, NUMBERINGS, programOf, SLIPS } from './slipped-programs';

const namesOf = ({ causes }) => causes.map(({ kind, quadrant }) => `${kind} ${quadrant}`);
const judged = (program, side, hole, more = {}) => check(program(side, ...hole), { size: side, hole, ...more });
const holesOf = (side) => Array.from({ length: side * side }, (_, cell) => [Math.floor(cell / side), cell % side]);
const slipOf = (edits) => [{ edits }];

const styles = fc.record({
  order: fc.shuffledSubarray(NAMES, { minLength: 4 }),
  body: fc.constantFrom(...Object.keys(BODIES)),
  base: fc.constantFrom(...Object.keys(BASES)),
  numbering: fc.constantFrom(...Object.keys(NUMBERINGS)),
});
const holes = (side) => fc.tuple(fc.nat(side - 1), fc.nat(side - 1));
const TOO_FAR_RIGHT = programOf({}, slipOf({ bl: { cell: ['tr + s', 'tc + s'] } }));

describe('one slip', () => {
  test('is named in any order of quadrants, numbering and base case', () => {
    const cases = fc.sample(fc.tuple(styles, holes(8)), { seed: 5, numRuns: SLIPS.length });
    const reports = cases.map(([style, hole], i) => [SLIPS[i], judged(programOf(style, [SLIPS[i]]), 8, hole)]);
    const wrong = reports.filter(([, { verdict }]) => verdict !== 'valid');
    const named = wrong.filter(([{ kind, quadrant }, report]) => namesOf(report).includes(`${kind} ${quadrant}`));
    expect(wrong.length).toBeGreaterThan(90);
    expect(named.length / wrong.length).toBeGreaterThanOrEqual(0.97);
  });

  test('is told in plain words, in both languages', () => {
    expect(judged(TOO_FAR_RIGHT, 8, [2, 5]).causes).toEqual([
      {
        kind: 'wrong-cell',
        quadrant: 'bl',
        message: expect.stringMatching(
          /^In the bottom-left branch you write the cell one column too far right\. It should be row top\+half, column left\+half-1\./,
        ),
      },
    ]);
    expect(judged(TOO_FAR_RIGHT, 8, [2, 5], { lang: 'zh' }).causes[0].message).toMatch(
      /^在左下分支里，写入的格子偏右了一列。正确的位置是第 top\+half 行、第 left\+half-1 列。/,
    );
  });

  test.each([
    ['> for >=', 'dr >=', 'dr >'],
    ['the side for its half', /s$/, 'size'],
  ])('is named in a loop that has %s', (_what, right, wrong) => {
    const inside = (name) => {
      const top = name[0] === 'b' ? 'tr + s' : 'tr';
      const left = name[1] === 'r' ? 'tc + s' : 'tc';
      return `dr >= ${top} && dr < ${top} + s && dc >= ${left} && dc < ${left} + s`.replace(right, wrong);
    };
    const edits = Object.fromEntries(NAMES.map((name) => [name, { inside: inside(name) }]));
    expect(namesOf(judged(programOf({ body: 'tests all four edges' }, slipOf(edits)), 8, [2, 5]))).toContain(
      'wrong-test null',
    );
  });

  test.each([4, 32, 128])('is named on side %i', (side) => {
    expect(namesOf(judged(TOO_FAR_RIGHT, side, [1, 2]))[0]).toBe('wrong-cell bl');
  });

  test('is named when the hole cannot be told, and no call is blamed', () => {
    const report = check(programOf({}, [SLIPS[0]])(8, 2, 5));
    expect([namesOf(report), report.firstWrongCall]).toEqual([['stops-early null'], undefined]);
    expect(report.hints).toEqual([{ kind: 'unknown-hole', message: expect.stringContaining('Give hole to see') }]);
  });

  test('the board that is suggested does go wrong', () => {
    for (const slip of SLIPS.filter((_, i) => i % 7 < 2)) {
      const program = programOf({}, [slip]);
      const { smallestBoard: board, causes } = judged(program, 16, [4, 11]);
      if (!board || causes.length > 1) continue;
      const hole = board.hole.map(Number);
      const cells = program(board.size, ...hole)
        .split(/\s/)
        .map(Number);
      expect(faultIn(cells, board.size, board.size, allBut(hole)), JSON.stringify(slip)).toBeTruthy();
    }
  });
});

describe('published listings', () => {
  const rowForColumn = programOf({}, [
    { edits: { tl: { cell: ['tr + s - 1', 'tr + s - 1'] } } },
    { edits: { bl: { cell: ['tr + s', 'tr + s - 1'], corner: ['tr', 'tc'] } } },
  ]);
  const wholeSide = programOf({ base: 'side 2', order: ['tl', 'bl', 'tr', 'br'] }, [
    {
      edits: Object.fromEntries(
        NAMES.map((name) => [name, { colTest: `dc ${name[1] === 'r' ? '>=' : '<'} tc + size` }]),
      ),
    },
  ]);
  const fixture = (name) => readFileSync(new URL(`fixtures/outputs/${name}.txt`, import.meta.url), 'utf8');

  test('the row in place of the column, twice, and a call at the wrong corner', () => {
    expect(rowForColumn(4, 2, 2).split(/\s/)).toEqual(fixture('wrong-row-used-as-column').trim().split(/\s+/));
    expect(namesOf(judged(rowForColumn, 4, [2, 2]))).toEqual(['wrong-cell tl', 'wrong-origin bl']);
    for (const hole of holesOf(8).filter((_, i) => i % 5 === 0)) {
      expect(namesOf(judged(rowForColumn, 8, hole)).sort(), `${hole}`).toEqual([
        'wrong-cell bl',
        'wrong-cell tl',
        'wrong-origin bl',
      ]);
    }
  });

  test('the column tested against the side', () => {
    expect(wholeSide(8, 1, 6).split(/\s/)).toEqual(fixture('wrong-half-test').trim().split(/\s+/));
    for (const hole of holesOf(8).filter((_, i) => i % 3 === 0)) {
      const { causes } = judged(wholeSide, 8, hole);
      expect(causes, `${hole}`).toContainEqual({
        kind: 'wrong-test',
        quadrant: null,
        message: expect.stringMatching(/column uses the whole side/),
      });
    }
  });
});

describe('no cause is given', () => {
  test('for a board that no slip reproduces', () => {
    const property = fc.property(holes(8), fc.nat(63), (hole, cell) => {
      const cells = programOf({})(8, ...hole)
        .split(/\s/)
        .with(cell, '99');
      const output = cells.map((label, i) => label + (i % 8 === 7 ? '\n' : ' ')).join('');
      expect(check(output, { size: 8, hole }).causes).toEqual([]);
    });
    fc.assert(property, { seed: 5, numRuns: 20 });
  });

  test('for a right tiling of another hole', () => {
    for (const hole of holesOf(4)) expect(check(programOf({})(4, 1, 2), { size: 4, hole }).causes).toEqual([]);
  });
});

test("a program's other boards name the slip that its smallest cannot", () => {
  const reportOn = (side, hole) => checkAnswer(TOO_FAR_RIGHT(side, ...hole), tile({ size: side, hole }).board);
  const others = [reportOn(4, [0, 1]), reportOn(8, [2, 5]), reportOn(8, [7, 0]), reportOn(2, [1, 0])];
  expect(namesOf(withCauses(reportOn(2, [0, 0])))[0]).toBe('missing-cell bl');
  expect(namesOf(withCauses(reportOn(2, [0, 0]), others))).toEqual(['wrong-cell bl']);
});

describe('a replay', () => {
  const boardAfter = ({ steps }, side) => {
    const cells = Array(side * side).fill('0');
    for (const { label, cells: written } of steps) for (const cell of written) cells[cell] = label;
    return cells;
  };

  test('follows the program that has the slip', () => {
    const replay = replayOf(
      judged(programOf({ order: ['br', 'bl', 'tr', 'tl'] }, slipOf({ tr: { cell: null } })), 4, [0, 0]),
    );
    expect(replay?.steps.map(({ label, cells, rightCells }) => `${label}: ${cells} / ${rightCells}`)).toEqual([
      '1: 9,10 / 6,9,10',
      '2: 14,15 / 11,14,15',
      '3: 8,12,13 / 8,12,13',
      '4: 2,7 / 2,3,7',
      '5: 4,5 / 1,4,5',
    ]);
    expect(replay?.firstWrong).toBe(0);
  });

  test('pairs printed pieces with right ones where no cause is known', () => {
    const output = programOf({})(8, 2, 5).replace(/^3/, '17');
    const replay = replayOf(check(output, { size: 8, hole: [2, 5] }));
    expect(boardAfter(replay, 8)).toEqual(output.split(/\s/));
    expect(replay?.steps[replay.firstWrong ?? -1]).toEqual({ label: '3', cells: [1, 8], rightCells: [0, 1, 8] });
  });

  test('of a right board has no wrong step', () => {
    const output = programOf({ order: ['tr', 'br', 'tl', 'bl'] })(8, 2, 5);
    const replay = replayOf(check(output));
    expect([boardAfter(replay, 8), replay?.firstWrong]).toEqual([output.split(/\s/), undefined]);
  });
});
