import { givenTwice, type Limits, type OptionTable, pastLimit, readOptions, text } from '@tromino/core';

export type Options = Readonly<Record<string, unknown>>;

export function readQuery(query: URLSearchParams, table: OptionTable, limits: Limits): Options {
  const given: Record<string, string | string[]> = Object.create(null);
  for (const name of new Set(query.keys())) {
    const values = query.getAll(name);
    const isList = table[name]?.kind === 'list';
    if (!isList && values.some((value) => value !== values[0])) throw givenTwice(name);
    given[name] = isList ? values : values[0];
  }
  const options = readOptions(table, given);
  if (Number(options.timeout) > limits.seconds) {
    throw pastLimit(
      text(
        `This server allows a timeout of at most ${limits.seconds} s. The command-line tool has no such limit.`,
        `本服务器允许的 timeout 最多为 ${limits.seconds} 秒。命令行工具没有这个限制。`,
      ),
    );
  }
  return options;
}
