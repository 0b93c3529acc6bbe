/* The names stand apart from their parsers, which a plain square does not load. */

// biome-ignore format: a list of words
export const OPTION_NAMES = [
  'size', 'hole', 'map', 'cells', 'base', 'lang', 'placed', 'order', 'seed', 'index', 'timeout',
  'window', 'step', 'level', 'color', 'labels', 'axes',
  'mode', 'speed', 'readonly', 'given', 'difficulty',
] as const;

export type OptionName = (typeof OPTION_NAMES)[number];
export type ElementOptions<Value = string> = { [Name in OptionName]?: Value };

export const isOption = (name: string): name is OptionName => OPTION_NAMES.includes(name as OptionName);

export const isFlag = (name: OptionName): boolean => name === 'labels' || name === 'axes' || name === 'readonly';
