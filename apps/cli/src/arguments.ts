import { type ParseArgsConfig, parseArgs } from 'node:util';
import { badInput, givenTwice, type OptionTable, text, unknownName } from '@tromino/core';

export interface Arguments {
  /** As typed, for `readOptions`. */
  readonly given: Record<string, string | string[]>;
  readonly operands: string[];
}

export const SHORT_NAMES: Readonly<Record<string, string | undefined>> = { output: 'o', format: 'f', help: 'h' };

type Tokens = NonNullable<ReturnType<typeof parseArgs>['tokens']>;

/** Not strict, so that every complaint is ours, in the user's language. */
function tokensOf(words: readonly string[], table: OptionTable): Tokens {
  const options: ParseArgsConfig['options'] = {};
  for (const [name, { kind }] of Object.entries(table)) {
    const short = SHORT_NAMES[name];
    options[name] = { type: kind === 'flag' ? 'boolean' : 'string', ...(short && { short }) };
  }
  return parseArgs({ args: [...words], options, strict: false, tokens: true }).tokens;
}

/** Splits words into options and operands. A flag also takes `--no-name` and `--name=false`. */
export function splitArguments(words: readonly string[], table: OptionTable): Arguments {
  const given: Arguments['given'] = {};
  const operands: string[] = [];
  for (const token of tokensOf(words, table)) {
    if (token.kind === 'positional') operands.push(token.value);
    if (token.kind !== 'option') continue;
    const word = words[token.index];
    if (/^-\d/.test(word)) {
      // A negative number, which arrives as one short option for each character.
      if (operands.at(-1) !== word) operands.push(word);
      continue;
    }
    const bareName = token.name.replace(/^no-/, '');
    const isNegated = bareName !== token.name && table[bareName]?.kind === 'flag';
    const name = isNegated ? bareName : token.name;
    if (!Object.hasOwn(table, name)) {
      const known = Object.keys(table).map((each) => `--${each}`);
      throw unknownName(text('option', '选项'), token.rawName, known);
    }
    const { kind } = table[name];
    const value = isNegated ? 'false' : (token.value ?? (kind === 'flag' ? 'true' : undefined));
    const tookNextOption = !token.inlineValue && value?.startsWith('--');
    if (value === undefined || tookNextOption) {
      throw badInput(text(`${token.rawName} needs a value.`, `${token.rawName} 后面缺少值。`));
    }
    const contradicts = kind === 'value' && name in given && given[name] !== value;
    if (contradicts) throw givenTwice(`--${name}`);
    given[name] = kind === 'list' ? [...(given[name] ?? []), value] : value;
  }
  return { given, operands };
}
