/** A fixed sequence that looks random, so that the same board always gets the same tiling. */
export class FixedRandom {
  private state = 1;

  /** Twenty bits. */
  next(): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) | 0;
    return this.state >>> 12;
  }

  fraction(): number {
    return this.next() / 2 ** 20;
  }
}
