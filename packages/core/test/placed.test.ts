import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allBut, faultIn } from '../../../test/support/validator';
import { formatPlaced, nameOptions, quote, TrominoError, text, tile, tilings } from '../src';
import { count } from '../src/count';
import { allTilings, plain, without } from './brute-force';

const orientations = fc.constantFrom('tl', 'tr', 'bl', 'br');

describe('placed', () => {
  it('is completed, counted and refused as brute force says', () => {
    const pieces = fc.array(fc.tuple(fc.nat(5), fc.nat(6), orientations), { minLength: 1, maxLength: 3 });
    const agrees = (triples) => {
      const options = { size: '6x7', placed: triples.join(';') };
      let total: bigint;
      try {
        total = count(options);
      } catch (error) {
        expect(error.message).toMatch(/off the 6x7 board|overlap at cell|given twice/);
        fc.pre(false);
      }
      expect(total).toBe(BigInt(allTilings(without(plain(6, 7), options.placed)).length));
      if (total === 0n)
        return void expect(() => tile(options)).toThrow(/placed pieces? cannot be tiled.* \d,\d,[tb][lr]\.$/);
      const tiling = tile(options);
      expect(faultIn(tiling.grid(), 6, 7, allBut())).toBeUndefined();
      for (const [index, [row, col, orientation]] of triples.entries()) {
        expect(tiling.pieceAt(row, col)).toMatchObject({ number: BigInt(index + 1), orientation, given: true });
      }
    };
    fc.assert(fc.property(pieces, agrees), { seed: 2, numRuns: 150 });
  });

  it.each(
    [
      '1,2,tr;4,1,bl',
      ' 1, 2, TR ; 4, 1, bl ; ',
      '1 2 tr\r\n4 1 bl',
      '（1，2，tr）；（4，1，bl）',
      ['1,2,tr', '4,1,bl'],
      [
        [1, 2, 'tr'],
        [4n, 1n, 'bl'],
      ],
    ].map((placed) => [placed]),
  )('reads %o', (placed) => {
    expect(formatPlaced(tile({ size: 9, placed }).board)).toBe('1,2,tr;4,1,bl');
  });

  it.each([
    [{ placed: '0,0,br' }, 'The placed piece 0,0,br is off the 8x8 board: it would cover cell -1,0.'],
    [{ placed: '0,0,tl', base: 1 }, 'rows and columns count from 1'],
    [{ placed: '2,2,tl;3,2,tl' }, 'The placed pieces 2,2,tl and 3,2,tl overlap at cell 3,2.'],
    [{ placed: '2,2,tl', hole: '2,3' }, 'The placed piece 2,2,tl covers the hole at 2,3.'],
    [{ placed: '2,2' }, 'Bad placed "2,2": use row,col,orientation'],
    [{ placed: '2,2,tl', order: 'queue' }, 'not to the 8x8 board with a hole at 0,0 and 1 placed piece'],
    [{ placed: '5,5,tl;0,1,tl', hole: '7,7' }, 'It can be tiled without the piece 0,1,tl.'],
    [{ placed: '0,1,tl;7,6,br', hole: '4,4' }, 'The first piece that goes wrong is 0,1,tl.'],
    [{ placed: '0,0,tl', size: 5, hole: '3,3' }, 'The 5x5 board with a hole at 3,3 cannot be tiled.'],
  ])('refuses %o', (options, message) => {
    expect(() => tile({ size: 8, ...options })).toThrow(message);
  });

  it('moves the default hole out from under a piece', () => {
    expect(tile({ size: 8, placed: '0,0,tl' }).board.holes).toEqual([[0n, 2n]]);
  });

  it('works on a board of any size', () => {
    const tiling = tile({ size: '2^40', placed: '2^39,2^39,br' });
    expect(tiling.piece(1).cells.at(-1)).toEqual([2n ** 39n, 2n ** 39n]);
    const neighbour = tiling.pieceAt(2n ** 39n + 1n, 2n ** 39n);
    expect(tiling.piece(neighbour.number)).toEqual(neighbour);
  });

  it('keeps the numbers of pieces from another tiling, and fills the gaps', () => {
    const pieces = [...tile({ size: 8, order: 'queue' }).pieces()].filter(({ number }) => number % 4n === 2n);
    const tiling = tile({ size: 8, hole: [0, 0], placed: pieces });
    expect(faultIn(tiling.grid(), 8, 8, allBut([0, 0]))).toBeUndefined();
    for (const { number, cells } of pieces) expect(tiling.piece(number).cells).toEqual(cells);
    for (const piece of tiling.pieces()) expect(tiling.pieceAt(...piece.cells[0])).toEqual(piece);
  });

  it('keeps numbers that are past the count of pieces', () => {
    const [first] = tile({ size: '2x6' }).pieces();
    const tiling = tile({ size: '2x6', placed: [{ ...first, number: 70n }] });
    expect(Array.from(tiling.pieces(), ({ number }) => Number(number))).toEqual([1, 2, 3, 70]);
    expect(tiling.piece(70).cells).toEqual(first.cells);
    expect(() => tiling.piece(4)).toThrow('There is no piece "4"');
  });
});

it('throws only its own errors, whatever the new options hold', () => {
  const typed = fc
    .array(fc.constantFrom(...'0129,; ^-（；'.split(''), 'tl', 'br', '2^400', '\n'))
    .map((parts) => parts.join(''));
  const pieceLike = fc.array(
    fc.record(
      { cells: fc.anything(), elbow: fc.anything(), orientation: orientations, number: fc.anything() },
      { requiredKeys: [] },
    ),
  );
  const name = fc.constantFrom('placed', 'seed', 'index', 'cells', 'map', 'distinct', 'limit');
  const survives = (option, value) => {
    const options = { ...(['map', 'cells'].includes(option) ? { map: 'xx./.xx' } : { size: 6 }), [option]: value };
    for (const call of [tile, count, (given) => tilings(given).next()]) {
      try {
        call(options);
      } catch (error) {
        expect(error).toBeInstanceOf(TrominoError);
      }
    }
  };
  const values = fc.oneof(typed, typed, pieceLike, fc.anything({ withBigInt: true, withSet: true, withMap: true }));
  fc.assert(fc.property(name, values, survives), { seed: 3, numRuns: 3000 });
});

describe('nameOptions', () => {
  const message = text('Set `base` to 1, or `lines`.', '请把 `base` 设为 1，或指定 `lines` 。');

  it('gives what is typed, after its noun in Chinese', () => {
    const named = nameOptions(message, (option) => `--${option}`);
    expect(named).toEqual(text('Set --base to 1, or --lines.', '请把起始编号（--base）设为 1，或指定 --lines 。'));
  });

  it("gives a control's label as it is", () => {
    expect(nameOptions(message, () => text('Count from', '起点')).zh).toBe('请把起点设为 1，或指定起点。');
  });

  it("leaves a user's own words alone", () => {
    const quoted = text(quote('`base`'), '');
    expect(nameOptions(quoted, () => '--flag').en).not.toContain('--flag');
  });
});
