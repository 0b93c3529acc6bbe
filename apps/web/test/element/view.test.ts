import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { QUADRANT_NAMES, tile } from '@tromino/core';
import { THEME } from '@tromino/render';
import { describe, expect, it, onTestFinished } from 'vitest';
import { lacksBrowser } from '../../../../test/support/browser';
import { eventually, script, usePages } from './support';

const RING = '....\n.##.\n.##.\n....';

/** Every piece of a square board has the colour of its orientation, or that of a given piece. */
async function expectTiling({ pointOf, colorsAt }, tiling) {
  const pieces = [...tiling.pieces()];
  const side = Number(tiling.board.rows);
  const points = await Promise.all(pieces.map(({ cells }) => pointOf(...cells[0].map(Number), side)));
  const tones = pieces.map(({ given, orientation }) => (given ? 8 : QUADRANT_NAMES.indexOf(orientation)));
  expect(await colorsAt(points)).toEqual(tones.map((tone) => THEME.palette[tone]));
}

describe.skipIf(lacksBrowser())('view mode', () => {
  const open = usePages();

  // The board is 512 pixels wide: the first two have rounded pieces, and the others are drawn pixel by pixel.
  it.each([8, 10, 64, 256])('paints the tiling of side %i', async (size) => {
    const board = await open(`<tromino-board size=${size} hole=2,5 labels=false style="width:538px"></tromino-board>`);
    const tiling = tile({ size, hole: [2, 5] });
    const cells = Array.from({ length: 40 }, (_, i) => [size - 1 - ((i * 7) % (size / 2)), (i * 13) % size]);
    const points = await Promise.all(cells.map((cell) => board.pointOf(...cell, size)));
    const wanted = cells.map((cell) => THEME.palette[QUADRANT_NAMES.indexOf(tiling.pieceAt(...cell).orientation)]);
    expect(await board.colorsAt(points)).toEqual(wanted);
  });

  it('moves the hole by click, drag and keys, and tells the page only of what the user did', async () => {
    const { page, element, pointOf, press, set, heard } = await open('<tromino-board size=8 base=1></tromino-board>');
    await page.mouse.move(...(await pointOf(2, 5, 8)));
    await page.mouse.down();
    await page.mouse.move(...(await pointOf(7, 5, 8)));
    await page.mouse.up();
    await press('ArrowDown', 'ArrowLeft');
    expect(await element.getAttribute('hole')).toBe('8,5');
    await set({ hole: [1, 1] });
    expect(await heard('change')).toEqual(
      ['3,6', '8,6', '8,5'].map((hole) => ({ changed: { hole }, options: { size: '8', hole, base: '1' } })),
    );
    await set({ readonly: true });
    await press('ArrowDown');
    expect(await element.getAttribute('hole')).toBe('1,1');
  });

  it('lets a finger drag the hole', async () => {
    const { element, pointOf, touch } = await open('<tromino-board size=8 hole=2,5></tromino-board>', {
      hasTouch: true,
    });
    await touch([await pointOf(2, 5, 8)], [await pointOf(4, 5, 8)], [await pointOf(6, 1, 8)]);
    await eventually(() => element.getAttribute('hole')).toBe('6,1');
  });

  it('names the piece that is pointed at, and its sub-board', async () => {
    const { page, pointOf, press } = await open('<tromino-board size=8 hole=2,5></tromino-board>');
    await page.mouse.move(...(await pointOf(1, 1, 8)));
    expect(await page.locator('[part=tip]').innerText()).toBe('Piece 2\nplaced by the 4×4 sub-board at 0,0');
    await press('Shift+ArrowUp');
    expect(await page.locator('[part=tip]').innerText()).toMatch(/^Piece 3\n/);
  });

  it('keeps properties and attributes in step, also those set before the script loads', async () => {
    const { element, set, status } = await open(
      `<tromino-board id=early></tromino-board><script>early.size = [5, 8]; early.axes = true</script>`,
    );
    expect(await status()).toMatch(/^13 pieces/);
    await set({ size: 8, hole: [[0, 0], '0,1', [1, 0], [7, 7]], axes: false, labels: false });
    const read = await element.evaluate((board) => [board.getAttribute('hole'), board.size, board.axes, board.labels]);
    expect(read).toEqual(['0,0;0,1;1,0;7,7', '8', undefined, false]);
    await eventually(status).toMatch(/^20 pieces/);
  });

  it.each([
    ['size=8 hole=8,0', 'bad-input', /8,0 is off the 8x8 board/],
    ['size=0', 'bad-input', /"0"/],
    ['size=8.5', 'bad-input', /"8.5"/],
    ['size="<b>abc"', 'bad-input', /"<b>abc"/],
    ['size=2^129', 'past-limit', /2\^128/],
    ['size=8 order=random', 'bad-input', /recursive, queue/],
    ['size=8 mode=dance', 'bad-input', /view, steps, play, explore/],
    ['size=6 mode=steps', 'bad-input', /only to 2\^k squares/],
    ['size=2^20 mode=play', 'past-limit', /explore/],
    ['size=5 hole=1,2', 'untileable', /nearest hole/],
    ['size=4 placed=0,0,tl;0,0,tl hole=3,3', 'bad-input', /given twice/],
    ['size=8 seed=1 index=1', 'bad-input', /^seed and index each pick a tiling/],
    ['size=8 hole=8,8 lang=zh', 'bad-input', /请把起始编号（base）设为 1/],
    ['', 'bad-input', /Give a size/],
  ])('reports %s, and recovers', async (attributes, code, message) => {
    const { element, alert, heard, status } = await open(`<tromino-board ${attributes}></tromino-board>`);
    expect(await alert()).toMatch(message);
    expect(await heard('error')).toMatchObject([{ code, message: await alert() }]);
    await element.evaluate((board) => {
      for (const name of board.getAttributeNames()) board.removeAttribute(name);
      board.size = 4;
      return board.updateComplete;
    });
    expect(await status()).toMatch(/^5 pieces/);
  });

  it('keeps its board beside stray attributes, and warns once of those that look like mistakes', async () => {
    const { page, element, status, set } = await open('<tromino-board size=8></tromino-board>');
    const warnings = [];
    page.on('console', (message) => warnings.push(message.text()));
    await element.evaluate((board) => {
      for (const name of ['colour', 'lang', '_ngcontent-c1', 'data-v-1', 'class']) board.setAttribute(name, 'fr');
    });
    await set({ hole: '1,1' });
    await set({ hole: '2,2' });
    expect(await status()).toMatch(/^21 pieces/);
    expect(warnings.map((warning) => /ignores (\S+)\./.exec(warning)[1])).toEqual(['colour="fr"', 'lang="fr"']);
  });

  it('shuffles, keeps the seed while the hole moves, and goes back to the usual tiling', async () => {
    const board = await open('<tromino-board size=8 hole=2,5 order=queue labels=false></tromino-board>');
    const usual = await board.picture();
    const place = await board.button('Shuffle').boundingBox();
    await board.click('Shuffle');
    await board.press('ArrowDown');
    await board.settled();
    const seed = await board.element.getAttribute('seed');
    await expectTiling(board, tile({ size: 8, hole: [3, 5], seed }));
    expect(await board.button('Shuffle').boundingBox()).toEqual(place);
    await board.press('ArrowUp');
    await board.click('Usual tiling');
    expect(await board.picture()).toBe(usual);
  });

  it.each([
    { size: 6, index: 100 },
    { size: 6, placed: '0,0,tl;5,0,bl' },
    { map: 'XXXX/XooX/XooX/XXXX', cells: 'X' },
  ])('paints the same tiling as the library, with given pieces apart: %o', async (options) => {
    const board = await open('<tromino-board labels=false></tromino-board>');
    await board.set(options);
    await expectTiling(board, tile(options));
  });

  it('keeps a hole off the placed pieces', async () => {
    const { element, press } = await open('<tromino-board size=8 hole=0,0 placed=0,1,tl></tromino-board>');
    await press('ArrowRight', 'ArrowDown');
    expect(await element.getAttribute('hole')).toBe('1,0');
  });

  it('takes bad input while it has the focus and a piece is pointed at', async () => {
    const { press, set, alert } = await open('<tromino-board size=8></tromino-board>');
    await press('Shift+ArrowDown');
    await set({ size: -4 });
    expect(await alert()).toMatch(/"-4"/);
  });

  it('searches a map in a worker, and marks the cells of a reason', async () => {
    const board = await open(`<tromino-board map="${RING}"></tromino-board>`);
    await eventually(board.status).toMatch(/^4 pieces/);
    await board.set({ map: '..#.\n.###\n####\n..##' });
    const [{ code, reason }] = await board.heard('error');
    expect(code).toBe('untileable');
    const [marked] = await board.colorsAt([await board.pointOf(...reason.cells[0].map(Number), 4)]);
    expect(marked).toMatch(/^#b.[0-2].[23].$/);
  });

  it('calls a search that runs out of time undecided', async () => {
    const { set, heard } = await open('<tromino-board size=8></tromino-board>');
    await set({ size: null, map: `${'.'.repeat(900)}\n`.repeat(900), timeout: 0.001 });
    expect(await heard('error')).toMatchObject([{ code: 'undecided' }]);
  });

  it('works inlined in a file with no server', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'tromino-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, 'board.html');
    const inlined = `<script type="module">${script()}</script>`;
    writeFileSync(file, `<meta charset="utf-8">${inlined}${inlined}<tromino-board map="${RING}"></tromino-board>`);
    await eventually((await open('', { url: pathToFileURL(file).href })).status).toMatch(/^4 pieces/);
  });

  it('follows its container, from inside a hidden tab', async () => {
    const board = await open('<div id=tab hidden><tromino-board size=8></tromino-board></div>');
    for (const width of [300, 500]) {
      await board.page.evaluate((to) => Object.assign(tab, { hidden: false, style: `width:${to}px` }), width);
      expect(await board.colorsAt([await board.pointOf(7, 6, 8)])).toEqual([THEME.palette[3]]);
      expect(await board.canvas.evaluate((canvas) => canvas.width)).toBe(width - 2);
    }
    await board.page.evaluate(() => Object.assign(tab.style, { height: '200px' }));
    expect((await board.element.boundingBox()).height).toBe(200);
  });

  it("follows the page's language, colour scheme and custom properties", async () => {
    const board = await open('<tromino-board size=8></tromino-board>');
    await board.page.evaluate(() => document.documentElement.setAttribute('lang', 'zh-CN'));
    expect(await board.status()).toMatch(/^共 21 块/);
    const light = await board.picture();
    await board.page.emulateMedia({ colorScheme: 'dark' });
    await eventually(board.picture).not.toBe(light);
    await board.page.addStyleTag({ content: 'body { --tromino-color-4: rebeccapurple }' });
    await eventually(async () => board.colorsAt([await board.pointOf(7, 6, 8)])).toEqual(['#663399']);
  });

  it('leaves no timer, frame or worker behind, and carries on when put back', async () => {
    const { page, button, status } = await open('<tromino-board size=64 mode=steps speed=60></tromino-board>');
    await button('Play').click();
    const left = await page.evaluate(async (map) => {
      const wait = setTimeout.bind(window);
      let [workers, calls] = [0, 0];
      const { Worker: RealWorker } = window;
      window.Worker = class extends Worker {
        count = workers++;
        postMessage() {}
        terminate() {
          workers--;
          super.terminate();
        }
      };
      const searching = Object.assign(document.createElement('tromino-board'), { map });
      document.body.append(searching);
      while (workers === 0) await new Promise((resolve) => wait(resolve));
      const started = workers;
      for (const board of document.querySelectorAll('tromino-board')) board.remove();
      const { setTimeout: timer, requestAnimationFrame: frame } = window;
      window.setTimeout = window.requestAnimationFrame = () => calls++;
      await new Promise((resolve) => wait(resolve, 200));
      Object.assign(window, { setTimeout: timer, requestAnimationFrame: frame, Worker: RealWorker });
      document.body.append(searching);
      return { started, workers, calls };
    }, RING);
    expect(left).toEqual({ started: 1, workers: 0, calls: 0 });
    await eventually(status).toMatch(/^4 pieces/);
  });

  it.each(['light', 'dark'])('passes axe in every mode, %s', async (colorScheme) => {
    const boards = [
      'view',
      'view seed=1',
      'steps step=7',
      'play',
      'play placed=0,1,tl',
      'explore',
      'unknown',
      'steps lang=zh style="width:320px"',
    ];
    const body = boards.map((mode) => `<tromino-board size=8 mode=${mode}></tromino-board>`).join('');
    const { page } = await open(body, { colorScheme });
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
    const { violations } = await page.evaluate(() => axe.run());
    expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
  });
});
