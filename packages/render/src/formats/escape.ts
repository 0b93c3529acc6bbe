const SPECIAL = /[&<>"'\ufffe\uffff]|[^\P{Cc}\t\n]/u;
const EVERY_SPECIAL = new RegExp(SPECIAL, 'gu');

/** XML cannot hold most control characters even when they are escaped. */
const entityFor = (special: string): string => (`&<>"'`.includes(special) ? `&#${special.charCodeAt(0)};` : '\ufffd');

/** Makes text safe in XML or HTML content and in quoted attributes. Most text needs nothing, and testing is cheaper. */
export const escapeMarkup = (value: string): string =>
  SPECIAL.test(value) ? value.replace(EVERY_SPECIAL, entityFor) : value;
