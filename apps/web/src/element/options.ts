import {
  choice,
  DIFFICULTIES,
  flag,
  integer,
  MODE_NAMES,
  type Option,
  type Parsed,
  readOptions,
  TILE_OPTIONS,
  VIEW_OPTIONS,
} from '@tromino/core';
import type { ElementOptions, OptionName } from './option-names';

export type { ModeName } from '@tromino/core';
export * from './option-names';

export const ELEMENT_OPTIONS = {
  ...TILE_OPTIONS,
  ...VIEW_OPTIONS,
  mode: choice(MODE_NAMES),
  speed: integer(1, 60),
  readonly: flag,
  given: integer(0),
  difficulty: choice(DIFFICULTIES),
} satisfies Record<OptionName, Option<unknown>>;

export type Given = Parsed<typeof ELEMENT_OPTIONS>;

/** HTML lets `lang` name any language, so it is never at fault. */
export const parseOptions = (texts: ElementOptions): Given =>
  readOptions(ELEMENT_OPTIONS, { ...texts, lang: undefined });
