import { choice, flag, integer, MODE_NAMES, type Parsed, readOptions, TILE_OPTIONS, VIEW_OPTIONS } from '@tromino/core';

export type { ModeName } from '@tromino/core';

export const ELEMENT_OPTIONS = {
  ...TILE_OPTIONS,
  ...VIEW_OPTIONS,
  mode: choice(MODE_NAMES),
  speed: integer(1, 60),
  readonly: flag,
};

export type OptionName = keyof typeof ELEMENT_OPTIONS;
export type ElementOptions<Value = string> = { [Name in OptionName]?: Value };
export type Given = Parsed<typeof ELEMENT_OPTIONS>;

export const OPTION_NAMES = Object.keys(ELEMENT_OPTIONS) as OptionName[];

export const isFlag = (name: OptionName): boolean => ELEMENT_OPTIONS[name].kind === 'flag';

/** A property's value as an attribute: `[5, 8]` is `5x8` for a size, and `[[2, 5], [3, 1]]` is `2,5;3,1`. */
export function attributeText(name: OptionName, value: unknown): string {
  if (!Array.isArray(value)) return value === true ? '' : String(value);
  return value.join(name === 'size' ? 'x' : value.some((part) => /[,\s，]/.test(String(part))) ? ';' : ',');
}

/** The options that are set. Frameworks write an empty attribute for a missing value, so that counts as unset. */
export function optionsOf(element: Element): ElementOptions {
  const entries = OPTION_NAMES.map((name) => [name, element.getAttribute(name)] as const);
  return Object.fromEntries(entries.filter(([name, value]) => value || (value === '' && isFlag(name))));
}

/** Parses the attributes. A plain word that HTML does not know either is taken for a misspelt option. */
export function readAttributes(element: Element): Given {
  const words = element.getAttributeNames().filter((name) => /^(?!on|item)[a-z]+$/.test(name));
  const strange = words.filter((name) => !(name in ELEMENT_OPTIONS || isHtmlAttribute(name)));
  return readOptions(ELEMENT_OPTIONS, {
    ...Object.fromEntries(strange.map((name) => [name, ''])),
    ...optionsOf(element),
  });
}

function isHtmlAttribute(name: string): boolean {
  const known = [HTMLElement, Element].flatMap(({ prototype }) => Object.keys(prototype));
  return ['class', 'is', 'exportparts', 'name', 'key', 'ref', ...known].some((word) => word.toLowerCase() === name);
}
