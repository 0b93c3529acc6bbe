import { TrominoError } from './errors';
import { text } from './language';

/** Told now and then that long work goes on; `fraction` is 0 to 1 where the end is known. */
export type OnProgress = (fraction?: number) => void;

const REPORT_EVERY_MS = 100;

/** A deadline for one search or count. Time only ever stops the work; it never changes the answer. */
export class Budget {
  private deadline: number | undefined;
  private nextReport = Date.now() + REPORT_EVERY_MS;

  constructor(
    private readonly seconds: number,
    private readonly onProgress?: OnProgress,
  ) {
    this.deadline = Date.now() + seconds * 1000;
  }

  /** Allows the whole time again, from the next check. It does not read the clock, so it can be called very often. */
  restart(): void {
    this.deadline = undefined;
  }

  /** Reads the clock, so call it about once a millisecond and not in the innermost loop. */
  check(fraction?: number): void {
    const now = Date.now();
    this.deadline ??= now + this.seconds * 1000;
    if (now > this.deadline) {
      throw new TrominoError(
        'undecided',
        text(
          `Undecided: the time budget of ${this.seconds} s ran out. A longer \`timeout\` may settle it.`,
          `未能判定：${this.seconds} 秒的时间预算已用完。加大 \`timeout\` 也许能得出结果。`,
        ),
      );
    }
    if (now >= this.nextReport) {
      this.nextReport = now + REPORT_EVERY_MS;
      this.onProgress?.(fraction);
    }
  }
}
