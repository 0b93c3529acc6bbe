import { type Board, type Color, isPowerOfTwo, orderNamed, rootOf, SquareLayout, wholeOf } from '@tromino/core';
import type { ElementOptions } from '../option-names';
import type { State } from './state';

/*
 * The commonest board is a 2^k square to look at, with a few options in their usual spelling. It is shown without
 * fetching the parsers, their messages or any solver. Anything else, every mistake included, is left to `Model`.
 */

const USUAL_SPELLINGS = new Map([
  ['size', /^([1-9]\d{0,14}|2\^(1[01]|\d)?\d)$/],
  ['hole', /^\d{1,38},\d{1,38}$/],
  ['base', /^[01]$/],
  ['order', /^(recursive|queue|stack)$/],
  ['color', /^(orientation|level|contrast|mono)$/],
  ['labels', /^(|true|false)$/],
  ['readonly', /^(|true)$/],
  ['mode', /^view$/],
  ['lang', /^(en|zh)(-\w+)?$/],
]);

export const isUsual = ([name, value]: [string, string]): boolean => Boolean(USUAL_SPELLINGS.get(name)?.test(value));

export function plainState(texts: ElementOptions): State | undefined {
  const { size, hole, order = 'recursive', color, labels, readonly } = texts;
  if (!size || !Object.entries(texts).every(isUsual)) return undefined;
  const side = size.startsWith('2^') ? 1n << BigInt(size.slice(2)) : BigInt(size);
  const base = texts.base === '1' ? 1 : 0;
  const [row, col] = hole?.split(',').map((part) => BigInt(part) - BigInt(base)) ?? [0n, 0n];
  if (!isPowerOfTwo(side) || [row, col].some((place) => place < 0n || place >= side)) return undefined;
  const board: Board = { rows: side, cols: side, holes: [[row, col]], base, lang: 'en' };
  return {
    board,
    layout: new SquareLayout(rootOf(board), orderNamed(order)),
    window: wholeOf(board),
    options: {
      color: color as Color | undefined,
      labels: labels === undefined ? undefined : labels !== 'false',
      readonly: readonly !== undefined,
    },
  };
}
