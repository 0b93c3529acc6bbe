import * as fs from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { scratchFolder, tromino } from '../../../test/support/cli';
import { expandPatterns } from '../src/files/patterns';
import { writeFiles } from '../src/files/write';

const BOARD = '0,1\n1,1\n';
const isWindows = process.platform === 'win32';
const scratch = scratchFolder();
let cwd: string;
beforeEach(() => {
  cwd = fs.mkdtempSync(join(scratch, 'case-'));
});

const at = (name) => join(cwd, name);
const read = (name) => fs.readFileSync(at(name), 'utf8');
const write = (name, content = 'old') => fs.writeFileSync(at(name), content);
const saveBoard = (name, options = {}) => tromino(['2', '--format', 'csv', '-o', name], { cwd, ...options });

/** Permissions do not bind root, so root saves as `nobody`. */
async function saveAsUser(name) {
  const user = process.geteuid();
  process.seteuid(user || 65534);
  await writeFiles([{ path: at(name), content: BOARD }]).finally(() => process.seteuid(user));
}

describe('an output never replaces an input', () => {
  const refused = { status: 2, stderr: expect.stringContaining('reads that file') };

  it.each(['m.txt', './m.txt', 'hard.txt', ...(isWindows ? [] : ['soft.txt'])])('named as %s', (name) => {
    write('m.txt', '.#\n..\n');
    fs.linkSync(at('m.txt'), at('hard.txt'));
    if (!isWindows) fs.symlinkSync('m.txt', at('soft.txt'));
    expect(tromino(['--map', 'm.txt', '-o', name], { cwd })).toMatchObject(refused);
    expect(read('m.txt')).toBe('.#\n..\n');
  });

  it('read by check, from a file or from stdin', () => {
    write('o.svg', BOARD);
    expect(tromino('check o.svg -o o.svg', { cwd })).toMatchObject(refused);
    const stdio = [fs.openSync(at('o.svg')), 'pipe', 'pipe'];
    expect(tromino('check -o o.svg', { cwd, stdio })).toMatchObject(refused);
    expect(read('o.svg')).toBe(BOARD);
  });
});

describe.skipIf(isWindows)('-o behaves as > does', () => {
  it.each([
    ['/dev/stdout', 1],
    ['/dev/stderr', 2],
    ['/dev/fd/3', 3],
  ])('%s adds to a log', (name, descriptor) => {
    write('app.log');
    const stdio = ['ignore', 'ignore', 'ignore', 'ignore'].with(descriptor, fs.openSync(at('app.log'), 'a'));
    expect(saveBoard(name, { stdio }).status).toBe(0);
    expect(read('app.log')).toBe(`old${BOARD}`);
  });

  it('writes to a pipe and to a device', () => {
    expect(saveBoard('/dev/stdout').stdout).toBe(BOARD);
    expect(saveBoard('/dev/null').status).toBe(0);
  });

  it.each([0o664, 0o600, 0o777])('keeps mode %i', (mode) => {
    write('a.csv');
    fs.chmodSync(at('a.csv'), mode);
    saveBoard('a.csv');
    expect([read('a.csv'), fs.statSync(at('a.csv')).mode & 0o777]).toEqual([BOARD, mode]);
  });

  it('writes through dangling links, and to every name of a file', () => {
    fs.mkdirSync(at('sub'));
    fs.symlinkSync('../real.csv', at('sub/second.csv'));
    fs.symlinkSync('sub/second.csv', at('first.csv'));
    saveBoard('first.csv');
    expect([read('real.csv'), fs.readlinkSync(at('first.csv'))]).toEqual([BOARD, 'sub/second.csv']);

    write('real.csv', 'longer than the board');
    fs.linkSync(at('real.csv'), at('hard.csv'));
    saveBoard('hard.csv');
    expect(read('real.csv')).toBe(BOARD);
  });

  it.each(['.', 'new/', 'nope/a.csv', 'loop.csv', ''])('refuses "%s", and leaves nothing behind', (name) => {
    fs.symlinkSync('loop.csv', at('loop.csv'));
    expect(saveBoard(name)).toMatchObject({ status: 2, stderr: expect.stringMatching(/^tromino: Cannot write .*\n$/) });
    expect(fs.readdirSync(cwd)).toEqual(['loop.csv']);
  });

  it("heeds the file's permissions, and not the folder's", async () => {
    write('locked.csv');
    write('open.csv');
    fs.chmodSync(scratch, 0o755);
    fs.chmodSync(at('locked.csv'), 0o444);
    fs.chmodSync(at('open.csv'), 0o666);

    fs.chmodSync(cwd, 0o777);
    await expect(saveAsUser('locked.csv')).rejects.toThrow('permission denied');
    fs.chmodSync(cwd, 0o555);
    await saveAsUser('open.csv');
    fs.chmodSync(cwd, 0o755);
    expect([read('locked.csv'), read('open.csv')]).toEqual(['old', BOARD]);
  });
});

describe('several files', () => {
  const saveNew = (...names) => writeFiles(names.map((name) => ({ path: at(name), content: 'new' })));

  it('are all written', async () => {
    write('key.html');
    await saveNew('key.html', 'sheets.html');
    expect([read('key.html'), read('sheets.html')]).toEqual(['new', 'new']);
  });

  it.each([
    ['nope/sheets.html', /no such file/],
    ['key.html', /one file/],
  ])('are all left alone when %s fails', async (name, message) => {
    write('key.html');
    await expect(saveNew('key.html', name)).rejects.toThrow(message);
    expect([fs.readdirSync(cwd), read('key.html')]).toEqual([['key.html'], 'old']);
  });
});

it('expands * and ?, and no other character', () => {
  fs.mkdirSync(at('class (1) [a]/张三'), { recursive: true });
  for (const name of ['b.c', 'a.c', 'a.py', '.hidden.c']) write(`class (1) [a]/${name}`);
  const inClass = (...names) => names.map((name) => at(`class (1) [a]/${name}`));
  expect(expandPatterns(inClass('*.c'))).toEqual(inClass('a.c', 'b.c'));
  expect(expandPatterns(inClass('?.py', '张*', '*.java', '[ab].c'))).toEqual(
    inClass('a.py', '张三', '*.java', '[ab].c'),
  );
});
