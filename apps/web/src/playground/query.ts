import { givenTwice, type Lang, langOption, type Text, TrominoError, text, unknownName } from '@tromino/core';
import { ELEMENT_OPTIONS, type ElementOptions, isFlag, OPTION_NAMES, type OptionName } from '../element/options';

/** The element's options as text. A URL's query holds exactly these. */
export type Settings = ElementOptions;

type Address = Pick<URL, 'search' | 'hash'>;

export interface Query {
  readonly settings: Settings;
  /** Why each parameter that was left out could not be used. */
  readonly problems: readonly Text[];
}

/** Added to shared links by chat programs and mailing lists, not by people. */
const TRACKER = /^(utm_\w+|fbclid|gclid|spm|from|isappinstalled)$/;

/** Servers refuse a much longer request, so a longer query goes in the fragment, which they never see. */
const LONGEST_QUERY = 6000;

function queryIn({ search, hash }: Address): string {
  if (hash.startsWith('#?')) return hash.slice(1);
  // In a map typed by hand, the first # starts the fragment.
  return /[?&]map=[^&]*$/.test(search) && /^#[.#/]*(&|$)/.test(hash) ? search + hash : search;
}

export function readQuery(address: Address): Query {
  const query = new URLSearchParams(queryIn(address));
  const settings: Settings = {};
  const problems: Text[] = [];
  for (const name of new Set(query.keys())) {
    if (!isOption(name)) {
      if (!TRACKER.test(name)) problems.push(unknownName(text('parameter', '参数'), name, OPTION_NAMES).text);
      continue;
    }
    const values = query.getAll(name);
    const value = name === 'hole' ? values.join(';') : values[0];
    if (!value && !isFlag(name)) continue;
    const parsed = attempt(() => ELEMENT_OPTIONS[name].read(value, name));
    if (name !== 'hole' && new Set(values).size > 1) problems.push(givenTwice(name).text);
    else if (parsed instanceof TrominoError) problems.push(parsed.text);
    else settings[name] = value;
  }
  return { settings, problems };
}

const isOption = (name: string): name is OptionName => Object.hasOwn(ELEMENT_OPTIONS, name);

/** The result of some work, or the `TrominoError` that it threw. */
export function attempt<Result>(work: () => Result): Result | TrominoError {
  try {
    return work();
  } catch (error) {
    if (error instanceof TrominoError) return error;
    throw error;
  }
}

/** Always in the same order, so that the same board has the same URL. */
export const entriesOf = (settings: Settings): [OptionName, string][] =>
  OPTION_NAMES.flatMap((name) => (settings[name] === undefined ? [] : [[name, settings[name]]]));

/** Punctuation that a query may hold stays as it is, so that people can read the URL. */
export const queryOf = (entries: readonly (readonly [name: string, value: string])[]): string =>
  entries
    .map(([name, value]) => `${name}=${encodeURIComponent(value || 'true')}`)
    .join('&')
    .replace(/%(2C|2F|3B)/g, decodeURIComponent);

export const fitsARequest = (query: string): boolean => query.length <= LONGEST_QUERY;

/** The URL of a page that shows these settings. */
export function linkTo(page: string, settings: Settings): string {
  const query = queryOf(entriesOf(settings));
  return new URL(page + (fitsARequest(query) ? '?' : '?#?') + query, location.href).href;
}

export const langOf = ({ lang }: Settings, fallback: Lang): Lang => (lang ? langOption.read(lang, 'lang') : fallback);

export const LANGUAGE_TAGS: Text = text('en', 'zh-CN');

/** A query that names no board gets the textbook's. */
export const withBoard = (settings: Settings): Settings =>
  settings.size || settings.map ? settings : { size: '8', ...settings };

/** Gives an element these options and no others. */
export function applyTo(element: Element, settings: Settings): void {
  for (const name of OPTION_NAMES) {
    const value = settings[name];
    if (value === undefined) element.removeAttribute(name);
    else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
  }
}
