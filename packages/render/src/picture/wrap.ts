import { CHINESE, DIGIT_WIDTH } from '../scene/scene';

/** A word, a long number's next part, or one Chinese character; closing punctuation stays with it. */
const UNBROKEN = /(?:[^\s\u2e80-\uffef]{1,24}|\S)[，。；：、）”]*\s*/gu;
/** The average over English text, in ems. */
const LETTER_WIDTH = 0.53;

function widthOf(letter: string): number {
  if (CHINESE.test(letter)) return 1;
  return /\d/.test(letter) ? DIGIT_WIDTH : LETTER_WIDTH;
}

/** Breaks a caption into lines by its estimated width in ems, since no font is at hand to measure. */
export function wrapCaption(paragraph: string, ems: number): string[] {
  const lines = [''];
  let used = 0;
  for (const word of paragraph.match(UNBROKEN) ?? []) {
    const needs = [...word].reduce((sum, letter) => sum + widthOf(letter), 0);
    if (used > 0 && used + needs > ems) {
      lines.push('');
      used = 0;
    }
    lines[lines.length - 1] += word;
    used += needs;
  }
  return lines.map((line) => line.trimEnd());
}
