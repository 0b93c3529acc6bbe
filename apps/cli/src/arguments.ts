import { parseArgs } from 'node:util';
import { badInput, givenTwice, type OptionTable, text, unknownName } from '@tromino/core';

export interface Arguments {
  /** As typed, for `readOptions`. */
  readonly given: Record<string, string | string[]>;
  readonly operands: string[];
}

const SHORT: Readonly<Record<string, string>> = { output: 'o', format: 'f', help: 'h' };

/** Splits words into options and operands. A flag also takes `--no-name` and `--name=false`. */
export function splitArguments(words: readonly string[], table: OptionTable): Arguments {
  const options = Object.fromEntries(
    Object.entries(table).map(([name, { kind }]) => [
      name,
      {
        type: kind === 'flag' ? ('boolean' as const) : ('string' as const),
        ...(SHORT[name] && { short: SHORT[name] }),
      },
    ]),
  );
  const given: Arguments['given'] = {};
  const operands: string[] = [];
  // Not strict, so that every complaint is ours, in the user's language.
  for (const token of parseArgs({ args: [...words], options, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') operands.push(token.value);
    if (token.kind !== 'option') continue;
    const word = words[token.index];
    if (/^-\d/.test(word)) {
      // A negative number, which arrives as one short option for each character.
      if (operands.at(-1) !== word) operands.push(word);
      continue;
    }
    const isNegated = token.name.startsWith('no-') && table[token.name.slice(3)]?.kind === 'flag';
    const name = isNegated ? token.name.slice(3) : token.name;
    if (!Object.hasOwn(table, name)) {
      throw unknownName(
        text('option', '选项'),
        token.rawName,
        Object.keys(table).map((known) => `--${known}`),
      );
    }
    const { kind } = table[name];
    const value = isNegated ? 'false' : (token.value ?? (kind === 'flag' ? 'true' : undefined));
    if (value === undefined || (!token.inlineValue && value.startsWith('--'))) {
      throw badInput(text(`${token.rawName} needs a value.`, `${token.rawName} 后面缺少值。`));
    }
    if (kind === 'value' && name in given && given[name] !== value) throw givenTwice(`--${name}`);
    given[name] = kind === 'list' ? [...(given[name] ?? []), value] : value;
  }
  return { given, operands };
}
