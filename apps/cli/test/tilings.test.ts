import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLI, scratchFolder, tromino } from '../../../test/support/cli';
import { allBut, faultIn } from '../../../test/support/validator';

const cwd = scratchFolder();
const numbersIn = (grid) => grid.trim().split(/\s+/).map(Number);
const from = (input, words) => tromino(`${words} --from -`, { input });

describe('list', () => {
  it('puts a blank line between tilings, in the order of --index', () => {
    const grids = tromino('list 4x6 --format grid').stdout.split('\n\n');
    expect(grids).toHaveLength(18);
    expect(numbersIn(grids[6])).toEqual(numbersIn(tromino('4x6 --index 7 --format grid').stdout));
  });

  it('writes one line of JSON for each, up to the limit', () => {
    tromino('list 9 --limit 3 -o some.jsonl', { cwd });
    const lines = readFileSync(join(cwd, 'some.jsonl'), 'utf8').trim().split('\n');
    expect(lines.map((line) => JSON.parse(line).index)).toEqual(['1', '2', '3']);
  });

  it('streams a list that has no practical end, and stops quietly when its reader does', async () => {
    const child = spawn(process.execPath, [CLI, 'list', '24']);
    let complaints = '';
    child.stderr.on('data', (chunk) => (complaints += chunk));
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await once(child, 'close')).toEqual([0, null]);
    expect(complaints).toBe('');
  });

  it('says why a board has none, and refuses a picture', () => {
    expect(tromino('list 3x5')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('go in pairs'),
    });
    expect(tromino('list 6 -o all.svg', { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--index'),
    });
    expect(existsSync(join(cwd, 'all.svg'))).toBe(false);
  });
});

describe('puzzle', () => {
  it('gives pieces that leave one tiling, as an option and as a file', () => {
    const saved = tromino('puzzle 8 --hole 2,5 --base 1 --seed 3 --json').stdout;
    expect(tromino(`count 8 --hole 2,5 --base 1 --placed ${JSON.parse(saved).placed}`).stdout).toBe('1\n');
    const answer = tromino('puzzle 8 --hole 2,5 --base 1 --seed 3 --solution --format grid').stdout;
    expect(from(saved, '--format grid').stdout).toBe(answer);
  });

  it('tells the seed that it drew', () => {
    const { stdout, stderr } = tromino('puzzle 9');
    expect(tromino(`puzzle 9 ${/--seed \d+/.exec(stderr)[0]}`)).toEqual({ status: 0, stdout, stderr: '' });
  });
});

describe('--from', () => {
  it.each(['ascii', 'unicode', 'csv', 'json'])('redraws a tiling that was printed as %s', (format) => {
    const board = '7x10 --hole 3,3 --seed 5';
    const printed = tromino(`${board} --format ${format}`).stdout;
    expect(from(printed, '--format grid').stdout).toBe(tromino(`${board} --format grid`).stdout);
  });

  it('knows divide and conquer again, so levels can be drawn', () => {
    const board = '8 --hole 2,5 --order tr,tl,bl,br';
    const picture = '--color level --format svg';
    expect(from(tromino(`${board} --format grid`).stdout, picture).stdout).toBe(tromino(`${board} ${picture}`).stdout);
  });

  it('finds the levels of divide and conquer under any numbers', () => {
    const board = '8 --hole 2,5';
    const backwards = tromino(`${board} --format grid`).stdout.replace(/[1-9]\d*/g, (number) => 100 - 2 * number);
    const picture = '--color level --guides --level 1 --no-labels --format svg';
    for (const printed of [backwards, tromino(`${board} --no-labels`).stdout]) {
      expect(from(printed, picture).stdout).toBe(tromino(`${board} ${picture}`).stdout);
    }
    expect(from(backwards, '--format grid').stdout).toBe(backwards);
    expect(JSON.parse(from(backwards, '--format json').stdout)).not.toHaveProperty('order');
    expect(JSON.parse(from(backwards, 'at --piece 96 --json').stdout)).toMatchObject({ number: '96', level: 1 });
    expect(from(backwards, '--order queue').stdout).toBe(tromino(`${board} --order queue`).stdout);
    // The centre piece has the last number, so its guides come last.
    const guidesAt = (step) =>
      from(backwards, `--guides --step ${step} --format svg`).stdout.split('#cc1133').length - 1;
    expect([guidesAt(96), guidesAt(98)]).toEqual([4, 5]);
  });

  it.each([
    '6x9 --placed 2,2,tl --seed 4',
    '6x9 --placed 2,2,tl --seed 2 --step 3',
    '6x9 --index 4',
    '4 --order queue',
    '8 --level 1 --base 1',
    '7 --hole 1,1 --window 1,1,4,4',
  ])('gives back the JSON of %s as it was saved', (board) => {
    const saved = tromino(`${board} --format json`).stdout;
    expect(from(saved, '--format json').stdout).toBe(saved);
  });

  it.each(['map', 'rectangle', 'square', 'window'])('gives back a %s that 0.1.0 saved', (name) => {
    const fixtures = new URL('../../../packages/render/test/fixtures/saved-by-0.1.0/', import.meta.url);
    const saved = readFileSync(new URL(`${name}.json`, fixtures), 'utf8');
    expect(from(saved, '--format json').stdout).toBe(saved);
  });

  it('lets options overrule the view and the base of saved JSON', () => {
    const saved = tromino('8 --step 5 --window 1,1,4,4 --format json').stdout;
    const expected = tromino('8 --base 1 --step 9 --window 2,2,4,4 --format json').stdout;
    expect(from(saved, '--base 1 --step 9 --format json').stdout).toBe(expected);
  });

  it('trusts the grid of JSON that was edited, and invents no fields', () => {
    const { seed, sampling, ...other } = JSON.parse(tromino('6x9 --seed 5 --format json').stdout);
    const edited = JSON.stringify({ ...other, seed: '6', sampling });
    expect(JSON.parse(from(edited, '--format json').stdout)).toEqual(other);
  });

  it('puts every piece of a file on a page, in order', () => {
    expect(from('9 9 4\n9 4 4\n', '--format html').stdout).toContain(' placed="1,2,br;0,0,tl"');
  });

  it('redraws a large tiling with no object for each piece', () => {
    tromino('1200 -o large.csv', { cwd });
    const doubled = readFileSync(join(cwd, 'large.csv'), 'utf8').replace(/\d+/g, (number) => 2 * number);
    writeFileSync(join(cwd, 'large.csv'), doubled);
    execFileSync(process.execPath, ['--max-old-space-size=64', CLI, '--from', 'large.csv', '-o', 'again.csv'], { cwd });
    expect(readFileSync(join(cwd, 'again.csv'), 'utf8') === doubled).toBe(true);
  });

  it('solves a printed puzzle', () => {
    expect(from(tromino('puzzle 8 --seed 1').stdout, 'count').stdout).toBe('1\n');
  });

  it("keeps a file's own numbers, however high", () => {
    const grid = '10\t10\t2500\n10\t2500\t2500\n';
    expect(from(grid, '--format grid').stdout).toBe(grid);
    expect(from(grid, '--format ascii').stdout).toContain('|   10 | 2500   2500 |');
  });

  it('finishes a partial tiling, and counts its completions', () => {
    const partial = '# . . .\n. . . .\n. . . 4\n. . 4 4\n';
    const finished = numbersIn(from(partial, '--format grid').stdout);
    expect(faultIn(finished, 4, 4, allBut([0, 0]))).toBeUndefined();
    expect([finished[11], finished[14], finished[15]]).toEqual([4, 4, 4]);
    expect(from(partial, 'count').stdout).toBe('1\n');
  });

  it('never writes over its own input', () => {
    writeFileSync(join(cwd, 'own.txt'), '1 1 2\n1 2 2\n');
    expect(tromino('--from own.txt -o own.txt', { cwd }).status).toBe(2);
    expect(readFileSync(join(cwd, 'own.txt'), 'utf8')).toBe('1 1 2\n1 2 2\n');
  });
});
