import { describe, expect, it } from 'vitest';
import { lacksBrowser } from '../../../../test/support/browser';
import { download, expectText, FILES, placeOne, press, queryOn, statusOf, useSite } from './support';

const signatureOf = ({ bytes }) => /PNG|GIF89a|<svg/.exec(bytes.toString('latin1', 0, 8))?.[0];
const numbersIn = ({ bytes }) => [...String(bytes).matchAll(/>(\d+)<\/text>/g)].map(([, number]) => Number(number));

describe.skipIf(lacksBrowser())('Share', () => {
  const site = useSite();

  async function share(address, options) {
    const page = await site.open(address, options);
    await press(page, 'Share');
    return page;
  }

  it('copies an image URL whose picture is the one that is downloaded', async () => {
    const page = await share('/?size=8&hole=2,5&step=4&mode=steps', {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await page.getByLabel('Quadrant lines').check();
    await press(page.getByRole('group', { name: 'Image URL' }), 'Copy');
    const url = await page.evaluate(() => navigator.clipboard.readText());
    expect(url).toBe(`${site.server.url}/board.svg?size=8&hole=2,5&step=4&guides=true`);
    const { name, bytes } = await download(page, 'SVG');
    expect(name).toBe('tromino-8x8.svg');
    expect(String(bytes)).toBe(await (await fetch(url)).text());
  });

  it('animates a lesson to its end, wherever it has got to', async () => {
    const page = await share('/?size=8&mode=steps');
    expect(numbersIn(await download(page, 'SVG'))).toEqual([]);
    await page.getByLabel('Animated SVG').check();
    const animated = await download(page, 'SVG');
    expect(new Set(numbersIn(animated)).size).toBe(21);
    expect(String(animated.bytes)).toMatch(/@keyframes|<animate|<set/);
    const { bytes } = await download(page, 'GIF');
    const frames = await page.evaluate(async (data) => {
      const { tracks } = new ImageDecoder({ data: Uint8Array.from(data), type: 'image/gif' });
      await tracks.ready;
      return tracks.selectedTrack.frameCount;
    }, Array.from(bytes));
    expect(frames).toBe(22);
    expect(bytes.length).toBeLessThan(200_000);
  });

  it('draws an untileable board with its reason, in every format', async () => {
    const page = await share('/?size=5&hole=1,1');
    const svg = await download(page, 'SVG');
    expect(String(svg.bytes)).toContain('cannot be tiled');
    expect(await (await fetch(await page.locator('#image').inputValue())).text()).toBe(String(svg.bytes));
    expect(signatureOf(await download(page, 'PNG'))).toBe('PNG');
    expect(signatureOf(await download(page, 'GIF'))).toBe('GIF89a');
  });

  it('holds the pieces of a game, and no others', async () => {
    const page = await site.open('/?size=8&labels=true&mode=play');
    await placeOne(page);
    await placeOne(page);
    await press(page, 'Share');
    expect(numbersIn(await download(page, 'SVG')).sort()).toEqual([1, 2]);
    const link = new URL(await page.getByRole('textbox', { name: 'Link' }).inputValue());
    expect(link.searchParams.get('placed')).toBe(queryOn(page).placed);
  });

  it('says why a picture cannot be made', async () => {
    const page = await share('/?size=2%5E40');
    await press(page, 'Download GIF');
    await expectText(page.getByRole('dialog').getByRole('alert'), '“Window”');
  });

  it('gives snippets that work on another origin', async () => {
    const page = await share('/?map=..%23/.%23./%23..&axes');
    await page.locator('#image').waitFor();
    const snippets = await Promise.all(['#frame', '#element'].map((box) => page.locator(box).inputValue()));
    site.ownPage = `<!doctype html>${snippets.join('')}`;
    await page.goto(site.host.url);
    await expectText(statusOf(page), '2 pieces');
    await expectText(statusOf(page.frameLocator('iframe')), '2 pieces');
  });

  it('works on a static host, under a path', async () => {
    const page = await share(`${site.host.url}/course/?map=.../...`);
    expect(signatureOf(await download(page, 'PNG'))).toBe('PNG');
    expect(await page.getByText('Image URL').count()).toBe(0);
    await page.goto(/src="(.*?)"/.exec(await page.locator('#frame').inputValue())[1]);
    await expectText(statusOf(page), '2 pieces');
  });

  it('works when the built files are opened from a disk', async () => {
    const page = await share(`${FILES}index.html?map=.../...`);
    await expectText(statusOf(page), '2 pieces');
    expect(signatureOf(await download(page, 'PNG'))).toBe('PNG');
  });
});
