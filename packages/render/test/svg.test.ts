import { Resvg } from '@resvg/resvg-js';
import { tile } from '@tromino/core';
import { expect, it } from 'vitest';
import { renderSvg, THEME } from '../src';

const ORIENTATIONS = ['tl', 'tr', 'bl', 'br'];

/** The painted colour at the middle of each cell. The board stands 10 pixels in from each edge. */
function paint(svg, cols) {
  const { pixels, width } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  const cell = (width - 20) / cols;
  return (row, col) => {
    const at = 4 * (Math.floor(10 + (row + 0.5) * cell) * width + Math.floor(10 + (col + 0.5) * cell));
    return `#${pixels.toString('hex', at, at + 3)}`;
  };
}

it.each([
  ['a small board', { size: 8, hole: [2, 5] }, [0n, 0n, 8, 8]],
  ['a board of shared parts', { size: 128, hole: [127, 127] }, [0n, 0n, 120, 128]],
  ['a window that cuts pieces on side 2^64', { size: '2^64' }, [2n ** 63n - 37n, 2n ** 53n - 11n, 90, 75]],
  ['a rectangle', { size: '100x99' }, [0n, 0n, 100, 99]],
  ['a thin window', { size: 4096 }, [33n, 7n, 1, 3000]],
])('paints every cell of %s in the colour of its piece', (_name, board, window) => {
  const tiling = tile(board);
  const [top, left, rows, cols] = window;
  const colorAt = paint(renderSvg(tiling, { window, labels: false }), cols);
  const wrong = [];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const { orientation } = tiling.pieceAt(top + BigInt(row), left + BigInt(col));
      if (colorAt(row, col) !== (THEME.palette[ORIENTATIONS.indexOf(orientation)] ?? THEME.hole))
        wrong.push([row, col]);
    }
  }
  expect(wrong).toEqual([]);
});

it.each([
  [32, 32, undefined],
  [32, 32, 1],
  [31, 34, undefined],
])('gives touching pieces of %i by %i with seed %s different colours', (rows, cols, seed) => {
  const tiling = tile({ size: [rows, cols], hole: [9, 20], seed });
  const [grid, colorAt] = [tiling.grid(), paint(renderSvg(tiling, { color: 'contrast', labels: false }), cols)];
  for (let row = 1; row < rows; row++) {
    for (let col = 1; col < cols; col++) {
      expect(colorAt(row, col) === colorAt(row - 1, col)).toBe(grid[row * cols + col] === grid[(row - 1) * cols + col]);
      expect(colorAt(row, col) === colorAt(row, col - 1)).toBe(grid[row * cols + col] === grid[row * cols + col - 1]);
    }
  }
});

it('numbers pieces while that is legible, or when asked', () => {
  const numbersIn = (size, options) => renderSvg(tile({ size }), options).match(/<text/g)?.length ?? 0;
  expect([numbersIn(8), numbersIn(8, { step: 5 }), numbersIn(8, { labels: false })]).toEqual([21, 5, 0]);
  expect([numbersIn(64), numbersIn(64, { labels: true })]).toEqual([0, 1365]);
});

it('has a title and a description in either language', () => {
  const tiling = tile({ size: 8, hole: [3, 6], base: 1 });
  expect(renderSvg(tiling)).toContain(
    '<title>Tromino tiling of the 8x8 board with a hole at 3,6</title><desc>21 L-shaped pieces',
  );
  expect(renderSvg(tiling, { lang: 'zh' })).toContain('缺口在 3,6');
});

it('keeps side 1024 under 30 KB, with ids that another picture does not use', () => {
  const pictures = ['orientation', 'level'].map((color) =>
    renderSvg(tile({ size: 1024, hole: [300, 701] }), { color }),
  );
  const [first, second] = pictures.map((svg) => svg.match(/ id="[^"]+"/g));
  expect(Math.max(...pictures.map((svg) => svg.length))).toBeLessThan(30_000);
  expect(first.filter((id) => second.includes(id))).toEqual([]);
});

it('draws an overview past 2^20 cells, and every piece up to 2^24 on request', () => {
  const isOverview = (size, options) => renderSvg(tile({ size }), options).includes('Overview');
  expect([isOverview(1024), isOverview(2048), isOverview('2^128'), isOverview('1000000x1000003')]).toEqual([
    false,
    true,
    true,
    true,
  ]);
  expect(isOverview(4096, { detail: true })).toBe(false);
  expect(() => isOverview(8192, { detail: true })).toThrow(/limit is 2\^24 cells/);
});
