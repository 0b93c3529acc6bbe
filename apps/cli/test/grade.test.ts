import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { CLI, scratchFolder, tromino } from '../../../test/support/cli';
import { lacks } from '../../../test/support/tools';

const root = scratchFolder();
const SOLVER = fileURLToPath(new URL('fixtures/grade-solver.cjs', import.meta.url));
const C_PROGRAM = readFileSync(new URL('../../../bench/baselines/submission.c', import.meta.url), 'utf8');

const ONE_BOARD = ['--size', '4', '--hole', '1,2'];
const NODE = ['--run', 'node {file}'];
const script = (body) => `const fs = require('fs'), solve = require(${JSON.stringify(SOLVER)}); ${body}`;
const RIGHT = script('solve()');

/** A teacher's folder, with a temporary folder of its own. */
function folderOf(files) {
  const cwd = mkdtempSync(join(root, 'class '));
  mkdirSync(join(cwd, 'tmp'));
  for (const [name, content] of Object.entries<string>(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content, { mode: 0o755 });
  }
  const options = { cwd, env: { ...process.env, TMPDIR: join(cwd, 'tmp'), TEACHER_TOKEN: 'made-up' } };
  const grade = (...words) => tromino(['grade', ...words], options);
  return {
    options,
    grade,
    programs: (...words) => JSON.parse(grade('--json', ...words).stdout).programs,
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
    list: (name) => readdirSync(join(cwd, name)),
  };
}

const verdictsOf = (programs) => programs.map(({ verdict }) => verdict);
/** A zombie has ended too. */
const isAlive = (pid) => /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout);
const leavesChild = (pidFile) =>
  `const child = require('child_process').spawn('sleep', ['30'], { stdio: 'inherit' }); child.unref();
   fs.writeFileSync(${JSON.stringify(pidFile)}, String(child.pid));`;

describe.skipIf(lacks('cc'))('C programs', () => {
  const BUILD = ['--build', 'cc {file} -o {exe}'];
  const changed = (statement) => C_PROGRAM.replace('  cover(0, 0,', `  ${statement}\n  cover(0, 0,`);

  test('each gets its verdict and smallest failure on the default boards', () => {
    const files = {
      'right.c': C_PROGRAM,
      'late.c': changed('if (side >= 16 && row > 2 && col > 4) col--;'),
      'exit.c': changed('if (side == 8 && row == 7) return 3;'),
      'broken.c': 'int main( {',
    };
    const { grade, list } = folderOf(files);
    const { status, stdout } = grade(...BUILD, '--json', ...Object.keys(files));
    expect(JSON.parse(stdout).programs).toMatchObject([
      { file: 'right.c', verdict: 'passed', passed: 348, firstFailure: null, method: { order: 'recursive' } },
      { verdict: 'wrong', firstFailure: { size: 16, hole: [3, 5], stdin: '16\n3 5\n' } },
      { verdict: 'crashed', firstFailure: { size: 8, hole: [7, 0], status: 3 } },
      { verdict: 'crashed', message: expect.stringContaining('broken.c:1'), firstFailure: { cause: 'build' } },
    ]);
    expect([status, list('tmp')]).toEqual([1, []]);
  });

  test("a stale program in the teacher's folder is neither run nor overwritten", () => {
    const { programs, read } = folderOf({ 'a.c': C_PROGRAM, 'a.out': 'stale' });
    expect(verdictsOf(programs('--build', 'cc {file} -o ./a.out', '--run', './a.out', 'a.c'))).toEqual(['passed']);
    expect(read('a.out')).toBe('stale');
  });
});

test.skipIf(lacks('javac'))('Java files with one name are built apart', () => {
  const main = (rows) => `public class Main { public static void main(String[] a) { System.out.print("${rows}"); } }`;
  const { programs, list } = folderOf({ 'a/Main.java': main('0 1\\n1 1\\n'), 'b/Main.java': main('1 0\\n1 1\\n') });
  const commands = ['--build', 'javac -d {dir} {file}', '--run', 'java {name}', '--timeout', '30'];
  const graded = programs(...commands, '--size', '2', '--hole', '0,0', 'a/Main.java', 'b/Main.java');
  expect([verdictsOf(graded), list('a')]).toEqual([['passed', 'wrong'], ['Main.java']]);
});

test('the board can go in arguments, to a program at a relative path', () => {
  const mine = `#!/usr/bin/env node\n${script('const [k, r, c] = process.argv.slice(2); solve([2 ** k, r - 1, c - 1])')}`;
  const { grade } = folderOf({ 'bin/mine.cjs': mine });
  for (const run of ['bin/mine.cjs', 'node ./bin/mine.cjs']) {
    const { status, stdout } = grade('--run', `${run} {k} {row} {col}`, '--base', '1', '--size', '2');
    expect([status, stdout]).toEqual([0, expect.stringMatching(/passed +4\/4/)]);
  }
});

test('a quick series gives inputs and arguments exactly as they are', () => {
  const word = '$HOME `x` \\ " *';
  const quick = `#!/bin/sh
    read -r word row col; [ "$word" = '$HOME\`x\`\\' ] && [ "$1" = '${word}' ] || exit 1
    echo $PPID >> "\${2}"
    case $row$col in 00) echo 0 1;; 01) echo 1 0;; *) echo 1 1;; esac
    case $row$col in 10) echo 0 1;; 11) echo 1 0;; *) echo 1 1;; esac`;
  const { programs, read } = folderOf({ 'quick $(x).sh': quick, 'parents.txt': '' });
  const words = [
    '--run',
    `{file} '${word}' parents.txt`,
    '--stdin',
    '$HOME`x`\\ {row} {col}',
    '--size',
    '2',
    '--jobs',
    '1',
  ];
  expect(verdictsOf(programs(...words, 'quick $(x).sh'))).toEqual(['passed']);
  // A series that went wrong would have been run again, board by board.
  expect(read('parents.txt').trim().split('\n')).toHaveLength(4);
});

test('programs that hang, flood or leave children are ended, and the rest are graded', () => {
  const pids = ['hang', 'leave'].map((name) => join(root, `${name}.pid`));
  const flood = (stream) => script(`for (let i = 0; i < 80; i++) fs.writeSync(${stream}, Buffer.alloc(2 ** 20, 'x'))`);
  const { programs, list } = folderOf({
    'hang.cjs': script(`${leavesChild(pids[0])} setTimeout(() => {}, 30_000)`),
    'out.cjs': flood(1),
    'err.cjs': flood(2),
    'leave.cjs': script(`${leavesChild(pids[1])} solve()`),
  });
  expect(programs(...NODE, ...ONE_BOARD, '--timeout', '2', 'hang.cjs', 'leave.cjs')).toMatchObject([
    { verdict: 'timed-out', firstFailure: { cause: 'time' } },
    { verdict: 'passed' },
  ]);
  const flooded = { verdict: 'timed-out', firstFailure: { cause: 'flood' } };
  expect(programs(...NODE, ...ONE_BOARD, '--timeout', '20', 'out.cjs', 'err.cjs')).toMatchObject([flooded, flooded]);
  expect([pids.filter((file) => isAlive(readFileSync(file, 'utf8'))), list('tmp')]).toEqual([[], []]);
});

test('Ctrl-C ends every child and removes the scratch folders', async () => {
  const pidFile = join(root, 'interrupted.pid');
  const { options, list } = folderOf({ 'a.cjs': script(`${leavesChild(pidFile)} setTimeout(() => {}, 30_000)`) });
  const cli = spawn(process.execPath, [CLI, 'grade', ...NODE, ...ONE_BOARD, '--timeout', '30', 'a.cjs'], options);
  await expect.poll(() => existsSync(pidFile) && readFileSync(pidFile, 'utf8'), { timeout: 25_000 }).toBeTruthy();
  cli.kill('SIGINT');
  expect(await once(cli, 'exit')).toEqual([null, 'SIGINT']);
  await expect.poll(() => isAlive(readFileSync(pidFile, 'utf8'))).toBe(false);
  expect(list('tmp')).toEqual([]);
});

test("each run starts in an empty folder, without the teacher's environment", () => {
  const wary = `if (!process.env.TEACHER_TOKEN && fs.readdirSync('.').length + fs.readdirSync(process.env.HOME).length === 0) solve();
    fs.writeFileSync('notes.txt', '')`;
  const { programs, list } = folderOf({ 'a.cjs': script(wary) });
  expect(verdictsOf(programs(...NODE, '--size', '2', 'a.cjs'))).toEqual(['passed']);
  expect(list('.')).toEqual(['a.cjs', 'tmp']);
});

test('names and output stay text in the table, the CSV and the report', () => {
  const names = [
    '-v.cjs',
    '=1+1.cjs',
    `it's "$(echo x)" {k}.cjs`,
    '张三 1.cjs',
    'a/index.cjs',
    'b/index.cjs',
    'x\x1b[31m.cjs',
  ];
  const marked = '<i>.cjs';
  const { grade, read, list } = folderOf({
    ...Object.fromEntries(names.map((name) => [name, RIGHT])),
    [marked]: script("console.log('<i>out'); console.error('<i>error'); process.exitCode = 1"),
  });
  const { stdout } = grade(...NODE, ...ONE_BOARD, '--csv', '--report', 'out/pages', '--', ...names, marked);
  expect(stdout.split('\n').slice(0, 5)).toEqual([
    '\ufefffile,verdict,passed,boards,size,row,col,message',
    "'-v.cjs,passed,1,1,,,,",
    "'=1+1.cjs,passed,1,1,,,,",
    `"it's ""$(echo x)"" {k}.cjs",passed,1,1,,,,`,
    '张三 1.cjs,passed,1,1,,,,',
  ]);
  const links = Array.from(read('out/pages/index.html').matchAll(/<a href="(.*?)"/g), ([, link]) =>
    decodeURIComponent(link),
  );
  expect([...links, 'index.html'].sort()).toEqual(list('out/pages').sort());
  expect(links).toHaveLength(8);
  for (const page of list('out/pages')) expect(read(`out/pages/${page}`)).not.toContain('<i>');
  for (const page of links) expect(read(`out/pages/${page}`)).toContain('<svg');
  expect(grade(...NODE, ...ONE_BOARD, names[6]).stdout).not.toContain('\x1b');
});

test('a class that counts from 1 is noticed, in Chinese too', () => {
  const fromOne = script("const [n, r, c] = fs.readFileSync(0, 'utf8').split(/\\s+/); solve([+n, r - 1, c - 1])");
  const { grade } = folderOf({ 'a.cjs': fromOne, 'b.cjs': fromOne });
  const words = [...NODE, '--size', '2', 'a.cjs', 'b.cjs'];
  expect(grade(...words, '--lang', 'zh')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/全部 2 个.*--base 1/),
  });
  expect(grade(...words, '--base', '1')).toMatchObject({ status: 0, stderr: '' });
});

test('labels that hide the pieces leave it undecided', () => {
  const { grade } = folderOf({ 'a.txt': '1 1 1 1\n1 1 0 1\n1 1 1 1\n1 1 1 1\n' });
  expect(grade('--run', 'cat {file}', ...ONE_BOARD, 'a.txt').status).toBe(3);
});

test("a student's script that cannot run, or lacks a command, fails alone", () => {
  const { programs } = folderOf({ 'a.sh': '#!/no/such/shell\n', 'b.sh': 'no-such-command\n' });
  expect(verdictsOf(programs('--run', '{file}', 'a.sh'))).toEqual(['crashed']);
  expect(verdictsOf(programs('--run', 'sh {file}', 'b.sh'))).toEqual(['crashed']);
});

test.each([
  [['--run', 'no-such-python {file}', 'a.cjs'], /Cannot start "no-such-python".*--run/],
  [['--build', 'no-such-cc {file} -o {exe}', 'a.cjs'], /Cannot start "no-such-cc".*--build/],
  [['--run', 'env no-such-python {file}', 'a.cjs'], /a program is missing.*no-such-python/],
  [['--run', 'node {file}', 'absent.cjs'], /Cannot read "absent.cjs"/],
  [['--run', 'node {file}'], /Name the files/],
  [['--run', 'node', 'a.cjs'], /never names the file/],
  [['--run', '{exe}', 'a.cjs'], /add --build/],
  [['--run', 'cc {file} && ./a.out', 'a.cjs'], /without a shell/],
  [['--run', 'sh -c "node {file}"', 'a.cjs'], /Pass it as an argument/],
  [['--run', 'node {file}', '--report', 'a.cjs', 'a.cjs'], /Cannot create/],
  [['a.cjs'], /Say how to run/],
])("%j is the teacher's error", (words, message) => {
  const { grade, list } = folderOf({ 'a.cjs': RIGHT });
  expect(grade(...words)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(list('tmp')).toEqual([]);
});
