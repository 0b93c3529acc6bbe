export const LANGUAGES = ['en', 'zh'] as const;
export type Lang = (typeof LANGUAGES)[number];

/** One message in every language. It is plain data, so it crosses to and from workers. */
export type Text = Readonly<Record<Lang, string>>;

export const text = (en: string, zh: string): Text => ({ en, zh });

/** Joins sentences; Chinese puts no space between them. */
export function sentences(...parts: readonly (Text | false | undefined)[]): Text {
  const present = parts.filter((part): part is Text => Boolean(part));
  return text(present.map((part) => part.en).join(' '), present.map((part) => part.zh).join(''));
}

/** `1 piece`, `2 pieces`. */
export const plural = (count: number | bigint, noun: string): string =>
  `${count} ${noun}${Number(count) === 1 ? '' : 's'}`;
