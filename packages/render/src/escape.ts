/** Makes text safe in XML or HTML content and in quoted attributes. XML cannot hold most controls even escaped. */
export const escapeMarkup = (value: string): string =>
  value
    .replace(/[&<>"']/g, (special) => `&#${special.charCodeAt(0)};`)
    .replace(/[^\P{Cc}\t\n]|[\ufffe\uffff]/gu, '\ufffd');
