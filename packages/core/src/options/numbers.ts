import { badInput, pastLimit } from '../model/errors';
import { type Cell, formatLength, isPowerOfTwo } from '../model/geometry';
import { type Text, text } from '../model/language';
import { LIMITS } from '../model/limits';
import { quote } from '../model/quote';
import { badValue, type Option, typed } from './option';

export type Whole = number | bigint | string;

/** No side, cell or piece number has more bits than this, so a longer number need not be computed to be refused. */
const MOST_BITS = 400;
const TOO_LARGE = 1n << BigInt(MOST_BITS);

/** Reads `17`, `2^40` or `2^40-1`. */
function wholeNumber(word: string): bigint | undefined {
  if (/^\d{1,15}$/.test(word)) return BigInt(word);
  const match = /^(\d+)(?:\^(\d+)([+-]\d+)?)?$/.exec(word);
  if (!match) return undefined;
  const [, root, power = '1', offset = '0'] = match;
  if (word.length > MOST_BITS || Math.log2(Math.max(2, Number(root))) * Number(power) > MOST_BITS) return TOO_LARGE;
  const value = BigInt(root) ** BigInt(power) + BigInt(offset);
  return value < 0n ? undefined : value;
}

/** Reads a string or an array as a list of whole numbers, whose length is one of `counts`. */
function wholeNumbers(value: unknown, name: string, separator: RegExp, counts: number[], allowed: Text): bigint[] {
  const words = Array.isArray(value) ? value : typeof value === 'string' ? splitWords(value, separator) : [value];
  const numbers = words.map((word) => {
    if (typeof word === 'bigint' && word >= 0n && word < TOO_LARGE) return word;
    if (typeof word !== 'number' || !Number.isInteger(word) || word < 0) return wholeNumber(typed(word));
    // `2 ** 64` is a side that was meant; as a cell it may be what `2 ** 64 - 1` was rounded to.
    if (Number.isSafeInteger(word) || (name === 'size' && isPowerOfTwo(BigInt(word)))) return BigInt(word);
    throw badInput(
      text(
        `Bad \`${name}\` ${quote(word)}: numbers past 2^53 lose digits, so pass a bigint or a string.`,
        `\`${name}\` 的值 ${quote(word)} 无效：超过 2^53 的 number 会丢失精度，请传入 bigint 或字符串。`,
      ),
    );
  });
  if (!counts.includes(numbers.length) || numbers.includes(undefined)) throw badValue(name, value, allowed);
  return numbers as bigint[];
}

const splitWords = (value: string, separator: RegExp): string[] =>
  (/^[\d,x]*$/.test(value) ? value : tidied(value)).split(separator);

const tidied = (value: string): string =>
  typed(value)
    .replace(/\s+/g, ' ')
    .replace(/^[([] ?(.*?) ?[)\]]$/, '$1')
    .replace(/ ?(\^|\*\*) ?/g, '^');

const COMMA = / ?[,、] ?| /;

export const natural: Option<bigint> = {
  kind: 'value',
  read: (value, name) => wholeNumbers(value, name, COMMA, [1], text('a whole number from 0 up', '非负整数'))[0],
};

/** For a seed or an index, where every digit matters and there may be any number of them. */
export const exactWhole = (least: 0n | 1n): Option<bigint> => ({
  kind: 'value',
  read(value, name) {
    const allowed = least ? text('a whole number from 1 up', '正整数') : text('a whole number from 0 up', '非负整数');
    const isInFull = typeof value !== 'number' && /^\d+$/.test(typed(value));
    const number = isInFull ? BigInt(typed(value)) : wholeNumbers(value, name, COMMA, [1], allowed)[0];
    if (number < least) throw badValue(name, value, allowed);
    if (isInFull || number < TOO_LARGE) return number;
    throw badValue(name, value, text('all the digits of a number this large', '完整写出的数字，这么大的数不能写成幂'));
  },
});

export const size: Option<readonly [rows: bigint, cols: bigint]> = {
  kind: 'value',
  read(value, name) {
    const allowed = text('a whole number from 1 up, such as 8, 2^40 or 5x8', '正整数，例如 8、2^40 或 5x8');
    const [rows, cols = rows] = wholeNumbers(value, name, / ?[x×*] ?/, [1, 2], allowed);
    if (rows === 0n || cols === 0n) throw badValue(name, value, allowed);
    if (rows > LIMITS.side || cols > LIMITS.side) {
      const limit = formatLength(LIMITS.side);
      throw pastLimit(
        text(
          `Size ${quote(value)} is past the limit: a side can be at most ${limit}.`,
          `尺寸 ${quote(value)} 超出上限：边长最大为 ${limit}。`,
        ),
      );
    }
    return [rows, cols];
  },
};

export const cell: Option<Cell> = {
  kind: 'value',
  read(value, name) {
    const allowed = text('row,col in whole numbers, such as 2,5', '“行,列”两个非负整数，例如 2,5');
    const [row, col] = wholeNumbers(value, name, COMMA, [2], allowed);
    return [row, col];
  },
};

/** One cell or several: `2,5;3,1`, `[2, 5]`, `['2,5', '3,1']` or `[[2, 5], [3, 1]]`. */
export const cells: Option<readonly Cell[]> = {
  kind: 'list',
  read(value, name) {
    const isLoneNumber = (part: unknown): boolean => !Array.isArray(part) && !/[,;、\s]/.test(typed(part));
    const list = Array.isArray(value) && !(value.length > 0 && value.every(isLoneNumber)) ? value : [value];
    const found: Cell[] = [];
    for (const entry of list) {
      const parts = typeof entry === 'string' ? entry.split(/[;；]/).filter((part) => part.trim()) : [entry];
      for (const part of parts) found.push(cell.read(part, name));
    }
    return found;
  },
};

export const rectangle: Option<readonly [row: bigint, col: bigint, rows: bigint, cols: bigint]> = {
  kind: 'value',
  read(value, name) {
    const allowed = text(
      'row,col,rows,cols with at least one row and column, such as 0,0,16,16',
      '“行,列,行数,列数”，行数和列数至少为 1，例如 0,0,16,16',
    );
    const [row, col, rows, cols] = wholeNumbers(value, name, COMMA, [4], allowed);
    if (rows === 0n || cols === 0n) throw badValue(name, value, allowed);
    return [row, col, rows, cols];
  },
};
