import { lazy } from '@tromino/core';
import { isDigit, NOTHING } from '../model/labels';
import type { Form } from '../model/report';

/** A line with this many cells is no row. */
export const MOST_CELLS = 1 << 24;

function grown(old: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(4 * old.length);
  larger.set(old);
  return larger;
}

/** Where the cells of one line lie. One of these is reused for line after line. */
export class Cells {
  from = new Int32Array(16);
  to = new Int32Array(16);
  count = 0;

  add(from: number, to: number): void {
    if (this.count === this.from.length && this.count < MOST_CELLS) {
      this.from = grown(this.from);
      this.to = grown(this.to);
    }
    if (this.count === MOST_CELLS) return;
    this.from[this.count] = from;
    this.to[this.count++] = to;
  }
}

/** One way to cut a line into cells. */
export interface Splitter {
  readonly form: Form;
  /** The characters that a cell takes, where that is fixed. */
  readonly pitch?: number;
  /** Adds the line's cells; false if the line cannot be a row in this form. */
  split(source: string, start: number, end: number, cells: Cells): boolean;
}

/** From here on, a character may take two code units. */
const SURROGATES = 0xd800;

const SPACE = 1;
const PUNCTUATION = 2;
const IDEOGRAPH = 4;
const LETTER = 8;
/** Horizontal strokes and their joints, of which rules are drawn. */
const STROKE = 16;

const kinds = /* @__PURE__ */ lazy((): Uint8Array => {
  const built = new Uint8Array(1 << 16);
  const set = (characters: string, kind: number): void => {
    for (const character of characters) built[character.charCodeAt(0)] |= kind;
  };
  built.fill(LETTER, 65, 91).fill(LETTER, 97, 123).fill(LETTER, 0xc0, 0xd7).fill(LETTER, 0xf8, 0x2000);
  built.fill(IDEOGRAPH, 0x3040, 0xd800).fill(PUNCTUATION | STROKE, 0x2500, 0x2580);
  set('\ufffd', IDEOGRAPH);
  set(' \t\n\r\v\f\u00a0\u2002\u2003\u2009\u202f\u3000', SPACE);
  set(',;:|[](){}<>\'"=&\\、。【】「」〔〕“”‘’¦', PUNCTUATION);
  set('-=_+~|:—–¯‾', STROKE);
  return built;
});

/** Whether a line is empty, or a rule such as `--+--` or `- - -`. */
export function isFiller(source: string, start: number, end: number): boolean {
  const kind = kinds();
  let bends = 0;
  let strokes = 0;
  for (let i = start; i < end; i++) {
    const code = source.charCodeAt(i);
    if (!(kind[code] & (SPACE | STROKE))) return false;
    if (code >= 0x250c && code <= 0x251b) bends++;
    else if (!(kind[code] & SPACE)) strokes++;
  }
  // A line of nothing but ┌ ┐ └ ┘ shows orientations.
  return bends <= strokes + 1;
}

/** Whether a cell is a word of prose rather than a label: three letters or two ideographs in a row. */
export function isWord(source: string, from = 0, to = source.length): boolean {
  if (to - from < 2) return false;
  const kind = kinds();
  const first = kind[source.charCodeAt(from)];
  const isLong =
    first & IDEOGRAPH ||
    (to - from > 2 && first & kind[source.charCodeAt(from + 1)] & kind[source.charCodeAt(from + 2)] & LETTER);
  return Boolean(isLong) && (to - from > 9 || !NOTHING.test(source.slice(from, to)));
}

/** A line of a trace, such as `cover(0, 0, 2, 5, 8)`, or a few words, such as `Hole at (3, 0)`. */
export const REMARK = /^\W*[a-z]{3}\w* ?\([^[\]]*\)\s*$|[a-z]{3} [a-z]{2} \D/i;

function separatedBy(separators: number, changes: number, longestCell = MOST_CELLS): Splitter {
  return {
    form: 'grid',
    split(source, start, end, cells) {
      const kind = kinds();
      for (let i = start; i < end; ) {
        const first = kind[source.charCodeAt(i)];
        const from = i++;
        if (first & separators) continue;
        const script = first & changes;
        while (i < end && (kind[source.charCodeAt(i)] & (separators | changes)) === script) i++;
        if (i - from > longestCell) return false;
        cells.add(from, i);
      }
      return true;
    },
  };
}

/** Cells lie between spaces or punctuation. Chinese puts no space before a number, so a change of script cuts too. */
export const WORDS = /* @__PURE__ */ separatedBy(SPACE | PUNCTUATION, IDEOGRAPH);
/** For labels that run on past Z into punctuation. */
export const SPACED = /* @__PURE__ */ separatedBy(SPACE, 0, 2);

function addTrimmed(source: string, start: number, end: number, cells: Cells): boolean {
  const kind = kinds();
  const padding = SPACE | PUNCTUATION;
  let from = start;
  let to = end;
  while (from < to && kind[source.charCodeAt(from)] & padding) from++;
  while (from < to && kind[source.charCodeAt(to - 1)] & padding) to--;
  cells.add(from, to);
  for (let i = from; i < to; i++) if (kind[source.charCodeAt(i)] & SPACE) return false;
  return true;
}

/** The first of the usual delimiters, or else a symbol that stands between two labels. */
const DELIMITERS = [/[\t,;|│]/, /(?<=[\p{L}\d] ?)[-/_*+~·](?= ?[-\p{L}\d])/u];

/** Every delimiter ends a cell, so cells may be empty. A dash at the start of a cell is its sign, or its mark. */
export const DELIMITED: Splitter = {
  form: 'grid',
  split(source, start, end, cells) {
    const line = source.slice(start, Math.min(end, start + 400));
    const delimiter = (DELIMITERS[0].exec(line) ?? DELIMITERS[1].exec(line))?.[0];
    if (delimiter === undefined) return false;
    for (let from = start, i = start; i <= end; i++) {
      const isCut =
        i === end || (source[i] === delimiter && (delimiter !== '-' || source.slice(from, i).trim() !== ''));
      if (!isCut) continue;
      if (!addTrimmed(source, from, i, cells)) return false;
      from = i + 1;
    }
    return true;
  },
};

const PHRASE = /[a-z]{2} [a-z(]|[a-z]{5}|[\u3040-\ud7ff]{3}/;

/** Columns of one width, as `%3d` prints them, even where numbers fill them and run together. */
export const fixedWidth = (pitch: number): Splitter => ({
  form: 'fixed-width',
  pitch,
  split(source, start, end, cells) {
    if (PHRASE.test(source.slice(start, Math.min(end, start + 80)))) return false;
    for (let left = start; left < end; left += pitch) {
      const right = Math.min(end, left + pitch);
      let from = left;
      while (from < right && source.charCodeAt(from) === 32) from++;
      let to = from;
      while (to < right && source.charCodeAt(to) > 32 && source.charCodeAt(to) < SURROGATES) to++;
      for (let i = to; i < right; i++) if (source.charCodeAt(i) !== 32) return false;
      // A cut that leaves `3-` or `3,` in a column is in the wrong place.
      const endsInSymbol = !isDigit(source.charCodeAt(to - 1)) && /[^\p{L}.]/u.test(source[to - 1]);
      if (to - from > 1 && endsInSymbol && isDigit(source.charCodeAt(from))) return false;
      cells.add(from, to);
    }
    return true;
  },
});

/** One character a cell, with nothing between. */
export const CHARACTERS: Splitter = {
  form: 'characters',
  split(source, start, end, cells) {
    let spaces = 0;
    for (let from = start; from < end; ) {
      const code = source.charCodeAt(from);
      const to = from + (code >= SURROGATES && code < 0xdc00 ? 2 : 1);
      const isBlank = code === 32 || code === 9 || code === 0x3000;
      if (isBlank) spaces++;
      cells.add(from, isBlank ? from : to);
      from = to;
    }
    const isPhrase = spaces > 0 && cells.count > 4 && cells.count < 40 && !/(\S)\1/u.test(source.slice(start, end));
    return spaces <= 1 + cells.count / 8 && !isPhrase;
  },
};
