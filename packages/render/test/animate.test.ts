import { Resvg } from '@resvg/resvg-js';
import { tile } from '@tromino/core';
import { describe, expect, it } from 'vitest';
import { lacksBrowser, launchBrowser } from '../../../test/support/browser';
import { renderSvg } from '../src';

const eight = tile({ size: 8, hole: [2, 5], order: 'queue' });
const pixels = (svg) => new Resvg(svg, { font: { loadSystemFonts: false } }).render().pixels;

it.each([
  [eight, { guides: true }],
  [tile({ size: '5x8', hole: [2, 3] }), { window: '1,1,3,5', color: 'contrast' }],
  [tile({ size: '2^64' }), { window: '3,3,9,9' }],
])('rests on the finished board (%#)', (tiling, options) => {
  const svg = renderSvg(tiling, { ...options, animate: true });
  expect(svg).not.toContain('<script');
  // A still with a step has the grid that an animation starts from.
  const [moving, still] = [svg, renderSvg(tiling, { ...options, step: tiling.pieceCount })].map(pixels);
  expect(moving.filter((value, i) => Math.abs(value - still[i]) > 8)).toHaveLength(0);
});

it('shares beats on a large board, and refuses a larger one', () => {
  expect(renderSvg(tile({ size: 128 }), { animate: true }).match(/@keyframes/g).length).toBeLessThanOrEqual(400);
  for (const size of [256, '2^40']) expect(() => renderSvg(tile({ size }), { animate: true })).toThrow(/limit is 6000/);
});

it('copes with nothing to place', () => {
  expect(renderSvg(tile({ size: 1 }), { animate: true })).not.toMatch(/NaN|Infinity/);
  const options = { animate: true, guides: true, level: 0, window: '0,0,2,2' };
  expect(renderSvg(eight, options)).not.toMatch(/NaN|Infinity/);
});

describe.skipIf(lacksBrowser())('in a browser', () => {
  it('places the pieces in order, or all at once with reduced motion', async ({ onTestFinished }) => {
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.setContent(renderSvg(eight, { animate: true }));
    const shownAt = (time) =>
      page.evaluate((now) => {
        for (const animation of document.getAnimations()) {
          animation.pause();
          animation.currentTime = now;
        }
        const isShown = (label) => getComputedStyle(label.closest('[class]')).opacity === '1';
        return [...document.querySelectorAll('text')].filter(isShown).map((label) => Number(label.textContent));
      }, time);
    expect(await shownAt(0)).toEqual([]);
    expect(await shownAt(2900)).toEqual([1, 2, 3, 4, 5]);
    expect(await shownAt(11_000)).toHaveLength(21);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    expect(await shownAt(0)).toHaveLength(21);
  });
});
