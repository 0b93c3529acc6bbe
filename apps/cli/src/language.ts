import { type Lang, langFor, nameOptions, type Text } from '@tromino/core';

/** The language that a command line asks for. It is found first, so that a mistake in any other word is told in it. */
export const langIn = (words: readonly string[]): Lang =>
  langFor(/(?:^|\0)--lang[=\0]([^\0]*)/.exec(words.join('\0'))?.[1]);

/** A message with the options that it names spelled as flags. */
export const withFlags = (message: Text): Text => nameOptions(message, (option) => `--${option}`);
