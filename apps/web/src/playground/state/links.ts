import { type ElementOptions, OPTION_NAMES, type OptionName } from '../../element/options';

/** The element's options as text. A URL's query holds exactly these. */
export type Settings = ElementOptions;

/** Servers refuse a much longer request, so a longer query goes in the fragment, which they never see. */
const LONGEST_QUERY = 6000;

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
