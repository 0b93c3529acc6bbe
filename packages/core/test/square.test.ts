import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allBut, faultIn } from '../../../test/support/validator';
import {
  cellsOf,
  markCorner,
  markElbow,
  markLevel,
  readMarks,
  readNumbers,
  runTurns,
  steps,
  tile,
  turnAt,
} from '../src';

const NAMED = ['recursive', 'queue', 'stack', 'columns'];
const anyOrder = fc.oneof(
  fc.constantFrom(...NAMED),
  fc.shuffledSubarray(['tl', 'tr', 'bl', 'br'], { minLength: 4 }).map(String),
);
const seeded = (numRuns) => ({ seed: 7, numRuns });

describe.each(NAMED)('the %s order', (order) => {
  it('prints the grids of the published program', () => {
    const cases = JSON.parse(readFileSync(new URL(`fixtures/orders/${order}.json`, import.meta.url), 'utf8'));
    for (const { size, hole, grid } of cases) expect([...tile({ size, hole, order }).grid()]).toEqual(grid.flat());
  });

  it.each([1, 2, 4, 8, 16, 32])('tiles side %i round every hole', (size) => {
    for (let cell = 0; cell < size * size; cell++) {
      const hole = [Math.floor(cell / size), cell % size];
      expect(faultIn(tile({ size, hole, order }).grid(), size, size, allBut(hole))).toBeUndefined();
    }
  });

  it('stamps the grid that its steps place, past the largest template', () => {
    const options = { size: 512, hole: [300, 77], order };
    const placed = new Int32Array(512 * 512);
    for (const { piece } of steps(options)) {
      for (const [row, col] of piece.cells) placed[Number(row) * 512 + Number(col)] = Number(piece.number);
    }
    const into = new Int32Array(512 * 512).fill(-1);
    expect(tile(options).grid({ into })).toBe(into);
    expect(into.findIndex((number, i) => number !== placed[i])).toBe(-1);
  });

  it('seeks to the same state as running does', () => {
    const { layout } = tile({ size: 16, hole: [5, 9], order });
    const listed = (turn) => ({ ...turn, pending: [...turn.pending] });
    for (const turn of [...runTurns(layout)].map(listed)) {
      expect(listed(turnAt(layout, turn.placement.number))).toEqual(turn);
      expect(BigInt(turn.pending.length)).toBe(turn.pendingCount);
    }
  });
});

it('shows the live calls, stack and queue', () => {
  const pendingAfterTwo = (order) => {
    const [, second] = steps({ size: 4, hole: [1, 1], base: 1, order });
    return [...second.pending].map(({ row, col, side }) => `${row},${col}:${side}`);
  };
  expect(pendingAfterTwo('recursive')).toEqual(['1,1:4', '1,1:2']);
  expect(pendingAfterTwo('queue')).toEqual(['1,3:2', '3,1:2', '3,3:2']);
  expect(pendingAfterTwo('stack')).toEqual(['3,1:2', '1,3:2', '1,1:2']);
});

it('gives one answer by cell, by number and by window, on boards of any size', () => {
  const scene = fc.constantFrom(1, 3, 6, 9, 15, 16, 17, 27, 28, 31, 32, 33, 53, 54, 64, 128).chain((k) => {
    const side = 1n << BigInt(k);
    const nearEdge = fc
      .tuple(fc.constantFrom(0n, side / 2n, side, 1n << 31n, 1n << 32n, 1n << 53n), fc.bigInt(-9n, 3n))
      .map(([edge, by]) => (edge + by + 8n * side) % side);
    const place = fc.oneof(fc.bigInt(0n, side - 1n), nearEdge);
    const length = fc.bigInt(1n, 12n);
    return fc.tuple(fc.constant(side), place, place, place, place, length, length, fc.boolean(), anyOrder);
  });
  const agree = ([size, holeRow, holeCol, row, col, height, width, holeInView, order]) => {
    const tiling = tile({ size, hole: holeInView ? [row, col] : [holeRow, holeCol], order });
    const [rows, cols] = [row + height > size ? size - row : height, col + width > size ? size - col : width];
    const numbers = readNumbers(tiling.layout, { row, col, rows, cols });
    for (const [i, mark] of readMarks(tiling.layout, { row, col, rows, cols }).entries()) {
      const cell = [row + BigInt(i) / cols, col + (BigInt(i) % cols)];
      const piece = tiling.pieceAt(...cell);
      expect(BigInt(numbers[i])).toBe(piece.number);
      if (mark === 0) {
        expect([cell, piece.number]).toEqual([tiling.board.holes[0], 0n]);
        continue;
      }
      const box = { row: cell[0] - BigInt(markCorner(mark) >> 1), col: cell[1] - BigInt(markCorner(mark) & 1) };
      expect([cellsOf({ ...box, elbow: markElbow(mark) }), markLevel(mark)]).toEqual([piece.cells, piece.level]);
      expect(tiling.piece(piece.number)).toEqual(piece);
    }
  };
  fc.assert(fc.property(scene, agree), seeded(250));
});

it('cuts any window from the whole grid, into a buffer at any offset', () => {
  const place = fc.nat(511);
  const length = fc.integer({ min: 1, max: 300 });
  const cut = (holeRow, holeCol, row, col, height, width, shift, order) => {
    const tiling = tile({ size: 512, hole: [holeRow, holeCol], order });
    const [whole, cols] = [tiling.grid(), Math.min(width, 512 - col)];
    const part = tiling.grid({ window: [row, col, height, width], into: new Int32Array(90_001).subarray(shift) });
    expect(part.length).toBe(Math.min(height, 512 - row) * cols);
    expect(part.findIndex((n, i) => n !== whole[(row + Math.floor(i / cols)) * 512 + col + (i % cols)])).toBe(-1);
  };
  fc.assert(fc.property(place, place, place, place, length, length, fc.nat(1), anyOrder, cut), seeded(120));
});

it('numbers the first steps of side 2^128 as the formulas do, and ends on the last number', () => {
  for (const order of NAMED) {
    const options = { size: '2^128', hole: ['2^100+5', 7], order };
    const tiling = tile(options);
    for (const { piece } of steps(options)) {
      expect(tiling.pieceAt(...piece.cells[0])).toEqual(piece);
      if (piece.number === 300n) break;
    }
  }
  expect(tile({ size: '2^128' }).pieceAt('2^128-1', '2^128-1').number).toBe((4n ** 128n - 1n) / 3n);
});
