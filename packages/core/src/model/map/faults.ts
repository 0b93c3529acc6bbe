import { badInput, pastLimit, type TrominoError } from '../errors';
import { formatLength } from '../geometry';
import { type Text, text } from '../language';
import type { Limits } from '../limits';
import { quote } from '../quote';
import { DOT, HASH } from './characters';

export const BLANK_ROW = /* @__PURE__ */ text(
  'there is a blank line inside the map, before this row. Delete it, or write "#" on it for a row with nothing to cover.',
  '这一行之前有空行夹在地图中间。请删去空行；若那一行没有要覆盖的格子，请在其中写“#”。',
);
export const EMPTY_CELL = /* @__PURE__ */ text(
  'there is an empty cell before this one. Write "." in it to have it covered, or "#" to leave it out.',
  '这一格之前有空白的单元格。需要覆盖请填“.”，不需要请填“#”。',
);
export const INDENT = /* @__PURE__ */ text(
  'this row is indented differently from the others. Indent all rows alike, and write "#" for each cell to leave out.',
  '这一行的缩进与其他行不同。请让各行缩进一致，并用“#”表示不需要覆盖的格子。',
);
export const GAP = /* @__PURE__ */ text(
  'the spacing before this cell differs from that of other cells. Space all cells alike, and write "#" for each cell to leave out.',
  '这一格之前的间隔与其他格子不同。请让格子间隔一致，并用“#”表示不需要覆盖的格子。',
);

/** Lines and columns count from 1, as in an editor. */
export function faultAt(drawing: string, at: number, fault: Text): TrominoError {
  let line = 1;
  let column = 1;
  for (let before = 0; before < at; before++) {
    if (drawing[before] === '\n' || drawing[before] === '\r') {
      if (!drawing.startsWith('\r\n', before)) line++;
      column = 1;
    } else if (drawing[before] !== '\ufeff') column++;
  }
  return badInput(
    text(`Line ${line}, column ${column} of the map: ${fault.en}`, `地图第 ${line} 行第 ${column} 列：${fault.zh}`),
  );
}

/** A symbol that may be invisible or look like another comes with its code. */
function shown(symbol: number): string {
  const char = String.fromCodePoint(symbol);
  return /[!-~]/.test(char) ? quote(char) : `${quote(char)} (U+${symbol.toString(16).toUpperCase().padStart(4, '0')})`;
}

function listed(symbols: ReadonlyMap<number, number>): Text {
  const names = [...symbols.keys()].map(shown);
  return text(names.join(names.length === 2 ? ' and ' : ', '), names.join('、'));
}

/** For several symbols, not all of them `.` and `#`. It points at the likeliest typo, in case that is the cause. */
export function unclearSymbols(drawing: string, symbols: ReadonlyMap<number, number>): TrominoError {
  const [stranger, at] = [...symbols].find(([symbol]) => symbol !== DOT && symbol !== HASH) as [number, number];
  const { en, zh } = listed(symbols);
  return faultAt(
    drawing,
    at,
    text(
      `${shown(stranger)} could be a cell to cover or one to leave out, as the map is drawn with ${en}. Give the characters to cover with \`cells\`, or write "." for a cell to cover and "#" for one to leave out.`,
      `地图中用到了 ${zh}，无法判断 ${shown(stranger)} 是否需要覆盖。请用 \`cells\` 指明哪些字符要覆盖，或改用“.”表示要覆盖的格子、“#”表示不覆盖的格子。`,
    ),
  );
}

export const emptyMap = (): TrominoError =>
  badInput(text('The map is empty: write "." for each cell to cover.', '地图是空的：请用“.”表示每个要覆盖的格子。'));

export function noneOfCells(cells: string, symbols: ReadonlyMap<number, number>): TrominoError {
  const { en, zh } = listed(symbols);
  return badInput(
    text(
      `The map has no ${quote(cells)} to cover: it is drawn with ${en}. Give one of those with \`cells\`.`,
      `地图中没有 ${quote(cells)}，只用到了 ${zh}。请用 \`cells\` 指定其中要覆盖的字符。`,
    ),
  );
}

export function tooLarge({ mapCells }: Limits): TrominoError {
  const limit = formatLength(mapCells);
  return pastLimit(
    text(
      `The map is past the limit of ${limit} cells, rows times columns. Split it, or give a rectangle as a size with holes.`,
      `地图超出 ${limit} 格（行数乘列数）的上限。请把它拆开；若是矩形，可改用尺寸加缺口来描述。`,
    ),
  );
}
