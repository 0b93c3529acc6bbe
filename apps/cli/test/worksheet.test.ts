import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { lacksBrowser, launchBrowser } from '../../../test/support/browser';
import { scratchFolder, tromino } from '../../../test/support/cli';

const cwd = scratchFolder();
const read = (name) => readFileSync(join(cwd, name), 'utf8');

it('is reproducible from the seed that it reports', () => {
  const { stdout, stderr } = tromino('worksheet 8 --copies 5');
  const seed = Number(/--seed (\d+)/.exec(stderr)[1]);
  expect(tromino(`worksheet 8 --copies 5 --seed ${seed}`).stdout).toBe(stdout);
  expect(tromino('worksheet 8 --copies 5 --seed 1').stdout).not.toBe(tromino('worksheet 8 --copies 5 --seed 2').stdout);
});

it('keeps the answers and the seed in the key', () => {
  tromino('worksheet 8 --order queue --copies 2 --seed 98765 -o sheets.html', { cwd });
  for (const secret of ['>21</text>', '98765']) {
    expect(read('sheets.html')).not.toContain(secret);
    expect(read('sheets-key.html')).toContain(secret);
  }
});

it('keeps a title as text', () => {
  tromino(['worksheet', '4', '--title', '<b>R&D</b>', '-o', 'title.html'], { cwd });
  for (const name of ['title.html', 'title-key.html']) {
    expect(read(name)).toContain('<h1>&#60;b&#62;R&#38;D&#60;/b&#62;</h1>');
    expect(read(name)).not.toContain('<b>R&D');
  }
});

it('keeps the old key when the sheets cannot be written', () => {
  writeFileSync(join(cwd, 'old-key.html'), 'old');
  expect(tromino('worksheet 4 -o nope/w.html --key old-key.html', { cwd }).status).toBe(2);
  expect(read('old-key.html')).toBe('old');
});

it('gives the boards that a seed has always given', () => {
  tromino('worksheet 8 --copies 4 --seed 7 -o seven.html', { cwd });
  expect(read('seven-key.html').match(/(?<=<br>.* at )\d,\d/g)).toEqual(['5,7', '0,4', '3,1', '6,6']);
});

it.each([
  ['worksheet 8 -o sheets.pdf', /print it from a browser/],
  ['worksheet 8 -o a.html --key ./a.html', /different files/],
  ['worksheet', /Give a size/],
])('refuses "%s"', (words, message) => {
  expect(tromino(words, { cwd })).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

describe.skipIf(lacksBrowser())('printed', () => {
  it('has one sheet to a page on A4 and Letter', async ({ onTestFinished }) => {
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const pagesOf = async (name, format) => {
      await page.setContent(read(name));
      return (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;
    };
    for (const [words, keyPages] of [
      ['8', 2],
      ['16 --order stack --lang zh', 2],
      ['20x5 --task mistake', 5],
      [`12 --task puzzle --lang zh --title ${'算法设计与分析'.repeat(12)}`, 2],
    ]) {
      tromino(`worksheet ${words} --copies 5 --seed 7 -o print.html`, { cwd });
      for (const format of ['A4', 'Letter']) {
        expect([await pagesOf('print.html', format), await pagesOf('print-key.html', format)]).toEqual([5, keyPages]);
      }
    }
  });
});
