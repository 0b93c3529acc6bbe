import { steps, tile } from '@tromino/core';
import { describe, expect, it } from 'vitest';
import { lacksBrowser } from '../../../../test/support/browser';
import { eventually, usePages } from './support';

describe.skipIf(lacksBrowser())('modes', () => {
  const open = usePages();

  describe('steps', () => {
    it('steps either way, scrubs, and plays to the end', async () => {
      const board = await open('<tromino-board size=8 hole=2,5 mode=steps></tromino-board>');
      await board.button('Step forward').click();
      expect(await board.status()).toMatch(/^Piece 1 covers the centre of the whole 8×8 board/);
      await board.press('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
      expect(await board.status()).toBe('Piece 3 fills the 2×2 sub-board at 0,0.');
      await board.page.getByRole('slider').fill('18');
      await board.page.getByLabel('Speed').selectOption('60');
      await board.button('Play').click();
      await eventually(board.status).toMatch(/The board is covered/);
      expect((await board.heard('step')).map(({ step }) => Number(step))).toEqual([1, 2, 3, 4, 3, 18, 19, 20, 21]);
      expect((await board.heard('change')).at(-1).options).toMatchObject({ step: '21', speed: '60' });
      expect(await board.button('Play').count()).toBe(1);
    });

    it.each(['recursive', 'queue', 'stack'])('lists what is pending in the %s order', async (order) => {
      const { page } = await open('<tromino-board size=8 hole=2,5 mode=steps step=3 order=columns></tromino-board>');
      await page.getByLabel('Order').selectOption(order);
      const pending = [...[...steps({ size: 8, hole: [2, 5], order })][2].pending];
      const wanted = (order === 'recursive' ? pending.reverse() : pending).slice(0, 5);
      expect(await page.locator('.pending li:not(.more)').allTextContents()).toEqual(
        wanted.map(({ side, row, col }) => `${side}×${side}${row},${col}`),
      );
    });

    it('goes a level at a time', async () => {
      const board = await open('<tromino-board size=8 mode=steps></tromino-board>');
      await board.button('Next level').click();
      await board.press('ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowUp');
      expect((await board.heard('step')).map(({ step }) => step)).toEqual(['1', '5', '21', '5']);
      expect(await board.status()).toMatch(/^Level 1: .* 4 sub-boards of 4×4/);
    });

    it.each(['recursive', 'queue', 'stack'])('goes on forwards after a level, from the %s order', async (order) => {
      const board = await open(`<tromino-board size=32 mode=steps level=2 order=${order}></tromino-board>`);
      await board.click('Next level');
      await board.click('Step forward');
      expect((await board.heard('step')).map(({ step }) => step)).toEqual(['85', '86']);
    });

    it('draws each level of a board of side 2^20 differently', async () => {
      const board = await open('<tromino-board size=2^20 hole=300000,700000 mode=steps labels=false></tromino-board>');
      const pictures = new Set();
      for (let level = 0; level < 20; level++) {
        await board.press('ArrowDown');
        pictures.add(await board.picture());
      }
      expect(pictures.size).toBe(20);
    });

    it('shows the speed that was chosen, beside one that its menu lacked', async () => {
      const { page, element } = await open('<tromino-board size=8 mode=steps speed=10></tromino-board>');
      expect(await page.getByLabel('Speed').inputValue()).toBe('10');
      await page.getByLabel('Speed').selectOption('15');
      expect([await page.getByLabel('Speed').inputValue(), await element.getAttribute('speed')]).toEqual(['15', '15']);
    });

    it.each([
      ['recursive', 2, ['else: cover the centre', 'tile(q)']],
      ['queue', 1, ['take from the front', 'else: cover the centre', 'enqueue ↖ ↗ ↙ ↘']],
      ['stack', 2, ['pop the top', 'else: cover the centre', 'push ↖ ↗ ↙ ↘']],
      ['stack', 3, ['pop the top', 'if 2×2: fill it']],
    ])('marks the lines that the %s order runs in step %i', async (order, step, lines) => {
      const { page } = await open(`<tromino-board size=8 mode=steps order=${order} step=${step}></tromino-board>`);
      const marked = await page.locator('.code [aria-current=true]').allTextContents();
      expect(marked.map((line) => line.trim())).toEqual(lines);
    });

    it('passes over a game and a seed', async () => {
      const { status } = await open('<tromino-board size=8 mode=steps step=1 placed=0,1,tl seed=3></tromino-board>');
      expect(await status()).toMatch(/^Piece 1 covers the centre/);
    });

    it('seeks on a board of side 2^64', async () => {
      const board = await open('<tromino-board size=2^64 mode=steps order=queue step=2^100></tromino-board>');
      await board.press('ArrowRight');
      expect(await board.status()).toContain(`Piece ${2n ** 100n + 1n} `);
      await board.press('End');
      expect(await board.status()).toMatch(/covered. Overview/);
    });
  });

  describe('explore', () => {
    const HOLE = [2n ** 63n + 12345n, 2n ** 61n + 7n];
    const BOARD = `<tromino-board size=2^64 hole=${HOLE} mode=explore></tromino-board>`;
    const middleOf = async ({ canvas }) => {
      const { x, y, width, height } = await canvas.boundingBox();
      return [x + width / 2, y + height / 2];
    };
    const windowOf = async ({ element }) => (await element.getAttribute('window'))?.split(',').map(BigInt);

    it('flies to the hole, and reports the window', async () => {
      const board = await open(BOARD);
      expect(await board.status()).toMatch(/^Overview/);
      await board.button('Go to hole').click();
      await eventually(async () => (await windowOf(board))?.[2] < 20n).toBe(true);
      const [row, col, rows, cols] = await windowOf(board);
      expect([row + rows / 2n, col + cols / 2n]).toEqual(HOLE);
      expect(await board.colorsAt([await middleOf(board)])).toEqual(['#111827']);
    });

    it('paints on the way to the hole', async () => {
      const board = await open(BOARD);
      const pictures = new Set();
      await board.click('Go to hole');
      while (!(await board.status()).startsWith('Single')) pictures.add(await board.picture());
      expect(pictures.size).toBeGreaterThan(2);
    });

    it('goes to a cell, and returns to the same pixels after 50 doublings out and in', async () => {
      const board = await open(BOARD, { reducedMotion: 'reduce' });
      const field = board.page.getByRole('textbox');
      await field.fill('2^64, 0');
      await field.press('Enter');
      expect(await board.status()).toMatch(/off the 2\^64x2\^64 board/);
      await field.fill('2^62+3, 2^63-9');
      await field.press('Enter');
      const [x, y] = await middleOf(board);
      await board.page.mouse.move(x, y);
      const { number } = tile({ size: '2^64', hole: HOLE }).pieceAt('2^62+3', '2^63-9');
      expect(await board.page.locator('[part=tip]').innerText()).toContain(`Piece ${number}\n`);
      await board.page.mouse.move(x + 101, y - 57);
      await board.press('Escape');
      const before = await board.picture();
      for (const turn of [1000, -1000]) {
        for (let i = 0; i < 10; i++) await board.page.mouse.wheel(0, turn);
        await eventually(board.status).toMatch(turn > 0 ? /^Overview/ : /^Single/);
      }
      await eventually(async () => (await board.picture()) === before).toBe(true);
    });

    it('pinches, drags, and comes back to the whole board', async () => {
      const board = await open('<tromino-board size=1024 mode=explore></tromino-board>', { hasTouch: true });
      const [x, y] = await middleOf(board);
      await board.touch(...[20, 80, 160].map((reach) => [-reach, reach].map((by) => [x + by, y])));
      await eventually(async () => Math.round(Number((await windowOf(board))?.[2]) / 8)).toBe(16);
      const [row] = await windowOf(board);
      await board.touch([[x, y]], [[x, y + 100]]);
      await eventually(async () => (await windowOf(board))[0]).toBeLessThan(row);
      await board.press('0');
      await eventually(() => windowOf(board)).toBeUndefined();
    });
  });
});
