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

describe("other programs' maps", () => {
  const RING = '#..#/.##./....';
  test.each([
    ['hashes and spaces', ' ##\n#  #\n####\n'],
    ['letters, with a title', 'Shape no. 7\n\n XX \r\nX  X\r\nXXXX'],
    ['dots and spaces', ' ..\n.  .\n....'],
    ['the size above it', '3 4\n xx\nx  x\nxxxx'],
    ['spaced symbols', '  o o\no     o\no o o o'],
    ['indented by a tab', '\t ##\n\t#  #\n\t####'],
    ['a spreadsheet', ',1,1,\n1,,,1\n1,1,1,1'],
    ['a pasted spreadsheet', '\tx\tx\t\nx\t\t\tx\nx\tx\tx\tx'],
    ['wide symbols and wide spaces', '\u3000口口\n口\u3000\u3000口\n口口口口'],
    ['slashes', ' XX/X  X/XXXX'],
    ['letters and dots', '.xx.\nx..x\nxxxx', 'x'],
    ['ones and zeros', 'My map\n0 1 1 0\n1 0 0 1\n1 1 1 1', '1'],
    ['hashes as cells', '.##.\n#..#\n####', '#'],
    ['several letters', '-AB-\nA  B\nCCCC', 'ABC'],
    ['emoji', '⬜️🟩🟩⬜️\n🟩⬜️⬜️🟩\n🟩🟩🟩🟩', '🟩'],
    ['spaces as cells', '#  #\n ## \n    ', ' '],
  ])('%s', (_, drawing, cells) => expect(formatMap(parseMap(drawing, LIMITS, cells), '/')).toBe(RING));

  test('keeps top rows that have few cells, or none', () => {
    expect(formatMap(parseMap('ooo\noox\nxxx', LIMITS, 'x'), '/')).toBe('###/##./...');
  });

  test.each(['###\n###', 'XXX / XXX'])('reads %j as all cells', (drawing) => expect(read(drawing)).toBe('.../...'));

  test('names the symbols when the cells are not among them', () => {
    expect(() => parseMap('X.\nXX', LIMITS, 'x')).toThrow('no "x" to cover: it is drawn with "X" and "."');
  });
});

describe('doubtful maps are refused, with the place', () => {
  test.each([
    ['...\r\n.x.', 'Line 2, column 2 of the map: "x" could be a cell to cover or one to leave out'],
    ['Title\n\n...\n..😀', 'Line 4, column 3 of the map: "😀" (U+1F600) could be'],
    ['\ufeff..o.\n....', 'Line 1, column 3 of the map: "o"'],
    ['XXXX\n....', 'Line 1, column 1 of the map: "X"'],
    ['xo.x\n....', 'Line 1, column 1 of the map: "x"'],
    ['xxxx\nx.xx\nxxxx', 'drawn with "x" and ".". Give the characters to cover with'],
    ['0 1 1\n1 1 1', 'drawn with "0" and "1"'],
    ['AABB\nACBD\nEEEE', 'Line 1, column 1 of the map: "A"'],
    ['.../.?.', 'Line 1, column 6 of the map: "?"'],
    ['...\n...\nThe end', 'Line 3, column 1 of the map: "T"'],
    ['.,#,.\n.,,.', 'Line 2, column 4 of the map: there is an empty cell'],
    ['.\t\t#\n.\t\t.', 'Line 1, column 4 of the map: there is an empty cell'],
    ['.,#\n,.', 'Line 2, column 2 of the map: there is an empty cell'],
    ['..#\n. .\n...', 'Line 2, column 3 of the map: the spacing'],
    ['. # .\n.   .', 'Line 2, column 5 of the map: the spacing'],
    [' ..\n..#.', 'Line 1, column 2 of the map: this row is indented differently'],
    ['\tXX\nXXXXXX', 'Line 1, column 2 of the map: this row is indented differently'],
    ['XXXX\nX\tX', 'Line 2, column 3 of the map: the spacing'],
    ['口口口\n口  口', 'Line 2, column 4 of the map: the spacing'],
    ['...\n...\n\n...', 'Line 4, column 1 of the map: there is a blank line'],
    ['...\n\n...\n...', 'Line 3, column 1 of the map: there is a blank line'],
    ['', 'The map is empty'],
    [' \n,,\n', 'The map is empty'],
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
      return shape.split('.').length === junk.split(junk.includes('.') ? '.' : '#').length;
    }),
    { seed: 1, numRuns: 2000 },
  );
});
