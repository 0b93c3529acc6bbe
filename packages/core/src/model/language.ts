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

/** Like `String`, which throws on some objects that JSON can describe. */
export function stringOf(value: unknown, depth = 2): string {
  if (Array.isArray(value) && depth > 0) return value.map((part) => stringOf(part, depth - 1)).join();
  return typeof value === 'object' && value !== null ? '{...}' : String(value);
}

/** A user's value as a message shows it: quoted, on one line, short, and free of terminal controls. */
export function quote(value: unknown): string {
  const whole = stringOf(value);
  const short = whole.length > 60 ? `${whole.slice(0, 57)}...` : whole;
  return `"${short.replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`)}"`;
}

/** `1 piece`, `2 pieces`. */
export const plural = (count: number | bigint, noun: string): string =>
  `${count} ${noun}${Number(count) === 1 ? '' : 's'}`;
