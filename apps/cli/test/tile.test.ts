import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, readlinkSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { CLI, scratchFolder, tromino } from '../../../test/support/cli';
import { allBut, faultIn } from '../../../test/support/validator';

const scratch = scratchFolder();
const newFolder = () => mkdtempSync(join(scratch, 'case-'));

it('prints 7-bit outlines into a pipe', () => {
  expect(tromino('2 --hole 0,1')).toEqual({
    status: 0,
    stdout: '+---+---+\n| 1 |###|\n|   +---+\n| 1   1 |\n+-------+\n',
    stderr: '',
  });
});

it.each([
  ['512 --hole 300,5 --order queue', 512, 512, [[300, 5]]],
  ['tile 5x8 --hole 3,4 --base 1', 5, 8, [[2, 3]]],
  [
    '--size 7x8 --hole 1,1 --hole=4,6',
    7,
    8,
    [
      [1, 1],
      [4, 6],
    ],
  ],
])('prints a true grid for %s', (words, rows, cols, holes) => {
  const grid = tromino(`${words} --format grid`).stdout.trim().split(/\s/).map(Number);
  expect(faultIn(grid, rows, cols, allBut(...holes))).toBeUndefined();
});

it('reads a map from stdin, also as UTF-16', () => {
  const input = Buffer.from('\ufeff.#\r\n..\r\n', 'utf16le');
  expect(spawnSync(process.execPath, [CLI, '--map', '-', '-f', 'csv'], { input }).stdout.toString()).toBe('1,0\n1,1\n');
});

it('colours unicode unless NO_COLOR is set', () => {
  const isColored = (NO_COLOR) => tromino('4 --format unicode', { env: { NO_COLOR } }).stdout.includes('\x1b[');
  expect([isColored(''), isColored('1')]).toEqual([true, false]);
});

it.each([
  ['0', /Bad size "0"/],
  ['-4', /Bad size "-4"/],
  ['8.5', /Bad size "8.5"/],
  ['abc', /"abc".*size such as 8/],
  ['8 2 5', /Unexpected "2".*--hole 2,5/],
  ['room.txt', /put --map before it/],
  ['6 --mode steps -o d.html', /"steps" applies only/],
  ['2^20 --mode play -o d.html', /at most 2\^22 cells/],
  ['holes 5 --json -o h.svg', /--json does not go with the format svg/],
  ['8 --hole 9,1', /Hole 9,1 is off the 8x8 board/],
  ['8 --hole -1,2', /Bad --hole "-1,2"/],
  ['8 --hole --axes', /--hole needs a value/],
  ['8 --order bfs', /"bfs".*recursive, queue/],
  ['8 --order queue --order stack', /given twice/],
  ['8 --colour mono', /"--colour".*--color/],
  ['8 --constructor', /Unknown option/],
  ['8 -o board.bmp', /"board.bmp".*\.svg/],
  ['8 -o no/such/board.svg', /Cannot write "no\/such\/board.svg": no such file/],
  ['--map missing.txt', /Cannot read "missing.txt"/],
  ['2^17', /limit is 2\^32 cells.*window/],
  ['2^129', /at most 2\^128/],
  ['at 8', /either --cell/],
  ['8 --hole 9,9 --lang zh', /缺口 9,9 不在/],
])('refuses %s in one line', (words, message) => {
  const cwd = newFolder();
  const { status, stdout, stderr } = tromino(words, { cwd });
  expect([status, stdout, stderr.split('\n').length, readdirSync(cwd)]).toEqual([2, '', 2, []]);
  expect(stderr).toMatch(message);
});

it('exits 1 when the board cannot be tiled, and draws why on request', () => {
  const cwd = newFolder();
  expect(tromino('5 --hole 1,1 -o plain.svg', { cwd }).status).toBe(1);
  expect(tromino('5 --hole 1,1 --explain -o why.svg', { cwd }).status).toBe(1);
  expect(readdirSync(cwd)).toEqual(['why.svg']);
});

it('numbers the placed pieces of an explanation when asked, and names the options that it cannot use', () => {
  const explain = (words) => tromino(`${words} --explain --format svg`);
  const stuck = '4x6 --placed 1,1,br --placed 3,5,br';
  const numbered = explain(`${stuck} --labels --no-axes`);
  expect(numbered.status).toBe(1);
  expect(numbered.stdout.match(/>\d+<\/text>/g)).toHaveLength(2);
  expect(numbered.stderr).not.toContain('drawn without');
  expect(explain(`${stuck} --no-axes`).stdout).not.toMatch(/>\d+<\/text>/);

  const plain = explain('5 --hole 1,1');
  const asked = explain('5 --hole 1,1 --labels --guides --level 1 --step 0 --animate --color contrast');
  expect([asked.status, asked.stdout]).toEqual([1, plain.stdout]);
  expect(asked.stderr).toContain('without --color, --labels, --guides, --animate, --step, --level.');
  expect(plain.stderr).not.toContain('drawn without');
});

it('writes by extension, through a symbolic link', () => {
  const cwd = newFolder();
  writeFileSync(join(cwd, 'real'), 'old');
  symlinkSync('real', join(cwd, 'board.CSV'));
  tromino('2 -o board.CSV', { cwd });
  expect([readlinkSync(join(cwd, 'board.CSV')), readFileSync(join(cwd, 'real'), 'utf8')]).toEqual([
    'real',
    '0,1\n1,1\n',
  ]);
});

it('leaves the old file, and nothing else, when it is interrupted', async () => {
  const cwd = newFolder();
  writeFileSync(join(cwd, 'big.csv'), 'old');
  const child = spawn(process.execPath, [CLI, '32768', '-o', 'big.csv'], { cwd });
  await vi.waitFor(() => expect(readdirSync(cwd)).toHaveLength(2), { timeout: 20_000, interval: 5 });
  child.kill('SIGINT');
  await once(child, 'exit');
  expect([readdirSync(cwd), readFileSync(join(cwd, 'big.csv'), 'utf8')]).toEqual([['big.csv'], 'old']);
});

it('ends quietly when the pipe closes', () => {
  const script = 'set -o pipefail; "$0" "$1" 65536 --format grid | head -c 4';
  expect(spawnSync('bash', ['-c', script, process.execPath, CLI], { encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: '0\t16',
    stderr: '',
  });
});

it('loses nothing in a pipe that does not block', () => {
  // Touching the stream makes the pipe non-blocking, as another Node process sharing it would.
  const script = '"$0" -e "process.stdout; require(process.argv[1])" "$1" 512 --format grid | (sleep 0.5; cat)';
  const { stdout } = spawnSync('sh', ['-c', script, process.execPath, CLI], { encoding: 'utf8', maxBuffer: 2 ** 24 });
  expect(stdout === tromino('512 --format grid').stdout).toBe(true);
});

it('finds a piece by cell and by number, exactly', () => {
  const last = String((4n ** 64n - 1n) / 3n);
  const found = JSON.parse(tromino('at 2^64 --cell 2^64-1,2^64-1 --json').stdout);
  expect(found).toMatchObject({ number: last, orientation: 'br', level: 63 });
  expect(JSON.parse(tromino(`at 2^64 --piece ${last} --json`).stdout)).toEqual(found);
  expect(JSON.parse(tromino('at 8 --hole 2,5 --cell 2,5 --json').stdout).number).toBe('0');
  expect(tromino('at 4 --cell 1,2').stdout).toMatch(/^piece +1\ncells +1,2 {2}2,1 {2}2,2\n/);
});

it.each(['tile', 'steps', 'at', 'count', 'holes', 'check', 'grade', 'judge', 'worksheet', 'serve'])(
  'has help for %s',
  (command) => {
    expect(tromino(`${command} --help`).stdout).toMatch(/Examples:\n.*tromino/);
    expect(tromino(`--lang zh help ${command}`).stdout).toContain('示例');
  },
);
