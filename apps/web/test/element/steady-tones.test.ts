import { joinsDown, joinsRight, readMarks, tile } from '@tromino/core';
import { steadyContrast } from '@tromino/render/canvas';
import { expect, it } from 'vitest';

const SIDE = 20;

it.each([
  ['100x103', 50, 50],
  ['4000x4003', 9, 9],
  ['1000000x1000003', 5003, 7001],
  ['1000000x1000003', 999_990, 999_993],
])('keeps contrast colours still and apart while the view pans over %s near %i,%i', (size, top, left) => {
  const { board, layout } = tile({ size, hole: [top, left] });
  const contrastIn = steadyContrast(board, layout);
  const seen = new Map();
  const faults = [];
  for (let pan = 0; pan < 60; pan++) {
    const [row, col] = [Math.max(0, top - 10 - pan), Math.max(0, left - 10 - ((pan * 7) % 31))];
    const window = { row: BigInt(row), col: BigInt(col), rows: BigInt(SIDE), cols: BigInt(SIDE) };
    const toneAt = contrastIn(window);
    for (const [index, mark] of readMarks(layout, window).entries()) {
      const [down, across] = [Math.floor(index / SIDE), index % SIDE];
      const [tone, cell] = [toneAt(mark, down, across), `${row + down},${col + across}`];
      if ((seen.get(cell) ?? tone) !== tone || tone >= 0 !== Boolean(mark)) faults.push(`${cell} changed`);
      if (across + 1 < SIDE && (toneAt(mark, down, across + 1) === tone) !== joinsRight(mark)) faults.push(cell);
      if (down + 1 < SIDE && (toneAt(mark, down + 1, across) === tone) !== joinsDown(mark)) faults.push(cell);
      seen.set(cell, tone);
    }
  }
  expect(faults).toEqual([]);
});
