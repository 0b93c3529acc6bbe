import { Resvg } from '@resvg/resvg-js';
import { LIMITS, tile } from '@tromino/core';
import { expect, it } from 'vitest';
import { renderSvg } from '../src';
import { FORMATS, renderPng } from '../src/formats';

const sizeOf = (png) => [16, 20].map((offset) => Buffer.from(png).readUInt32BE(offset));

function pixelsOf(png) {
  const [width, height] = sizeOf(png);
  const image = `<image width="${width}" height="${height}" href="data:image/png;base64,${Buffer.from(png).toString('base64')}"/>`;
  return new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${image}</svg>`, {
    font: { loadSystemFonts: false },
  }).render().pixels;
}

const differing = (a, b) => a.filter((value, i) => Math.abs(value - b[i]) > 80).length;
const eight = tile({ size: 8, hole: [2, 5] });

it('has exactly the width asked for', async () => {
  expect(sizeOf(await renderPng(eight, { width: 333 }))).toEqual([333, 333]);
  expect(sizeOf(await renderPng(tile({ size: '5x9' }), { width: 1001, axes: true }))[0]).toBe(1001);
});

it.each([4, 8])('draws the numbers of side %i where the bundled font sets them', async (size) => {
  const [tiling, options] = [tile({ size }), { width: 600, axes: true }];
  const file = new URL('../node_modules/dejavu-fonts-ttf/ttf/DejaVuSans.ttf', import.meta.url).pathname;
  const font = { loadSystemFonts: false, fontFiles: [file] };
  const expected = new Resvg(renderSvg(tiling, options), { font, background: '#fff' }).render().pixels;
  expect(differing(pixelsOf(await renderPng(tiling, options)), expected)).toBe(0);
  expect(differing(pixelsOf(await renderPng(tiling, { ...options, labels: false })), expected)).toBeGreaterThan(500);
});

it('shrinks to the limit, and refuses only a width past it', async () => {
  const context = { limits: { ...LIMITS, pixels: 400 * 400 } };
  const [png] = await FORMATS.png.write(tile({ size: 128 }), {}, context);
  expect(sizeOf(png)[0]).toBeGreaterThan(398);
  expect(sizeOf(png)[0]).toBeLessThanOrEqual(400);
  await expect(FORMATS.png.write(eight, { width: 401 }, context)).rejects.toMatchObject({ code: 'past-limit' });
});

it('draws an overview where cells would blur', async () => {
  const [width, height] = sizeOf(await renderPng(tile({ size: 1024 }), { width: 400 }));
  expect(height, 'room for the caption').toBeGreaterThan(width);
  expect(sizeOf(await renderPng(tile({ size: '2x300000' })))[0]).toBeLessThan(2000);
});

it('refuses more digits than the rasteriser holds', async () => {
  await expect(renderPng(tile({ size: 512 }), { labels: true })).rejects.toMatchObject({ code: 'past-limit' });
});

it('does not keep the bitmaps of earlier pictures', async () => {
  const draw = () => renderPng(tile({ size: 2 }), { width: 2048 });
  await draw();
  const before = process.memoryUsage.rss();
  for (let picture = 0; picture < 24; picture++) await draw();
  const bitmapsKept = (process.memoryUsage.rss() - before) / (4 * 2048 * 2048);
  expect(bitmapsKept).toBeLessThan(10);
});
