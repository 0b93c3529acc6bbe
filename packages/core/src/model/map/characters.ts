/** What a character does in a drawn map. A symbol stands for one cell, open or closed; the rest is spacing. */
export const SYMBOL = 0;
export const SPACE = 1;
export const TAB = 2;
export const COMMA = 3;
export const SLASH = 4;
export const NEWLINE = 5;
export const IGNORED = 6;

/** From `SPACE` on, each with the forms that a Chinese keyboard gives. */
const SPACING = [' \u00a0\u3000', '\t', ',;，；、', '/／', '\r\n', '"“”\ufeff\u200b\ufe0f'];
export const ALL_SPACING = /* @__PURE__ */ SPACING.join('');
const KINDS = /* @__PURE__ */ kindTable();

function kindTable(): Uint8Array {
  const kinds = new Uint8Array(2 ** 16);
  for (const [index, group] of SPACING.entries()) for (const char of group) kinds[char.charCodeAt(0)] = SPACE + index;
  return kinds;
}

export const kindOf = (code: number): number => KINDS[code] ?? SYMBOL;

export const DOT = 46;
export const HASH = 35;
/** Chinese characters and emoji, which are as wide as two spaces, start here. */
export const FIRST_WIDE = 0x2e80;

/** Full-width forms stand for the plain symbol. */
export function plainSymbol(code: number): number {
  if (code < 0x3000) return code;
  if (code === 0x3002 || code === 0xff61) return DOT;
  return code > 0xff00 && code < 0xff5f ? code - 0xfee0 : code;
}

/** The symbols of a short text, in order. */
export const symbolsIn = (line: string): number[] =>
  Array.from(line, (char) => char.codePointAt(0) as number)
    .filter((code) => kindOf(code) === SYMBOL)
    .map(plainSymbol);
