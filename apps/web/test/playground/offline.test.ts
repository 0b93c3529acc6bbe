import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { lacksBrowser } from '../../../../test/support/browser';
import { scratchFolder, tromino } from '../../../../test/support/cli';
import { download, expectText, placeOne, press, statusOf, useSite } from './support';

const cwd = scratchFolder();

describe('tromino playground', () => {
  it('writes the same page to a file and to a pipe', () => {
    expect(tromino('playground -o page.html', { cwd })).toEqual({
      status: 0,
      stdout: '',
      stderr: expect.stringContaining('page.html'),
    });
    expect(tromino('playground').stdout).toBe(readFileSync(join(cwd, 'page.html'), 'utf8'));
  });

  it('refuses a name that would not open in a browser', () => {
    const refusal = { status: 2, stdout: '', stderr: expect.stringContaining('.html') };
    expect(tromino('playground -o page.pdf', { cwd })).toEqual(refusal);
    expect(existsSync(join(cwd, 'page.pdf'))).toBe(false);
  });
});

describe.skipIf(lacksBrowser())('the one-file page', () => {
  const site = useSite();

  function openFile(words, query) {
    const name = '棋盘 #1.html';
    tromino(['playground', ...words, '-o', name], { cwd });
    return site.open(pathToFileURL(join(cwd, name)) + query, { offline: true });
  }

  it('searches, plays, checks, counts and downloads, and asks for no other file', async () => {
    const page = await openFile([], '?map=..../..../....&mode=play');
    const requests = [];
    page.on('request', (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
    await placeOne(page);
    await page.reload();
    await expectText(statusOf(page), '1 of 4');
    await press(page, 'Try an example');
    await page.locator('.verdict.invalid').waitFor();
    await press(page.locator('#count'), 'Count');
    await expectText(page.locator('.figure'), 'tiling');
    await press(page, 'Share');
    expect((await download(page, 'GIF')).bytes.toString('latin1', 0, 6)).toBe('GIF89a');
    expect(requests).toEqual([page.url()]);
  });

  it('opens in the language that it was written with', async () => {
    const page = await openFile(['--lang', 'zh'], '');
    await expectText(statusOf(page), '21 块骨牌');
  });
});
