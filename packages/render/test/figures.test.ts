import { LIMITS, tile } from '@tromino/core';
import { describe, expect, it } from 'vitest';
import { tromino } from '../../../test/support/cli';
import { pathData, renderAscii, renderSvg, sceneOf, THEME } from '../src';
import { renderPng, renderTikz, stream } from '../src/formats';
import { flat } from './support';

const shapes = (tiling, options) => flat(sceneOf(tiling, options).children);
const crosses = (nodes) =>
  nodes
    .filter((node) => node.stroke === THEME.accent && node.outlines)
    .map((node) => node.outlines.map((line) => pathData([line]).replace('m', 'M')).join(''));
const standIns = (nodes) =>
  nodes.filter((node) => node.kind === 'circle' && node.opacity).map(({ x, y }) => `${y - 0.5},${x - 0.5}`);
const eight = tile({ size: 8, hole: [2, 5] });

describe('guides', () => {
  it('split the board without cutting a piece, and mark the three stand-in holes', () => {
    const nodes = shapes(eight, { guides: true, level: 0 });
    expect(crosses(nodes)).toEqual(['M0 4h3M4 4h4M4 0v4M4 5v3']);
    expect(standIns(nodes)).toEqual(['3,3', '4,3', '4,4']);
  });

  it('follow the calls made so far', () => {
    expect(crosses(shapes(eight, { guides: true, step: 0 }))).toEqual([]);
    expect(crosses(shapes(eight, { guides: true, step: 6 }))).toEqual([
      'M0 2h1M2 2h2M2 0v1M2 2v2',
      'M0 4h3M4 4h4M4 0v4M4 5v3',
    ]);
    expect(crosses(shapes(eight, { guides: true }))).toHaveLength(5);
  });

  it('are cut to a window of a huge board', () => {
    const start = 2n ** 99n - 1n;
    const nodes = shapes(tile({ size: '2^100' }), { guides: true, level: 0, window: [start, start, 2, 2] });
    expect(crosses(nodes)).toEqual(['M0 1h1M1 0v1']);
    expect(standIns(nodes)).toEqual(['0,1', '1,0', '1,1']);
  });

  it('are drawn on an overview', () => {
    expect(crosses(shapes(tile({ size: '2^64' }), { guides: true, level: 0 }))).toEqual([
      'M0 32h32M33 32h31M32 0v32M32 33v31',
    ]);
  });
});

it('shows only the pieces down to a level', () => {
  const numbers = shapes(eight, { level: 1 }).flatMap((node) => node.items ?? []);
  expect(numbers.map(({ text }) => Number(text)).sort((a, b) => a - b)).toEqual([1, 2, 7, 12, 17]);
});

it('uses only greys in mono', () => {
  const pictures = [
    renderSvg(eight, { color: 'mono', guides: true, axes: true, step: 9 }),
    renderSvg(tile({ size: '5000x5003', hole: [9, 9] }), { color: 'mono' }),
  ];
  for (const svg of pictures) {
    expect(svg).not.toMatch(/blue|orange/);
    for (const [color] of svg.matchAll(/#[0-9a-f]{6}\b/g)) expect(color).toMatch(/^#(..)\1\1$/);
  }
});

it('refuses an option that cannot apply', async () => {
  const rectangle = tile({ size: '2x3' });
  expect(() => renderSvg(rectangle, { guides: true })).toThrow(/guides"? applies only to 2\^k/);
  expect(() => renderTikz(rectangle, { level: 0 })).toThrow(/level"? applies only to 2\^k/);
  expect(() => renderSvg(eight, { standalone: true })).toThrow(/standalone does not apply to svg/);
  expect(() => renderSvg(tile({ size: '6000x6000' }), { step: 5 })).toThrow(/Set window/);
  await expect(renderPng(eight, { animate: true, lang: 'zh' })).rejects.toThrow(/不适用于 png/);
  await expect(stream(eight, { format: 'csv', guides: true }).next()).rejects.toThrow(/does not apply to csv/);
  await expect(stream(eight, { format: 'html' }).next()).rejects.toThrow(/Bad format/);
});

it('streams chunks that may be kept', async () => {
  const [tiling, chunks] = [tile({ size: 256 }), []];
  for await (const chunk of stream(tiling)) chunks.push(chunk);
  expect(chunks.length).toBeGreaterThan(1);
  expect(Buffer.concat(chunks).toString() === renderAscii(tiling)).toBe(true);
});

describe('a seeded square', () => {
  const seeded = tile({ size: 8, seed: 1 });

  it('has no levels or guides', () => {
    for (const options of [{ guides: true }, { level: 1 }]) {
      expect(() => renderSvg(seeded, options)).toThrow(/Leave out seed/);
    }
  });

  it('shows a sample of its pieces in an overview', () => {
    const scene = sceneOf(seeded, {}, { ...LIMITS, detailCells: 0 });
    const fills = new Set(flat(scene.children).map(({ fill }) => fill));
    expect(THEME.palette.filter((fill) => fills.has(fill)).length).toBeGreaterThan(1);
  });
});

it('paints all nine cells of the 5x5 proof green, since each works as the hole', () => {
  const { status, stdout } = tromino('5 --hole 1,1 --explain -f svg');
  const tints = [...stdout.matchAll(/<path fill="(#\w+)" fill-opacity[^>]* d="([^"]+)"/g)];
  expect([status, tints.map(([, fill, data]) => [fill, data.split('z').length - 1])]).toEqual([1, [['#1f9d74', 9]]]);
});
