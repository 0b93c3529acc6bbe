import { type BOARD_OPTIONS, givenTwice, LIMITS, type Parsed, size } from '@tromino/core';

type Shape = Pick<Parsed<typeof BOARD_OPTIONS>, 'size' | 'map'>;

/** The options as the library takes them: the SIZE operand as `size`, and the `--map` file's text as `map`. */
export async function withBoard<Options extends Shape>(options: Options, operand?: string): Promise<Options & Shape> {
  if (operand !== undefined && options.size) throw givenTwice('size');
  const map =
    options.map === undefined ? undefined : await (await import('./input')).readText(options.map, LIMITS.inputBytes);
  return { ...options, size: operand === undefined ? options.size : size.read(operand, 'size'), map };
}
