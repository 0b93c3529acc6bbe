import { tile } from '@tromino/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { adviceOn, fill, grade, gradesJson, outcomeOf, planFor } from '../src/grade';
import { JUDGE_NAMES, readJudgeInput } from '../src/judges';

const gridOf = ({ rows, holes }, hole = holes[0]) => {
  const grid = tile({ size: rows, hole }).grid();
  const side = Number(rows);
  return Array.from({ length: side }, (_, row) => `${grid.subarray(row * side, (row + 1) * side).join(' ')}\n`).join(
    '',
  );
};
const ran = (stdout, more = {}) => ({ command: '', stdout, stderr: '', status: 0, ...more });
const right = (board) => ran(gridOf(board));
const swapped = (board) => ran(gridOf(board, board.holes[0].toReversed()));
const program = (answer, more = {}) => ({
  file: 'a',
  build: async () => undefined,
  run: async (board) => answer(board),
  runsInSeries: false,
  runSeries: async (boards) => boards.map(answer),
  ...more,
});
const small = planFor({ 'max-size': 4 }, '');

describe('the plan', () => {
  test('tries every hole up to side 16, smallest first, and a few larger boards', () => {
    const { boards } = planFor({}, '');
    const sides = boards.map(({ rows }) => Number(rows));
    expect(sides).toEqual(sides.toSorted((a, b) => a - b));
    expect([2, 4, 8, 16, 32, 64].map((side) => sides.filter((each) => each === side).length)).toEqual([
      4, 16, 64, 256, 4, 4,
    ]);
    expect(new Set(boards.map(({ rows, holes }) => `${rows} ${holes}`)).size).toBe(boards.length);
  });

  test.each(JUDGE_NAMES)('asks for each board as %s reads it', (judge) => {
    const plan = planFor({ judge }, '');
    for (const board of plan.boards) expect(readJudgeInput(judge, plan.stdinFor(board))).toEqual([board]);
  });

  test('fills a template, counting from the base', () => {
    const plan = planFor({ stdin: '{k}\\n{size} {row},{col}', base: 1, size: [8n, 8n], hole: [[3n, 6n]] }, '');
    expect(plan.boards.map(plan.stdinFor)).toEqual(['3\n8 3,6\n']);
    expect(fill('{file} {k}', { file: '{k}$&', k: '3' })).toBe('{k}$& 3');
  });

  test.each([
    [{ stdin: '{n} {row} {col}' }, /Unknown placeholder "{n}"/],
    [{ stdin: '{row} {col}' }, /never told the size/],
    [{ stdin: '{size}' }, /never told the hole/],
    [{ stdin: '{k} {row} {col}', judge: 'timus-1401' }, /own form of input/],
    [{ judge: 'timus-1401', base: 0 }, /own rules/],
    [{ size: [6n, 6n] }, /power of two/],
    [{ size: [4n, 8n] }, /power of two/],
    [{ size: [1n << 40n, 1n << 40n] }, /past the limit/],
    [{ hole: [[0n, 0n]] }, /needs --size/],
  ])('refuses bad options %#', (options, message) => expect(() => planFor(options as never, '')).toThrow(message));
});

describe('one run', () => {
  const board = small.boards[5];
  const grid = gridOf(board);
  const endOfInput = { status: 1, stderr: 'Traceback\n  File "a.py", line 9\nEOFError: EOF when reading a line\n' };
  const scanner = 'java.util.NoSuchElementException\n\tat java.base/java.util.Scanner.throwFor(Scanner.java:937)';

  test.each([
    ['passed', ran(`Size? Hole?\n${grid}Done.\n`)],
    ['passed', ran(grid, endOfInput)],
    ['passed', ran(grid, { status: 1, stderr: scanner })],
    ['wrong', swapped(board)],
    ['crashed', ran('Size? ', endOfInput)],
    ['crashed', ran(grid, { status: 1, stderr: 'java.util.NoSuchElementException\n\tat java.util.ArrayDeque.pop' })],
    ['crashed', ran(grid, { status: 3 })],
    ['crashed', ran(grid, { status: 'SIGSEGV' })],
    ['timed-out', ran(grid, { status: 'SIGKILL', stoppedBy: 'time' })],
    ['timed-out', ran(grid, { stoppedBy: 'output' })],
    ['ambiguous', ran(grid.replace(/[1-9]/g, '1'))],
    ['unreadable', ran('')],
  ])('%# is %s', (verdict, run) => expect(outcomeOf(small, board, run).verdict).toBe(verdict));

  test('an exit code can be ignored, and a signal cannot', () => {
    const plan = { ...small, ignoresExit: true };
    expect([3, 'SIGSEGV'].map((status) => outcomeOf(plan, board, ran(grid, { status })).verdict)).toEqual([
      'passed',
      'crashed',
    ]);
  });

  test("an online judge's rules allow no prompt, unless they are turned off", () => {
    const verdicts = [undefined, false].map(
      (strict) =>
        outcomeOf(planFor({ judge: 'timus-1401', strict }, ''), { ...board, base: 1 }, ran(`k?\n${grid}`)).verdict,
    );
    expect(verdicts).toEqual(['wrong', 'passed']);
  });
});

describe('a class', () => {
  test('the smallest failure is found in whatever order runs end', () =>
    fc.assert(
      fc.asyncProperty(
        fc.scheduler(),
        fc.uniqueArray(fc.nat(19), { minLength: 1, maxLength: 4 }),
        fc.integer({ min: 1, max: 6 }),
        fc.boolean(),
        async (scheduler, failing, jobs, runsInSeries) => {
          const answer = (board) => (failing.includes(small.boards.indexOf(board)) ? ran('') : right(board));
          const run = (board) => scheduler.schedule(Promise.resolve(answer(board)));
          const runSeries = (boards) => scheduler.schedule(Promise.resolve(boards.map(answer)));
          const [result] = await scheduler.waitFor(
            grade(small, [program(answer, { run, runSeries, runsInSeries })], jobs),
          );
          expect(result.firstFailure?.board).toBe(small.boards[Math.min(...failing)]);
          expect(result.passed).toBe(Math.min(...failing));
        },
      ),
      { seed: 5, numRuns: 100 },
    ));

  test('a program that is slow only beside others passes', async () => {
    let running = 0;
    const run = async (board) => {
      const isCrowded = running++ > 0;
      await Promise.resolve();
      running--;
      return isCrowded ? ran('', { stoppedBy: 'time' }) : right(board);
    };
    expect(await grade(small, [program(right, { run })], 4)).toMatchObject([{ verdict: 'passed', passed: 20 }]);
  });

  test('a series that spoils its output fails nobody', async () => {
    const spoilt = program(right, { runsInSeries: true, runSeries: async () => [ran('junk')] });
    expect(await grade(small, [spoilt], 2)).toMatchObject([{ verdict: 'passed', passed: 20 }]);
  });

  test('a wrong board outranks an earlier ambiguous one', async () => {
    const vague = (board) => ran(gridOf(board).replace(/[1-9]/g, '1'));
    const worse = (board) => (board === small.boards[10] ? swapped(board) : vague(board));
    expect(gradesJson(small, await grade(small, [program(vague), program(worse)], 2))).toMatchObject({
      programs: [
        { verdict: 'ambiguous', passed: 4, firstFailure: { size: 4, hole: [0, 0] } },
        { verdict: 'wrong', passed: 4, firstFailure: { size: 4, hole: [1, 2] } },
      ],
    });
  });

  test('there is advice only when most fail alike', async () => {
    const advice = async (plan, ...answers) =>
      adviceOn(
        plan,
        await grade(
          plan,
          answers.map((each) => program(each)),
          1,
        ),
      )?.en;
    expect(await advice(small, swapped, swapped, right)).toMatch(/^2 of the 3 programs .* "2 \/ 0 0"\. Try --base 1/);
    expect(await advice(small, swapped, right)).toBeUndefined();
    const capped = (board) => (board.rows > 8n ? ran('', { status: 'SIGSEGV' }) : right(board));
    expect(await advice(planFor({}, ''), capped, capped)).toMatch(/^All 2 programs .* --max-size 8\./);
  });
});
