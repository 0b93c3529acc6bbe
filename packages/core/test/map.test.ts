import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatMap, LIMITS, parseMap, TrominoError } from '../src';

const read = (drawing, limits = LIMITS) => formatMap(parseMap(drawing, limits), '/');
const ROWS = ['#...', '..#.', '....', '..##'];
const spaced = (gap) => ROWS.map((row) => [...row].join(gap));

describe('maps as people save them', () => {
  test.each([
    ['LF', `${ROWS.join('\n')}\n`],
    ['CRLF with a byte-order mark', `\ufeff${ROWS.join('\r\n')}\r\n`],
    ['CR', ROWS.join('\r')],
    ['double spacing', ROWS.join('\r\r\n')],
    ['blank lines round it', `\n \n${ROWS.join('\n')}\n\n\t\n`],
    ['trailing spaces', ROWS.join('  \n')],
    ['indentation', ROWS.map((row) => `\t  ${row}`).join('\n')],
    ['short rows', '#...\n..#.\n....\n..'],
    ['slashes', ROWS.join('/')],
    ['spaced slashes', ROWS.join(' / ')],
    ['a slash at the end of each line', `${ROWS.join('/\n')}/`],
    ...[' ', '  ', '\t', ',', ', ', ';', '，', '\u3000'].map((gap) => [`gaps of "${gap}"`, spaced(gap).join('\n')]),
    ['quoted cells', `"${spaced('","').join('"\r\n"')}"`],
    ['quoted rows', `"${ROWS.join('"\n"')}"`],
    ['a padded spreadsheet', 'Plan,,,,\n,,,,\n,#,.,.,.\n,.,.,#,.\n,.,.,.,.\n,.,.,,\n,,,,\n'],
    ['full-width forms', '＃。。。\n．．＃．／。。。。\n。。＃＃'],
    ...['My garden', '# Map no. 3', '我的地图', 'Made 2/1/2026\nby me', '4 4', 'A\n', 'No.1\n'].map((title) => [
      `the title "${title}"`,
      `${title}\n${ROWS.join('\n')}`,
    ]),
  ])('%s', (_, drawing) => expect(read(drawing)).toBe(ROWS.join('/')));
});

describe('doubtful maps are refused, with the place', () => {
  test.each([
    ['...\r\n.x.', 'Line 2, column 2 of the map: unknown character "x"'],
    ['Title\n\n...\n..😀', 'Line 4, column 3 of the map: unknown character "😀" (U+1F600)'],
    ['\ufeff..o.\n....', 'Line 1, column 3 of the map: unknown character "o"'],
    ['XXXX\n....', 'Line 1, column 1 of the map: unknown character "X"'],
    ['xo.x\n....', 'Line 1, column 1 of the map: unknown character "x"'],
    ['0110\n1001', 'Line 1, column 1 of the map: unknown character "0"'],
    ['.../.?.', 'Line 1, column 6 of the map: unknown character "?"'],
    ['...\n...\nThe end', 'Line 3, column 1 of the map: unknown character "T"'],
    ['.,.,.\n.,,.', 'Line 2, column 4 of the map: there is an empty cell'],
    ['.\t\t.\n.\t\t.', 'Line 1, column 4 of the map: there is an empty cell'],
    ['.,.\n,.', 'Line 2, column 2 of the map: there is an empty cell'],
    ['...\n. .\n...', 'Line 2, column 3 of the map: the spacing'],
    ['. . .\n.   .', 'Line 2, column 5 of the map: the spacing'],
    [' ..\n....', 'Line 2, column 1 of the map: this row is indented differently'],
    ['...\n...\n\n...', 'Line 4, column 1 of the map: there is a blank line'],
    ['...\n\n...\n...', 'Line 3, column 1 of the map: there is a blank line'],
    ['', 'The map is empty'],
    [' \n,,\n', 'The map is empty'],
    ['##\n##', 'The map is empty'],
  ])('%j', (drawing, message) => {
    expect(() => read(drawing)).toThrow(expect.objectContaining({ code: 'bad-input' }));
    expect(() => read(drawing)).toThrow(message);
  });
});

test('the limit counts rows times columns', () => {
  const limits = { ...LIMITS, mapCells: 12 };
  expect(read('..../././', limits)).toBe('..../.###/.###');
  for (const drawing of ['..../././.', '.'.repeat(13), '././././....']) {
    expect(() => read(drawing, limits)).toThrow(expect.objectContaining({ code: 'past-limit' }));
  }
});

test('formatMap is the inverse of parseMap', () => {
  const shapes = fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 })).chain(([rows, cols]) =>
    fc.record({
      rows: fc.constant(BigInt(rows)),
      cols: fc.constant(BigInt(cols)),
      mask: fc
        .uint8Array({ max: 1, minLength: rows * cols, maxLength: rows * cols })
        .filter((mask) => mask.includes(1)),
    }),
  );
  fc.assert(
    fc.property(shapes, fc.constantFrom('\n', '/'), (shape, rowEnd) => {
      expect(parseMap(formatMap(shape, rowEnd), LIMITS)).toEqual(shape);
    }),
    { seed: 1 },
  );
});

test('junk is refused, or read with every cell kept', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'....##  ,\t\n\r/"') }), (junk) => {
      let shape: string;
      try {
        shape = read(junk);
      } catch (error) {
        return error instanceof TrominoError;
      }
      return shape.split('.').length === junk.split('.').length;
    }),
    { seed: 1, numRuns: 2000 },
  );
});
