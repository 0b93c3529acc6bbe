import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tile } from '@tromino/core';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../../../test/support/cli';
import { lacks } from '../../../test/support/tools';
import { renderSvg, THEME } from '../src';
import { colorAt, pixelsOf, sizeOf } from './support';

const folder = scratchFolder();
const ORIENTATIONS = ['tl', 'tr', 'bl', 'br'];
/** Between the board and the picture's right and bottom edges. */
const MARGIN = 10;

const PROGRAMS = {
  inkscape: ['board.svg', '--export-filename=board.png'],
  'rsvg-convert': ['board.svg', '-o', 'board.png'],
};

describe.each(Object.entries(PROGRAMS))('%s', (program, words) => {
  function draw(svg) {
    writeFileSync(join(folder, 'board.svg'), svg);
    execFileSync(program, words, { cwd: folder, stdio: 'ignore' });
    const png = readFileSync(join(folder, 'board.png'));
    const [width, height] = sizeOf(png);
    const pixels = pixelsOf(png);
    return { width, height, at: (x, y) => colorAt(pixels, width, x, y) };
  }

  it.skipIf(lacks(program)).each([
    ['side 64, whose parts are shared', 64, [0, 0, 64, 64], 12, {}],
    ['a window with axes', 64, [5, 5, 12, 12], 56, { axes: true }],
    ['a window of shared parts', 1024, [301, 77, 96, 96], 8, { axes: true }],
    ['an animation at rest', 8, [0, 0, 8, 8], 56, { animate: true }],
  ])('draws every cell of %s, and nothing past its edge', (_name, size, window, cell, options) => {
    const tiling = tile({ size, hole: [6, 7] });
    const [firstRow, firstCol, rows, cols] = window;
    const { width, height, at } = draw(renderSvg(tiling, { window, labels: false, ...options }));
    const left = width - MARGIN - cols * cell;
    const top = height - MARGIN - rows * cell;
    const wrong = [];
    for (let row = 0; row < rows; row++) {
      const y = top + (row + 0.5) * cell;
      for (let col = 0; col < cols; col++) {
        const expected =
          THEME.palette[ORIENTATIONS.indexOf(tiling.pieceAt(firstRow + row, firstCol + col).orientation)];
        const isUnderRing = Math.hypot(firstRow + row - 6, firstCol + col - 7) < 2;
        if (!isUnderRing && at(left + (col + 0.5) * cell, y) !== expected) wrong.push([row, col]);
      }
      if (at(left - 3, y) !== THEME.paper) wrong.push([row, 'left']);
      if (at(width - MARGIN + 3, y) !== THEME.paper) wrong.push([row, 'right']);
    }
    expect(wrong).toEqual([]);
  });
});
