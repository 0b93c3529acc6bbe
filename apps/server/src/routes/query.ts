import { givenTwice, type Limits, pastLimit, readOptions, text, unknownName } from '@tromino/core';
import { parametersOf, type Route } from './route';

export type Options = Readonly<Record<string, unknown>>;

export function readQuery(query: URLSearchParams, route: Route, limits: Limits): Options {
  const table = route.options;
  const given: Record<string, string | string[]> = {};
  query.forEach((value, name) => {
    if (!Object.hasOwn(table, name)) throw unknownName(text('option', '选项'), name, parametersOf(route));
    const earlier = given[name];
    if (table[name].kind === 'list') given[name] = earlier ? [...earlier, value] : [value];
    else if (earlier === undefined || earlier === value) given[name] = value;
    else throw givenTwice(name);
  });
  const options = readOptions(table, given);
  if (Number(options.timeout) > limits.seconds) {
    throw pastLimit(
      text(
        `This server allows a \`timeout\` of at most ${limits.seconds} s. The command-line tool has no such limit.`,
        `本服务器允许的 \`timeout\` 最多为 ${limits.seconds} 秒。命令行工具没有这个限制。`,
      ),
    );
  }
  return options;
}
