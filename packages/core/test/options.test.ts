import { describe, expect, it } from 'vitest';
import { steps, TrominoError, tile } from '../src';

function failure(work) {
  try {
    work();
  } catch (error) {
    expect(error).toBeInstanceOf(TrominoError);
    return `${error.code}: ${error.message}`;
  }
}

describe('options as people type them', () => {
  it.each([8, 8n, '8', ' 8 ', '2^3', '2**3', '2³', '８', '8x8', '8X8', '8×8', '8*8', '8 x 8', [8, 8]])(
    'size %s',
    (size) => {
      expect(tile({ size }).board).toMatchObject({ rows: 8n, cols: 8n, holes: [[0n, 0n]] });
    },
  );

  it.each(
    [
      '2,5',
      '2, 5',
      '2 5',
      '(2,5)',
      '[2, 5]',
      '2，5',
      '（2，5）',
      '2,5;',
      '2,5; 2,5',
      '2^1,2^2+1',
      [2, 5],
      ['2', '5'],
      ['2,5'],
      [[2n, 5n]],
    ].map((hole) => [hole]),
  )('hole %s', (hole) => {
    expect(tile({ size: 8, hole }).board.holes).toEqual([[2n, 5n]]);
  });

  it('counts from 1 in input, output and messages', () => {
    const tiling = tile({ size: 4, hole: '1,1', base: 1 });
    expect(tiling.pieceAt(1, 1).number).toBe(0n);
    expect(tiling.pieceAt(4, 4)).toEqual({
      number: 5n,
      cells: [
        [3n, 4n],
        [4n, 3n],
        [4n, 4n],
      ],
      orientation: 'br',
      level: 1,
    });
    expect([...tiling.grid({ window: '1,1,1,2' })]).toEqual([0, 2]);
    expect(failure(() => tiling.pieceAt(0, 1))).toMatch(/Cell 0,1 is off the 4x4 board: rows run from 1 to 4/);
  });

  it('hides the pieces after a step', () => {
    expect([...tile({ size: 4 }).grid({ step: 2, window: '0,0,2,4' })]).toEqual([0, 2, 0, 0, 2, 2, 1, 0]);
  });
});

it.each([
  [{}, /^bad-input: Give a size/],
  [{ size: 0 }, /^bad-input: Bad size "0"/],
  [{ size: -4 }, /^bad-input: Bad size "-4"/],
  [{ size: 8.5 }, /^bad-input: Bad size "8.5"/],
  [{ size: '2x3x4' }, /^bad-input: Bad size/],
  [{ size: '2^128+1' }, /^past-limit: .*2\^128/],
  [{ size: '9^999999999999' }, /^past-limit/],
  [{ size: 2 ** 53 + 2 }, /^bad-input: .*bigint/],
  [{ size: 2 ** 64, hole: [0, 2 ** 60 + 5] }, /^bad-input: Bad hole .*bigint/],
  [{ size: 3, hole: '5,5' }, /^bad-input: Hole 5,5 is off .* write "2\^3"/],
  [{ size: { toString: null } }, /^bad-input: Bad size/],
  [{ size: 8, map: '..' }, /^bad-input: .*not both/],
  [{ size: 8, hole: '8,8' }, /^bad-input: Hole 8,8 is off .* set base to 1/],
  [{ size: 8, hole: '2' }, /^bad-input: Bad hole "2"/],
  [{ size: 8, hole: '\x1b[2J' }, /^bad-input: Bad hole "\\x1b/],
  [{ size: 8, order: 'tl,tl,bl,br' }, /^bad-input: .*recursive, queue, stack, columns/],
  [{ size: 8, order: 'constructor' }, /^bad-input: Bad order/],
  [{ size: 6, order: 'queue' }, /^bad-input: order applies only to 2\^k squares/],
  [{ size: 8, sise: 8 }, /^bad-input: Unknown option "sise". Use one of: size, hole/],
  [{ size: 'abc', lang: 'zh' }, /^bad-input: 尺寸（size）的值 "abc" 无效/],
  [undefined, /^bad-input/],
])('refuses %o', (options, message) => {
  expect(failure(() => tile(options))).toMatch(message);
});

it('refuses what does not exist or does not fit', () => {
  expect(failure(() => steps({ size: 6 }))).toMatch(/"steps" applies only/);
  expect(failure(() => tile({ size: 8 }).piece(22))).toMatch(/no piece "22"/);
  expect(failure(() => tile({ size: 8 }).grid({ into: new Int32Array(63) }))).toMatch(/needs 64 cells/);
  expect(failure(() => tile({ size: '2^16' }).grid())).toMatch(/^past-limit: .*window/);
  expect(failure(() => tile({ size: '2^17' }).grid({ window: '0,0,2,2' }))).toMatch(/^past-limit: .*Int32Array/);
});
