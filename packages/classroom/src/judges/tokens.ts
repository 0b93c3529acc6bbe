import { quote } from '@tromino/core';
import { numberAt } from '../model/labels';
import { lineNumberAt } from '../read/lines';

/** Reads text a word at a time, as a judge's checker does: spacing and line breaks carry no meaning. */
export class Tokens {
  /** Where the current word starts and ends. */
  from = 0;
  to = 0;

  constructor(readonly source: string) {}

  /** Moves to the next word; false at the end. */
  next(): boolean {
    const { source } = this;
    let at = this.to;
    while (at < source.length && source.charCodeAt(at) <= 32) at++;
    this.from = at;
    while (at < source.length && source.charCodeAt(at) > 32) at++;
    this.to = at;
    return at > this.from;
  }

  /** NaN unless the word is all digits, after a minus sign or none. */
  get number(): number {
    const number = numberAt(this.source, this.from, this.to);
    for (let at = this.from + 1; at < this.to; at++) if (this.source.charCodeAt(at) < 48) return Number.NaN;
    return number;
  }

  get word(): string {
    return this.source.slice(this.from, this.to);
  }

  get quoted(): string {
    return quote(this.word);
  }

  get line(): number {
    return lineNumberAt(this.source, this.from);
  }
}
