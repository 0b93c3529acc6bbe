import { describe, expect, it } from 'vitest';
import { lacksBrowser } from '../../../../test/support/browser';
import { eventually, expectText, PHONE, press, queryOn, statusOf, type, unfold, useSite } from './support';

const gridOf = (page) => page.getByRole('application', { name: 'Map editor' });
const expectMap = (page, map) => eventually(() => queryOn(page).map).toBe(map);

/** Where a cell of a grid of 3 rows and 4 columns is. */
async function pointAt(page, row, col) {
  await gridOf(page).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await gridOf(page).boundingBox();
  return [x + ((col + 0.5) * width) / 4, y + ((row + 0.5) * height) / 3];
}

async function paste(page, text) {
  await page.getByLabel('Map as text').fill(text);
  await page.getByLabel('Map as text').blur();
}

describe.skipIf(lacksBrowser())('the map editor', () => {
  const site = useSite();

  it('starts blank, and undoes a stroke, a key, a resize and Clear', async () => {
    const page = await site.open('/?size=3x4');
    await press(page, 'Draw a map');
    await expectText(page.locator('#stage'), 'The map is empty');
    await page.mouse.move(...(await pointAt(page, 0, 0)));
    await page.mouse.down();
    await page.mouse.move(...(await pointAt(page, 0, 2)));
    await page.mouse.up();
    await gridOf(page).press('ArrowDown');
    await gridOf(page).press('Space');
    await page.getByRole('group', { name: 'Rows' }).getByRole('button', { name: 'Fewer' }).click();
    await press(page, 'Clear');
    for (const map of ['...#/##.#', '...#/##.#/####', '...#/####/####', '####/####/####']) {
      await press(page, 'Undo');
      await expectMap(page, map);
    }
    await press(page, 'Redo');
    await expectMap(page, '...#/####/####');
  });

  it('draws with a finger', async () => {
    const page = await site.open('/?size=3x4', PHONE);
    await press(page, 'Draw a map');
    await page.touchscreen.tap(...(await pointAt(page, 0, 0)));
    await page.touchscreen.tap(...(await pointAt(page, 1, 0)));
    await page.touchscreen.tap(...(await pointAt(page, 1, 1)));
    await expectMap(page, '.###/..##/####');
    await expectText(statusOf(page), '1 piece');
  });

  it('keeps a drawing through a rectangle, a reload and an example', async () => {
    const page = await site.open('/?map=..%23/.%23./%23..');
    await press(page, 'Rectangle');
    await expectText(statusOf(page), '21 pieces');
    await page.reload();
    await press(page, 'Draw a map');
    await expectMap(page, '..#/.#./#..');
    await gridOf(page).waitFor();
    await page.getByRole('link', { name: 'A heart' }).click();
    await press(page, 'Undo');
    await expectMap(page, '..#/.#./#..');
  });

  it("reads other people's maps, and keeps text that it cannot read", async () => {
    const page = await site.open('/?map=...');
    await unfold(page, 'Paste or edit as text');
    await paste(page, 'XX\r\nX \r\n');
    await expectMap(page, '../.#');
    await paste(page, 'oxx\nxox\n');
    await expectText(page.locator('#sidebar').getByRole('alert'), '“Characters to cover”');
    expect(await page.getByLabel('Map as text').inputValue()).toBe('oxx\nxox\n');
    await type(page, 'Characters to cover', 'x');
    await expectMap(page, '#../.#.');
  });

  it('reopens a map too long for a request', async () => {
    const page = await site.open('/?map=...');
    await unfold(page, 'Paste or edit as text');
    await paste(page, `${'.'.repeat(150)}\n`.repeat(150));
    await eventually(() => new URL(page.url()).hash).toMatch(/^#\?map=/);
    await page.reload();
    await expectText(statusOf(page), '7500 pieces');
  });
});
