import { describe, expect, it } from 'vitest';
import { lacksBrowser } from '../../../../test/support/browser';
import {
  attributesOf,
  eventually,
  expectQuery,
  expectText,
  overflowOf,
  press,
  statusOf,
  type,
  useSite,
  violationsOn,
} from './support';

describe.skipIf(lacksBrowser())('the playground', () => {
  const site = useSite();

  it('prints the board, and only the tools that have an answer', async () => {
    const page = await site.open('/');
    await press(page, 'Try an example');
    await expectText(page.locator('#check'), 'Invalid');
    await page.emulateMedia({ media: 'print' });
    const parts = ['tromino-board', '#check', '#count', '#sidebar', 'nav', '.modes'];
    const shown = await Promise.all(parts.map((part) => page.locator(part).isVisible()));
    expect(parts.filter((_, index) => shown[index])).toEqual(['tromino-board', '#check']);
  });

  it('opens shared URLs, which every release must', async () => {
    const page = await site.open('/');
    for (const [query, words] of [
      ['', '21 pieces. Hole at 2,5'],
      ['?size=8', 'Hole at 0,0'],
      ['?size=16&hole=3,6&base=1&color=level&labels=false&axes=true', '85 pieces. Hole at 3,6'],
      ['?size=8&hole=2,5&order=queue&step=3&mode=steps', 'Piece 3 covers the centre of the 4×4 sub-board at 0,4'],
      ['?size=8&level=1&mode=steps&lang=zh', '第 1 层'],
      ['?size=5x6&mode=play', 'place a piece'],
      ['?size=2x4&hole=0,0;1,0', '2 pieces'],
      ['?map=..%23/.%23./%23..', '2 pieces'],
      ['?size=2%5E64&hole=5,5&window=0,0,16,16&mode=explore', 'Single pieces'],
    ]) {
      await page.goto(`${site.server.url}/${query}`);
      await expectText(statusOf(page), words);
      expect(await page.getByRole('alert').count()).toBe(0);
    }
  });

  it('keeps the controls, the board and the URL in step', async () => {
    const page = await site.open('/');
    await press(page, /^16$/);
    await type(page, 'Hole', '9，4');
    await expectText(statusOf(page), '85 pieces. Hole at 9,4');
    await page.getByRole('application').press('ArrowRight');
    expect(await page.getByRole('textbox', { name: 'Hole' }).inputValue()).toBe('9,5');

    await page.getByText('Appearance').click();
    await page.getByLabel('Colour').selectOption('By level of recursion');
    await page.getByLabel('Piece numbers').selectOption('Never');
    await page.getByLabel('Row and column numbers').check();
    await page.getByText('More options').click();
    await page.getByLabel('Order of numbering').selectOption('tr,tl,bl,br');
    await page.getByLabel('Count rows').selectOption('1');
    await type(page, 'window', '1,1,8,8');
    await type(page, 'up to number', '40');
    await type(page, 'down to level', '2');
    const query =
      '?size=16&hole=10,6&base=1&order=tr,tl,bl,br&window=1,1,8,8&step=40&level=2&color=level&labels=false&axes=true';
    await expectQuery(page, query);
    await page.reload();
    expect(await attributesOf(page)).toEqual(Object.fromEntries(new URLSearchParams(query)));
  });

  it('changes mode, follows the steps, and goes back', async () => {
    const page = await site.open('/?size=4');
    await press(page, 'Steps');
    await page.getByRole('application').press('ArrowRight');
    await press(page, 'Explore');
    await expectQuery(page, '?size=4&mode=explore');
    await page.goBack();
    await expectQuery(page, '?size=4&step=1&mode=steps');
    await expectText(statusOf(page), 'Piece 1 covers');
    await page.getByRole('link', { name: 'An impossible board' }).click();
    await expectText(page.getByRole('alert'), 'cannot be tiled');
  });

  it('keeps a game while the language changes', async () => {
    const page = await site.open('/?size=4&mode=play', { locale: 'zh-CN' });
    for (const key of ['h', 'Enter']) await page.getByRole('application').press(key);
    await expectText(statusOf(page), '已放 1 / 5');
    await press(page, 'English');
    await expectText(statusOf(page), '1 of 5 placed');
    await expectQuery(page, '?size=4&lang=en&mode=play');
  });

  it('says why a typed value is not taken, and keeps the board', async () => {
    const page = await site.open('/');
    await type(page, 'Hole', '8,8');
    await expectText(page.getByRole('alert'), 'Hole 8,8 is off the 8x8 board');
    await expectText(statusOf(page), 'Hole at 2,5');
    await press(page, 'Random');
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  it('shows a bad parameter as text, with a way on', async () => {
    const page = await site.open(`/?size=4&color=${encodeURIComponent('<img src=x>')}`);
    await expectText(page.getByRole('alert'), 'Bad color "<img src=x>"');
    await expectText(statusOf(page), '5 pieces');
    for (const [query, words] of [
      ['?size=4&hole=9,9', 'off the 4x4 board'],
      ['?size=4&map=..', 'not both'],
      ['?map=<b>', '"<"'],
      ['?size=6&mode=steps', 'squares of side 2, 4, 8'],
    ]) {
      await page.goto(`${site.server.url}/${query}`);
      await expectText(page.getByRole('alert'), words);
      await press(page, 'Use an 8×8 board');
      await page.locator('canvas').waitFor();
    }
  });

  it('edits a map by pointer, keyboard and text', async () => {
    const page = await site.open('/?size=3x4');
    await press(page, 'Draw a map');
    const sheet = page.getByRole('application', { name: 'Map editor' });
    const { x, y, width } = await sheet.boundingBox();
    await page.mouse.move(x + width / 8, y + 10);
    await page.mouse.down();
    await page.mouse.move(x + (5 * width) / 8, y + 10);
    await page.mouse.up();
    await expectQuery(page, '?map=%23%23%23./..../....');
    for (const key of ['ArrowLeft', 'Space']) await sheet.press(key);
    await page.getByRole('group', { name: 'Rows' }).getByRole('button', { name: 'Fewer' }).click();
    await expectQuery(page, '?map=%23.%23./....');
    await expectText(statusOf(page), '2 pieces');

    await page.getByText('As text').click();
    await page.getByLabel('Map as text').fill('..\n.?');
    await page.keyboard.press('Tab');
    await expectText(page.getByRole('alert'), '"?"');
    await page.getByLabel('Map as text').fill('..\n.#\n');
    await page.keyboard.press('Tab');
    await expectText(statusOf(page), '1 piece.');
  });

  it('reopens a map too long for a request', async () => {
    const page = await site.open('/?map=...');
    await page.getByText('As text').click();
    await page.getByLabel('Map as text').fill(`${'.'.repeat(150)}\n`.repeat(150));
    await page.keyboard.press('Tab');
    await eventually(() => new URL(page.url()).hash).toMatch(/^#\?map=/);
    await page.reload();
    await expectText(statusOf(page), '7500 pieces');
  });

  it.each([
    ['light', 1280, 'en'],
    ['dark', 320, 'zh'],
  ])('has no axe-core violations or sideways scrolling: %s, %i wide, %s', async (colorScheme, width, lang) => {
    const page = await site.open(`/?lang=${lang}`, { colorScheme, viewport: { width, height: 800 } });
    const audit = async () => {
      expect(await violationsOn(page)).toEqual([]);
      expect((await overflowOf(page)).across).toBe(0);
    };
    for (const summary of [/^(Appearance|外观)$/, /^(More options|更多选项)$/]) await page.getByText(summary).click();
    await press(page, /^(Try an example|试试示例)/);
    await press(page, /^(Compare|比较)/);
    await page.locator('.verdict').waitFor();
    await page.locator('.figure').waitFor();
    await audit();
    await press(page, /^(Share|分享)/);
    await page.locator('#image').waitFor();
    await audit();
    for (const query of ['step=3&mode=steps', 'mode=explore&colour=red', 'map=../.%23&mode=play', 'hole=9,9']) {
      await page.goto(`${site.server.url}/?${query}&lang=${lang}`);
      await audit();
    }
  });
});
