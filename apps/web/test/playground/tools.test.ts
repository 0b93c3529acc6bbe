import { readFile } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { lacksBrowser } from '../../../../test/support/browser';
import {
  attributesOf,
  eventually,
  expectText,
  FILES,
  overflowOf,
  press,
  statusOf,
  useSite,
  violationsOn,
} from './support';

const TILING = '0 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n';

async function download(page, format) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, `Download ${format}`)]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

describe.skipIf(lacksBrowser())('in a browser', () => {
  const site = useSite();

  describe('check my output', () => {
    it('judges what is pasted, against what is chosen', async () => {
      const page = await site.open('/?size=4&hole=3,3');
      const [box, verdict] = [page.getByLabel('Your output'), page.locator('#check').getByRole('status')];
      await box.fill(TILING);
      await expectText(verdict, 'Valid');
      await page.getByLabel('Check it against').selectOption('board');
      await expectText(verdict, 'Invalid');
      expect(
        await verdict.getByRole('img').evaluate((image) => image.decode().then(() => image.width)),
      ).toBeGreaterThan(200);
      await page.getByLabel('Check it against').selectOption('timus-1401');
      expect(await page.getByLabel('Its input').inputValue()).toBe('2\n4 4\n');
      await page.getByLabel('Its input').fill('2 1 1');
      await expectText(verdict, 'Valid');
      await box.fill('');
      await expectText(verdict, 'appear here');
    });

    it('reads a UTF-16 file', async () => {
      const page = await site.open('/');
      const buffer = Buffer.from(`\ufeff${TILING}`, 'utf16le');
      await page.getByLabel('Open a file').setInputFiles({ name: 'out.txt', mimeType: 'text/plain', buffer });
      await expectText(page.locator('#check').getByRole('status'), 'Valid');
    });
  });

  describe('counting', () => {
    it('counts this board and every hole, and forgets when the board changes', async () => {
      const page = await site.open('/?size=8');
      const answer = page.locator('#count').getByRole('status');
      const digits = async () => (await answer.locator('strong').innerText()).replace(/\D/g, '');
      const served = async (query) =>
        (await (await fetch(`${site.server.url}/api/count?size=8&${query}`)).json()).count;
      await press(page, /^Count$/);
      expect(await digits()).toBe(await served('hole=0,0'));
      await press(page, 'Compare every hole');
      expect(await digits()).toBe(await served('hole=any'));
      expect(await answer.getByRole('img').count()).toBe(1);
      await press(page, /^256$/);
      await expectText(answer, 'appears here');
      await press(page, /^Count$/);
      await expectText(page.locator('#count').getByRole('alert'), '256x256');
    });

    it('leaves the page alive, and can be cancelled', async () => {
      const page = await site.open('/?size=18x300&timeout=3000');
      await press(page, /^Count$/);
      await page.locator('#count progress[value]').waitFor();
      await press(page, 'Cancel');
      await eventually(() => page.workers().length).toBe(0);
      await expectText(page.locator('#count').getByRole('status'), 'appears here');
    });
  });

  describe('sharing', () => {
    it('copies an image URL whose picture is the one that is downloaded', async () => {
      const page = await site.open('/?size=8&hole=2,5&step=4&mode=steps', {
        permissions: ['clipboard-read', 'clipboard-write'],
      });
      await press(page, 'Share');
      await page.getByLabel('Quadrant lines').check();
      await press(page.getByRole('group', { name: 'Image URL' }), 'Copy');
      const url = await page.evaluate(() => navigator.clipboard.readText());
      expect(url).toBe(`${site.server.url}/board.svg?size=8&hole=2,5&step=4&guides=true`);
      const { name, bytes } = await download(page, 'SVG');
      expect([name, String(bytes)]).toEqual(['tromino-8x8.svg', await (await fetch(url)).text()]);
    });

    it('gives snippets that work on another origin', async () => {
      const page = await site.open('/?map=..%23/.%23./%23..&axes');
      await press(page, 'Share');
      await page.locator('#image').waitFor();
      const snippets = await Promise.all(['#frame', '#element'].map((field) => page.locator(field).inputValue()));
      site.ownPage = `<!doctype html>${snippets.join('')}`;
      await page.goto(site.host.url);
      await expectText(statusOf(page), '2 pieces');
      await expectText(statusOf(page.frameLocator('iframe')), '2 pieces');
    });

    it.each([
      ['3', 'cannot be tiled'],
      ['2x30000', 'too long for a PNG'],
    ])('says why size %s has no PNG', async (size, why) => {
      const page = await site.open(`/?size=${size}`);
      await press(page, 'Share');
      await press(page, 'Download PNG');
      await expectText(page.getByRole('dialog').getByRole('alert'), why);
    });
  });

  it.each([
    ['a static host, under a path', () => `${site.host.url}/course/`],
    ['a file', () => `${FILES}index.html`],
  ])('searches, counts and downloads from %s', async (_, address) => {
    const page = await site.open(`${address()}?map=.../...`);
    await expectText(statusOf(page), '2 pieces');
    await press(page, /^Count$/);
    await expectText(page.locator('.figure'), '2 tilings');
    await press(page, 'Share');
    const { bytes } = await download(page, 'PNG');
    expect([bytes.toString('latin1', 1, 4), bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual(['PNG', 376, 264]);
    expect(await page.getByText('Image URL').count()).toBe(0);
    await page.goto(/src="(.*?)"/.exec(await page.locator('#frame').inputValue())[1]);
    await expectText(statusOf(page), '2 pieces');
  });

  describe('/embed', () => {
    it.each([
      [720, 560],
      [320, 480],
      [480, 300],
    ])('fits a frame of %i by %i in every mode', async (width, height) => {
      const page = await site.open('/embed', { viewport: { width, height } });
      for (const mode of ['view', 'steps', 'play', 'explore']) {
        await page.goto(`${site.server.url}/embed?size=8&mode=${mode}`);
        expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
        const last = await page.locator('[part=base] > :last-child').boundingBox();
        expect(last.y + last.height).toBeLessThan(height + 1);
        expect((await page.locator('canvas').boundingBox()).height).toBeGreaterThan(height / 4);
      }
    });

    it('sets only known attributes, and names the others', async () => {
      const page = await site.open('/embed?size=4&mode=steps&lang=zh&style=display:none&onclick=1');
      expect(await attributesOf(page)).toEqual({ size: '4', mode: 'steps', lang: 'zh' });
      await expectText(page.getByRole('alert'), '未知的参数 "style"');
      expect(await violationsOn(page)).toEqual([]);
    });
  });
});
