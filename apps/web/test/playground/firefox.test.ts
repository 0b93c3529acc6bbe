import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { lacksFirefox, launchFirefox } from '../../../../test/support/browser';
import { startServer } from '../../../../test/support/server';
import { eventually, FILES } from './support';

describe.skipIf(lacksFirefox())('in Firefox', () => {
  let browser = null;
  let server = null;
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchFirefox(), startServer()]);
  }, 120_000);
  afterAll(() => Promise.all([browser.close(), server.stop()]));

  it.each([
    ['the served page', () => `${server.url}/`],
    ['the one-file page', () => `${FILES}offline.html`],
  ])(
    '%s steps, plays, draws, checks, counts and makes pictures',
    async (_, address) => {
      const page = await browser.newPage();
      const errors = [];
      page.on('pageerror', (error) => errors.push(error.message));
      const click = async (selector) => (await page.waitForSelector(selector, { visible: true })).click();
      const press = (words) => click(`button::-p-text(${words})`);
      const textOf = (selector) => page.$eval(selector, (element) => element.textContent).catch(() => '');
      const expectStatus = (words) => eventually(() => textOf('tromino-board >>> [part=status]')).toContain(words);
      await page.setViewport({ width: 1280, height: 860 });
      await page.goto(`${address()}?size=4&hole=0,0&lang=en`);
      await expectStatus('5 pieces');

      await click('.modes button:nth-child(2)');
      await click('tromino-board >>> [aria-label="Step forward"]');
      await expectStatus('Piece 1');
      await click('.modes button:nth-child(3)');
      await expectStatus('place a piece');
      await click('tromino-board >>> canvas');
      await expectStatus('1 of 5');

      await press('Draw a map');
      await click('.drawing');
      await eventually(() => page.evaluate(() => new URLSearchParams(location.search).get('map'))).toContain('.');
      await press('Rectangle');
      await expectStatus('1 of 5');

      await press('Try an example');
      await eventually(() => textOf('.verdict')).toContain('bottom-left branch');
      await press('Compare every hole');
      await eventually(() => textOf('.figure')).toContain('16 tilings');

      // The files are caught here, so that none is left in the user's downloads.
      await page.evaluate(() => {
        const { createObjectURL } = URL;
        window.madeTypes = [];
        URL.createObjectURL = (file) => madeTypes.push(file.type) && createObjectURL(file);
        HTMLAnchorElement.prototype.click = () => {};
      });
      await press('Share');
      for (const format of ['png', 'gif']) {
        await click(`[aria-label="Download ${format.toUpperCase()}"]`);
        await eventually(() => page.evaluate(() => madeTypes)).toContain(`image/${format}`);
      }
      expect(errors).toEqual([]);
      await page.close();
    },
    120_000,
  );
});
