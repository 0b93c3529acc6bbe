import { text, tile } from '@tromino/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { adviceOn, fill, grade, gradeRows, gradesJson, planFor, studentIn } from '../src/grade';
import { inputFor } from '../src/grade/convention';
import { JUDGE_NAMES, readJudgeInput } from '../src/judges';
import { writeAnswers } from '../src/report/check';

function gridOf(side, row, col) {
  const grid = tile({ size: side, hole: [row, col] }).grid();
  return Array.from({ length: side }, (_, at) => `${grid.subarray(at * side, (at + 1) * side).join(' ')}\n`).join('');
}

/** `answer` gives what is printed, or more of a run. If it throws, the program crashes. */
function submission(answer, more = {}) {
  const run = async (input) => {
    const ran = { command: '', stdout: '', stderr: '', status: 0, written: [] };
    try {
      const result = await answer(input);
      return { ...ran, ...(typeof result === 'string' ? { stdout: result } : result) };
    } catch {
      return { ...ran, status: 'SIGSEGV' };
    }
  };
  const executable = { inputFiles: [], exitCodeMeans: 'failure', run, lackShownBy: () => undefined, ...more };
  return { file: 'a', name: 'a', programs: [{ source: 'a', build: async () => ({ executable }) }] };
}

/** A program that reads just this pattern, in which each N is a number. */
const reading =
  (pattern, answer, from = 'stdin') =>
  (input) => {
    const [, ...numbers] = new RegExp(`^${pattern.replaceAll('N', '(-?\\d+)')}`).exec([input[from]].flat().join(' '));
    return answer(...numbers.map(Number));
  };
const usual = (answer) => reading('N\\s+N\\s+N', answer);

const small = planFor({ 'max-size': 8 });
const fixed = planFor({ 'max-size': 4, base: 0 });
const gradeOf = async (answer, plan = small, more = {}) =>
  gradesJson(plan, await grade(plan, [submission(answer, more)], 1)).programs[0];

const END_OF_INPUT = { status: 1, stderr: 'Traceback\n  File "a.py", line 9\nEOFError: EOF when reading a line\n' };
/** Two cells of different pieces change places. */
const spoilt = (grid) => grid.replace(/^(\d+)([\s\S]* )(\d+)\n$/, '$3$2$1\n');

describe('the plan', () => {
  test('tries every hole up to side 16, smallest first, and a few larger boards', () => {
    const { boards } = planFor({});
    const sides = boards.map(({ rows }) => Number(rows));
    expect(sides).toEqual(sides.toSorted((a, b) => a - b));
    const counts = [2, 4, 8, 16, 32, 64].map((side) => sides.filter((each) => each === side).length);
    expect(counts).toEqual([4, 16, 64, 256, 4, 4]);
    expect(new Set(boards.map(({ rows, holes }) => `${rows} ${holes}`)).size).toBe(boards.length);
  });

  test.each(JUDGE_NAMES)('asks for each board as %s reads it', (judge) => {
    const { boards, convention } = planFor({ judge });
    for (const [index, board] of boards.entries())
      expect(readJudgeInput(judge, inputFor(convention, boards, index).stdin).at(-1)).toEqual(board);
  });

  test('fills a template, counting from the base', () => {
    const options = { stdin: '{k}\\n{size} {row},{col} {row-up}', base: 1, size: [8n, 8n], hole: [[2n, 5n]] };
    const { convention, boards } = planFor(options as never);
    expect(inputFor(convention, boards, 0).stdin).toBe('3\n8 2,5 7\n');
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
  ])('refuses bad options %#', (options, message) => expect(() => planFor(options as never)).toThrow(message));
});

describe('finding the input', () => {
  const HABITS = {
    'side / row col, from 0': (print) => usual(print),
    'k / row / col, from 1': (print) => reading('N\nN\nN', (k, r, c) => print(2 ** k, r - 1, c - 1)),
    'side / row,col, from 0': (print) => reading('N\nN,N', print),
    'col row / k, from 1': (print) => reading('N N\nN', (c, r, k) => print(2 ** k, r - 1, c - 1)),
    'row col / side, from 0': (print) => usual((r, c, side) => print(side, r, c)),
    'k / col row, from 1, rows from the bottom': (print) => usual((k, x, y) => print(2 ** k, 2 ** k - y, x - 1)),
    '1 / k / row col, from 0': (print) => reading('1\nN\nN N', (k, r, c) => print(2 ** k, r, c)),
    'k row col as arguments, from 0': (print) => reading('N N N', (k, r, c) => print(2 ** k, r, c), 'args'),
  };

  test.each(Object.keys(HABITS))('%s', async (input) => {
    expect(await gradeOf(HABITS[input](gridOf))).toMatchObject({ verdict: 'passed', passed: 84, score: 100, input });
  });

  test.each(Object.keys(HABITS))('%s, for a wrong program too', async (input) => {
    const print = (side, row, col) => (side > 2 && row > col ? spoilt(gridOf(side, row, col)) : gridOf(side, row, col));
    const firstFailure = { size: 4, hole: [1, 0] };
    expect(await gradeOf(HABITS[input](print))).toMatchObject({ verdict: 'wrong', boards: 84, input, firstFailure });
  });

  test('a file in, and a file out', async () => {
    const answer = reading(
      'N\nN N',
      (...board) => ({ stdout: 'Done.', written: [{ name: 'out.txt', text: gridOf(...board) }] }),
      'file',
    );
    const input = 'side / row col in in.txt, from 0';
    expect(await gradeOf(answer, small, { inputFiles: ['in.txt'] })).toMatchObject({ verdict: 'passed', input });
  });

  /** At the end of its input it keeps its last numbers, as C++ does. */
  const asksAgain =
    (isLast, print = gridOf) =>
    (input) => {
      const numbers = input.stdin.split(/\s+/).filter(Boolean).map(Number);
      let stdout = '';
      for (let board = []; stdout.length < Math.min(input.mostBytes, 20_000); ) {
        if (isLast(numbers[0])) return stdout;
        if (numbers[0] >= 2 && numbers.length >= 3 && numbers[0] !== numbers[1]) board = numbers.splice(0, 3);
        stdout += `Side and hole?\n${print(...board)}`;
      }
      return { stdout, status: 'SIGKILL', stoppedBy: 'output' };
    };

  test('a loop until 0, and a loop without end', async () => {
    const plan = planFor({ 'max-size': 4 });
    expect(
      await gradeOf(
        asksAgain((side) => side === 0),
        plan,
      ),
    ).toMatchObject({ verdict: 'passed', input: expect.stringMatching(/then 0$/) });
    expect(
      await gradeOf(
        asksAgain(() => false),
        plan,
      ),
    ).toMatchObject({ verdict: 'passed', input: expect.stringMatching(/over and over$/) });
  });

  test('a loop that crashes at the end of its input, unless it is told to stop', async () => {
    const answer = usual(gridOf);
    const asks = (input) => ({ stdout: answer(input), status: input.stdin.endsWith('\nn\n') ? 0 : 'SIGSEGV' });
    expect(await gradeOf(asks)).toMatchObject({ verdict: 'passed', input: 'side / row col, from 0, then n' });
    expect(await gradeOf((input) => ({ stdout: answer(input), status: 'SIGSEGV' }))).toMatchObject({
      verdict: 'crashed',
    });
  });

  test('printing one board without end is no such loop', async () => {
    const floods = usual((...board) => ({ stdout: gridOf(...board).repeat(20), stoppedBy: 'output' }));
    expect(await gradeOf(floods)).toMatchObject({ verdict: 'timed-out', boards: 2, score: 0 });
  });

  test('a program that hangs is given up after a few runs', async () => {
    let runs = 0;
    const hangs = () => ({ status: 'SIGKILL', stoppedBy: 'time', stderr: String(++runs) });
    expect(await gradeOf(hangs)).toMatchObject({ verdict: 'timed-out', input: null });
    expect(runs).toBeLessThan(8);
  });
});

describe('partial', () => {
  let turn = 0;
  const anyHole = (side) => [(7 * ++turn) % side, (turn >> 3) % side];
  const sized = (answer) => reading('N', answer);

  test.each([
    ['none, always side 8, a fixed hole', () => gridOf(8, 3, 4)],
    ['none, always side 4, a random hole', () => gridOf(4, ...anyHole(4))],
    ['row col, from 1, always side 8', reading('N N', (r, c) => gridOf(8, r - 1, c - 1))],
    ['k, a fixed hole', sized((k) => gridOf(2 ** k, 0, 1))],
    ['side, a fixed hole', sized((side) => gridOf(side, 3, 5))],
    ['side, a random hole', sized((side) => gridOf(side, ...anyHole(side)))],
  ])('%s', async (input, answer) => {
    expect(await gradeOf(answer)).toMatchObject({ verdict: 'partial', score: null, firstFailure: null, input });
  });

  test.each([
    ['a wrong fixed board', () => spoilt(gridOf(8, 3, 4))],
    [
      'a hole that is only painted on a fixed tiling',
      reading('N(?:\\s+N\\s+N)?', (side, row, col) => {
        const rows = gridOf(side, 0, 0)
          .split('\n')
          .map((line) => line.split(' '));
        rows[row || 0][col || 0] = '-1';
        return rows.map((cells) => cells.join(' ')).join('\n');
      }),
    ],
    ['a row that is taken for the column', usual((side, row) => gridOf(side, row, row))],
    [
      'a size that is doubled',
      usual((side, row, col) => gridOf(side > 2 ? 8 : 4, row % 4, col % 4) + '\n'.repeat(side)),
    ],
    [
      'only its corner hole right',
      reading('N(?:\\s+N\\s+N)?', (side, r, c) => (r || c ? spoilt(gridOf(side, r, c)) : gridOf(side, 0, 0))),
    ],
    [
      'a random hole that is sometimes wrong',
      sized((side) => (++turn % 5 ? String : spoilt)(gridOf(side, 1, turn % side))),
    ],
  ])('not for %s', async (_, answer) => expect((await gradeOf(answer)).verdict).toBe('wrong'));

  test('a cap must be 16 or more, and nothing wrong may be printed past it', async () => {
    const capped = (cap, past) =>
      gradeOf(
        usual((side, r, c) => (side > cap ? past(side, r, c) : gridOf(side, r, c))),
        planFor({}),
      );
    expect(await capped(16, () => 'Too large.')).toMatchObject({ verdict: 'partial', passed: 340, boards: 348 });
    expect(await capped(8, () => 'Too large.')).toMatchObject({ verdict: 'unreadable', score: 50 });
    expect(await capped(16, (...board) => spoilt(gridOf(...board)))).toMatchObject({
      verdict: 'wrong',
      firstFailure: { size: 32 },
    });
  });

  test.each([
    [20, 32, 'partial'],
    [16, 32, 'partial'],
    [50, 64, 'partial'],
    [50, 32, 'wrong'],
    [32, 32, 'wrong'],
    [10, 16, 'wrong'],
    [4, 32, 'wrong'],
  ])('an array of side %i and wrong boards from side %i is %s', async (arraySide, from, verdict) => {
    const answer = usual((side, r, c) => (side >= from ? spoilt : String)(gridOf(side, r, c)));
    expect((await gradeOf(answer, planFor({}), { arraySide })).verdict).toBe(verdict);
  });

  test.each([
    ['partial', 'The side must be 4, 8 or 16.\n'],
    ['partial', { stdout: 'Side (4-64)? '.repeat(99), status: 'SIGKILL', stoppedBy: 'output' }],
    ['partial', { status: 1, stderr: 'ValueError: too small' }],
    ['partial', { stdout: 'Too small. Again: ', ...END_OF_INPUT }],
    ['crashed', { status: 1, stderr: 'IndexError: list index out of range' }],
    ['crashed', { status: 1, stderr: 'Exception in thread "main" java.lang.ArithmeticException: / by zero' }],
    ['crashed', { stdout: 'Side? ', status: 'SIGSEGV' }],
    ['wrong', 'Board:\n1 2\n3 4\n'],
    ['unreadable', ''],
  ])('side 2 must be refused, not failed: %# is %s', async (verdict, reply) => {
    const answer = usual((side, r, c) => (side === 2 ? reply : gridOf(side, r, c)));
    expect(await gradeOf(answer)).toMatchObject({ verdict, boards: 84 });
  });

  const firstStep = gridOf(8, 5, 2).replace(/\d+/g, (label) => (label === '1' ? label : '0'));
  test.each([
    ['partial', [gridOf(8, 5, 2), gridOf(4, 1, 2)]],
    ['partial', [firstStep.replaceAll('1', '0'), firstStep, gridOf(8, 5, 2), gridOf(4, 1, 2)]],
    ['wrong', [spoilt(gridOf(8, 5, 2)), gridOf(4, 1, 2)]],
    ['wrong', [spoilt(gridOf(8, 5, 2)), gridOf(8, 0, 1), gridOf(8, 7, 1)]],
  ])('every example counts, and no step does: %# is %s', async (verdict, boards) => {
    expect((await gradeOf(() => boards.join('\nNext:\n'))).verdict).toBe(verdict);
  });

  test('a refusal of side 2 excuses no other board', async () => {
    const answer = usual((side, r, c) => (side === 2 ? 'Too small.' : (r === 7 ? spoilt : String)(gridOf(side, r, c))));
    expect(await gradeOf(answer)).toMatchObject({ verdict: 'wrong', firstFailure: { size: 8 } });
  });

  test('a random side is judged by the boards that it shows', async () => {
    const drawing = (wrongSide) => {
      const draws = fc.sample(fc.noBias(fc.nat(2 ** 20)), { seed: 3, numRuns: 2000 });
      return () => {
        const side = 2 << (draws.pop() % 4);
        return (side === wrongSide ? spoilt : String)(gridOf(side, draws.pop() % side, draws.pop() % side));
      };
    };
    expect(await gradeOf(drawing())).toMatchObject({ verdict: 'partial', input: 'none, a random side, a random hole' });
    expect(await gradeOf(drawing(16))).toMatchObject({ verdict: 'wrong', firstFailure: { size: 16 } });
  });

  test("the teacher's own board is not excused", async () => {
    const plan = planFor({ size: [4n, 4n], hole: [[1n, 2n]] });
    expect((await gradeOf(() => gridOf(4, 1, 2), plan)).verdict).toBe('passed');
    expect((await gradeOf(() => gridOf(4, 2, 2), plan)).verdict).toBe('wrong');
  });
});

describe('how a run ends', () => {
  const scanner = 'java.util.NoSuchElementException\n\tat java.base/java.util.Scanner.throwFor(Scanner.java:937)';
  const ending = (end, print = String) => usual((...board) => ({ stdout: print(gridOf(...board)), ...end }));

  test.each([
    ['passed', ending({}, (grid) => `Size? Hole?\n${grid}Done.\n`)],
    ['passed', ending(END_OF_INPUT)],
    ['passed', ending({ status: 1, stderr: scanner })],
    ['wrong', ending(END_OF_INPUT, spoilt)],
    ['crashed', ending(END_OF_INPUT, () => 'Size? ')],
    ['crashed', ending({ status: 1, stderr: 'java.util.NoSuchElementException\n\tat java.util.ArrayDeque.pop' })],
    ['crashed', ending({ status: 3 })],
    ['crashed', ending({ status: 'SIGSEGV' })],
    ['timed-out', ending({ status: 'SIGKILL', stoppedBy: 'time' })],
    ['ambiguous', ending({}, (grid) => grid.replace(/[1-9]/g, '1'))],
    ['unreadable', ending({}, () => '')],
  ])('%# is %s', async (verdict, answer) => expect((await gradeOf(answer, fixed)).verdict).toBe(verdict));

  test('an exit code can be ignored or be a habit, and a signal cannot', async () => {
    const verdicts = (plan, more) =>
      Promise.all([3, 'SIGSEGV'].map(async (status) => (await gradeOf(ending({ status }), plan, more)).verdict));
    expect(await verdicts({ ...fixed, ignoresExit: true }, {})).toEqual(['passed', 'crashed']);
    expect(await verdicts(fixed, { exitCodeMeans: 'habit' })).toEqual(['passed', 'crashed']);
  });

  test("a library that this machine lacks is not the student's fault", async () => {
    const more = { lackShownBy: () => text('No numpy.', '') };
    expect(await gradeOf(() => ({ status: 1 }), small, more)).toMatchObject({ verdict: 'not-run', score: null });
  });

  test("an online judge's rules allow no prompt, unless they are turned off", async () => {
    const prompts = usual((k, row, col) => `k?\n${gridOf(2 ** k, row - 1, col - 1)}`);
    const verdict = async (strict) =>
      (await gradeOf(prompts, planFor({ judge: 'timus-1401', 'max-size': 4, strict }))).verdict;
    expect([await verdict(undefined), await verdict(false)]).toEqual(['wrong', 'passed']);
  });

  test('cses-2423 fails a program that answers only its first case', async () => {
    const answering =
      (most) =>
      ({ stdin }) =>
        [...writeAnswers('cses-2423', readJudgeInput('cses-2423', stdin).slice(0, most))].join('');
    const verdict = async (most) =>
      (await gradeOf(answering(most), planFor({ judge: 'cses-2423', 'max-size': 4 }))).verdict;
    expect([await verdict(1), await verdict(2), await verdict(9)]).toEqual(['wrong', 'wrong', 'passed']);
  });
});

describe('a class', () => {
  test('every board is counted, and the smallest failure found, in whatever order runs end', () =>
    fc.assert(
      fc.asyncProperty(
        fc.scheduler(),
        fc.uniqueArray(fc.integer({ min: 4, max: 19 }), { minLength: 1, maxLength: 4 }),
        fc.integer({ min: 1, max: 6 }),
        async (scheduler, failing, jobs) => {
          const print = (side, row, col) =>
            side > 2 && failing.includes(4 + 4 * row + col) ? '' : gridOf(side, row, col);
          const program = submission(usual((...board) => scheduler.schedule(Promise.resolve(print(...board)))));
          const grades = await scheduler.waitFor(grade(fixed, [program, program], jobs));
          const first = Math.min(...failing) - 4;
          const expected = {
            passed: 20 - failing.length,
            boards: 20,
            score: Math.round(100 - (50 * failing.length) / 16),
            firstFailure: { size: 4, hole: [first >> 2, first & 3] },
          };
          expect(gradesJson(fixed, grades).programs).toMatchObject([expected, expected]);
        },
      ),
      { seed: 5, numRuns: 50 },
    ));

  test('one program gets every lane, and passes if it is slow only beside others', async () => {
    let running = 0;
    let mostRunning = 0;
    const answer = usual(async (...board) => {
      const isCrowded = running++ > 0;
      mostRunning = Math.max(mostRunning, running);
      await new Promise((done) => setTimeout(done, 1));
      running--;
      return isCrowded ? { stoppedBy: 'time' } : gridOf(...board);
    });
    expect(await grade(fixed, [submission(answer)], 4)).toMatchObject([{ verdict: 'passed' }]);
    expect(mostRunning).toBe(4);
  });

  test('of several programs, the first that prints a board is graded, even if it is wrong', async () => {
    const programs = [() => '1 2 3', usual((...board) => spoilt(gridOf(...board))), usual(gridOf)].flatMap(
      (each) => submission(each).programs,
    );
    expect(await grade(small, [{ file: 'a', name: 'a', programs }], 1)).toMatchObject([{ verdict: 'wrong' }]);
  });

  test("a program's right boards settle its doubtful ones", async () => {
    const coversHole = usual((side, row, col) => {
      if (row < side - 1) return gridOf(side, row, col);
      return side === 2 ? '1 1\n1 1\n' : spoilt(gridOf(side, row, col));
    });
    expect(await gradeOf(coversHole, fixed)).toMatchObject({
      verdict: 'wrong',
      firstFailure: { size: 2, hole: [1, 0] },
    });
    const fromZero = usual((...board) => gridOf(...board).replace(/\d+/g, (label) => Math.max(0, label - 1)));
    expect(await gradeOf(fromZero)).toMatchObject({ verdict: 'passed' });
  });

  test('advice needs evidence', async () => {
    const advice = async (plan, ...answers) =>
      adviceOn(
        plan,
        await grade(
          plan,
          answers.map((each) => submission(each)),
          1,
        ),
      )?.en;
    const fromOne = usual((side, row, col) => gridOf(side, row - 1, col - 1));
    const broken = () => ({ status: 1, stderr: 'SyntaxError' });
    expect(await advice(fixed, fromOne, fromOne, usual(gridOf))).toMatch(/^2 of the 3 programs .* Try --base 1/);
    expect(await advice(fixed, fromOne, usual(gridOf))).toBeUndefined();
    expect(await advice(fixed, broken, broken)).toBeUndefined();
  });

  test('a row of the sheet', async () => {
    const late = submission(usual((side, row, col) => (side === 4 && row === 3 ? '' : gridOf(side, row, col))));
    const [header, row] = gradeRows(await grade(fixed, [{ ...late, name: '2021007_张三' }], 1));
    expect(Object.fromEntries(header.map((name, index) => [name, row[index]]))).toMatchObject({
      ...{ verdict: 'unreadable', passed: 16, boards: 20, size: '4', row: '3', col: '0' },
      ...{ student_id: '2021007', student_name: '张三', score: 88 },
    });
  });
});

test.each([
  ['2021001_学生01', '2021001', '学生01'],
  ['计科2班-张三-20210042', '20210042', '计科2班-张三'],
  ['李四（0123）', '0123', '李四'],
  ['Ann Lee', null, 'Ann Lee'],
  ['42', '42', null],
])('the student in %s', (submitted, id, name) => expect(studentIn(submitted)).toEqual({ id, name }));
