import { type BOARD_OPTIONS, badInput, givenTwice, LIMITS, type Parsed, quote, size, text } from '@tromino/core';

type Shape = Pick<Parsed<typeof BOARD_OPTIONS>, 'size' | 'map'>;

/** The options as the library takes them: the SIZE operand as `size`, and the `--map` file's text as `map`. */
export async function withBoard<Options extends Shape>(options: Options, operand?: string): Promise<Options & Shape> {
  if (operand !== undefined && options.size) throw givenTwice('size');
  if (operand !== undefined && /\.[a-z]+$/i.test(operand)) {
    throw badInput(
      text(
        `${quote(operand)} is not a size. To read a map, put --map before it.`,
        `${quote(operand)} 不是尺寸。要读取地图，请在它前面加上 --map。`,
      ),
    );
  }
  const map =
    options.map === undefined ? undefined : await (await import('./input')).readText(options.map, LIMITS.inputBytes);
  return { ...options, size: operand === undefined ? options.size : size.read(operand, 'size'), map };
}
