import { isDigit } from '../model/labels';
import type { Span } from '../model/printed';
import type { Rows } from './lines';

/* Finds the lines of a list: those whose numbers follow the pattern of its last entry. */

const LONGEST_LINE = 400;

/** One way in which a line gives an entry. */
export interface EntryForm {
  readonly length: number;
  /** How many numbers follow it on its line. */
  readonly after: number;
  /** How many more numbers, such as the piece's own, a line with no words may hold. */
  readonly spare: number;
  /** Whether the numbers alone tell an entry from any other line, so that its punctuation need not match. */
  readonly isDistinctive?: boolean;
  /** Whether the numbers from `first` on make a sound entry. */
  isSound(values: Int32Array, first: number): boolean;
}

export interface Listing extends Span {
  /** `length` numbers an entry. */
  readonly values: Int32Array;
  readonly secondStart: number;
}

export interface Search {
  readonly source: string;
  readonly rows: Rows;
  readonly form: EntryForm;
  /** The list ends after this. */
  readonly floor: number;
  readonly mostEntries: number;
}

/** The numbers on a line, each with a hash of the text before it. */
class Numbers {
  readonly values = new Int32Array(LONGEST_LINE);
  private readonly joints = new Int32Array(LONGEST_LINE);
  count = 0;
  /** How many of them follow the last colon or question mark. */
  tail = 0;
  /** Whether any letter comes before the last number. */
  hasWords = false;

  read(source: string, { start, end }: Span): void {
    let joint = 0;
    let words = false;
    let hasFraction = false;
    this.count = 0;
    this.tail = 0;
    this.hasWords = false;
    for (let i = start; i < end && end - start <= LONGEST_LINE; ) {
      const code = source.charCodeAt(i);
      if (!isDigit(code)) {
        if (code === 58 || code === 63) this.tail = 0;
        if (code > 32) joint = (Math.imul(joint, 31) + code) | 0;
        words ||= code > 125 || ((code | 32) >= 97 && (code | 32) <= 122);
        i++;
        continue;
      }
      const sign = source.charCodeAt(i - 1) === 45 && !isDigit(source.charCodeAt(i - 2)) ? -1 : 1;
      let value = 0;
      while (i < end && isDigit(source.charCodeAt(i))) value = Math.min(1e9, value * 10 + source.charCodeAt(i++) - 48);
      // A line with a fraction on it is a timing, not an entry.
      hasFraction ||= source[i] === '.' && isDigit(source.charCodeAt(i + 1));
      this.joints[this.count] = joint;
      this.values[this.count++] = sign * value;
      this.tail++;
      this.hasWords = words;
      joint = 0;
    }
    if (hasFraction) this.count = 0;
  }

  /** Whether all but `length` and `spare` numbers belong to a prompt or a caption. */
  holdsOnly(length: number, spare: number): boolean {
    const { count, tail, hasWords } = this;
    const isCaptioned = tail === count ? count <= length + 2 * spare + 1 : tail >= length && tail <= length + spare;
    return count <= length + spare || (hasWords && isCaptioned);
  }

  /** Whether six numbers are punctuated as three pairs. */
  isPairs(first: number): boolean {
    const [, within, between, second, later, third] = this.joints.subarray(first, first + 6);
    return within === second && within === third && within !== between && between === later;
  }

  patternOf(first: number, count: number): number {
    let hash = 0;
    for (let i = first + 1; i < first + count; i++) hash = (Math.imul(hash, 131) + this.joints[i]) | 0;
    return hash;
  }
}

/** The last list. A short table that merely holds as many numbers may follow it, so there are a few tries. */
export function* lastListings(search: Search): Generator<Listing> {
  const { source, form } = search;
  for (let tries = 0, at = source.length; tries < 3; tries++) {
    const listing = listingBefore(at, search);
    if (listing) yield listing;
    if (!listing || listing.values.length > 20 * form.length) return;
    at = listing.start;
  }
}

/** The most text between two entries of one list. */
const WIDEST_BREAK = 1 << 12;

function listingBefore(at: number, { source, rows, form, floor, mostEntries }: Search): Listing | undefined {
  const numbers = new Numbers();
  const { length, after } = form;
  // Filled from its end, since lines come last first.
  let values = new Int32Array(16 * length);
  let used = 0;
  let sound = 0;
  let start = 0;
  let secondStart = 0;
  let model: { count: number; pattern: number; end: number } | undefined;
  for (
    let line = rows.before(at);
    line && line.end > (model ? start - WIDEST_BREAK : floor);
    line = rows.before(line.start)
  ) {
    numbers.read(source, line);
    const first = numbers.count - length - after;
    if (first < 0 || numbers.count < (model?.count ?? 0) || !numbers.holdsOnly(length, form.spare)) continue;
    const isSound = form.isSound(numbers.values, first);
    if (form.isDistinctive && first >= 2 && numbers.isPairs(first - 2)) continue;
    if (!model && !isSound && !(form.isDistinctive && numbers.isPairs(first))) continue;
    const pattern = numbers.patternOf(first, length);
    model ??= { count: numbers.count, pattern, end: line.end };
    const isAlike = form.isDistinctive ? isSound || pattern === model.pattern : isSound && pattern === model.pattern;
    if (!isAlike || (numbers.count > model.count && !numbers.hasWords)) continue;
    if (used >= mostEntries * length) return undefined;
    if (used === values.length) {
      const grown = new Int32Array(2 * used);
      grown.set(values, used);
      values = grown;
    }
    used += length;
    for (let i = 0; i < length; i++) values[values.length - used + i] = numbers.values[first + i];
    if (isSound) sound += length;
    secondStart = start;
    start = line.start;
  }
  const isList = 2 * sound >= used || used === length;
  return model && isList ? { values: values.subarray(-used), start, end: model.end, secondStart } : undefined;
}
