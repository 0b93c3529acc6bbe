import { badInput, type TrominoError } from '../model/errors';
import { type Text, text } from '../model/language';
import { quote, stringOf } from '../model/quote';

/**
 * Reads one option from a flag, a query parameter, an attribute or a library call.
 * `read` accepts its own result, so parsed options can be passed on to the library.
 */
export interface Option<T> {
  /** A `flag` needs no value, and a `list` may be repeated. */
  readonly kind: 'flag' | 'value' | 'list';
  readonly choices?: readonly string[];
  read(value: unknown, name: string): T;
}

export type OptionTable = Readonly<Record<string, Option<unknown>>>;
export type Parsed<Table extends OptionTable> = { [Name in keyof Table]?: ReturnType<Table[Name]['read']> };

export function readOptions<Table extends OptionTable>(table: Table, input: object): Parsed<Table> {
  if (typeof input !== 'object' || input === null) {
    throw badValue('options', input, text('an object such as { size: 8 }', '对象，例如 { size: 8 }'));
  }
  const parsed: Record<string, unknown> = {};
  for (const name of Object.keys(input)) {
    const value = input[name as keyof object];
    if (!Object.hasOwn(table, name)) throw unknownName(text('option', '选项'), name, Object.keys(table));
    if (value !== undefined && value !== null) parsed[name] = table[name].read(value, name);
  }
  return parsed as Parsed<Table>;
}

/** The entries of `options` that `table` names. */
export function pick<Options extends object, Table extends object>(
  options: Options,
  table: Table,
): Pick<Options, keyof Options & keyof Table> {
  const picked: Partial<Options> = {};
  for (const name in options) if (Object.hasOwn(table, name)) picked[name] = options[name];
  return picked as Options;
}

export const unknownName = (what: Text, name: string, known: readonly string[]): TrominoError =>
  badInput(
    text(
      `Unknown ${what.en} ${quote(name)}. Use one of: ${known.join(', ')}.`,
      `未知的${what.zh} ${quote(name)}。可用的有：${known.join('、')}。`,
    ),
  );

export const badValue = (name: string, value: unknown, allowed: Text): TrominoError =>
  badInput(
    text(
      `Bad \`${name}\` ${quote(value)}: use ${allowed.en}.`,
      `\`${name}\` 的值 ${quote(value)} 无效：应为${allowed.zh}。`,
    ),
  );

/** A value as typed, with full-width digits and punctuation folded to ASCII. Superscripts become powers first. */
export function typed(value: unknown): string {
  const given = stringOf(value);
  const folded = /^[ -~]*$/.test(given) ? given : given.replace(/[⁰¹²³⁴-⁹]+/g, '^$&').normalize('NFKC');
  return folded.trim().toLowerCase();
}

export function choice<const Choice extends string>(choices: readonly Choice[]): Option<Choice> {
  return {
    kind: 'value',
    choices,
    read(value, name) {
      const found = choices.find((known) => known === typed(value));
      if (found !== undefined) return found;
      throw badValue(name, value, text(`one of ${choices.join(', ')}`, `以下之一：${choices.join('、')}`));
    },
  };
}

export const flag: Option<boolean> = {
  kind: 'flag',
  read(value, name) {
    const word = typed(value);
    if (['', 'true', '1', 'on', 'yes', name].includes(word)) return true;
    if (['false', '0', 'off', 'no'].includes(word)) return false;
    throw badValue(name, value, text('true or false', ' true 或 false'));
  },
};

export const string: Option<string> = {
  kind: 'value',
  read(value, name) {
    if (typeof value === 'string') return value;
    throw badValue(name, value, text('a string', '字符串'));
  },
};

export function integer(least: number, most: number = Number.MAX_SAFE_INTEGER): Option<number> {
  return {
    kind: 'value',
    read(value, name) {
      const number = /^\d+$/.test(typed(value)) ? Number(typed(value)) : Number.NaN;
      if (number >= least && number <= most) return number;
      const range =
        most === Number.MAX_SAFE_INTEGER
          ? text(`a whole number from ${least} up`, `不小于 ${least} 的整数`)
          : text(`a whole number from ${least} to ${most}`, ` ${least} 到 ${most} 的整数`);
      throw badValue(name, value, range);
    },
  };
}

export const seconds: Option<number> = {
  kind: 'value',
  read(value, name) {
    const number = typeof value === 'number' ? value : Number(typed(value).replace(/\s*s$/, ''));
    if (number > 0) return number;
    throw badValue(name, value, text('a number of seconds above 0', '大于 0 的秒数'));
  },
};

export const givenTwice = (name: string): TrominoError =>
  badInput(text(`${quote(name)} is given twice: keep one.`, `${quote(name)} 重复指定，请只保留一个。`));
