import type { ServerResponse } from 'node:http';
import { noteGarbage, text } from '@tromino/core';
import { Piscina } from 'piscina';
import { type Claim, newClaim, TO_STOP, take } from './claim';
import type { Job } from './job';
import { lengthOf, type Problem, type Reply } from './problem';

export const BUSY: Problem = {
  status: 503,
  code: 'busy',
  text: text('The server is busy. Try again in a moment.', '服务器繁忙，请稍后再试。'),
};

/** Uploads and answers that wait on their clients may hold this much in all; small ones are not counted. */
const MOST_HELD_BYTES = 32 << 20;
const SMALL_BYTES = 64 << 10;

/** Heavy jobs, off the main thread, with bounds on how many wait, for how long, and on the memory they hold. */
export class Pool {
  private threads?: Piscina<[Job, Claim], Reply>;
  private admitted = 0;
  private heldBytes = 0;

  constructor(
    private readonly workers: number,
    private readonly queue: number,
  ) {}

  /** Counts bytes against the bound until the response ends. False if there is no room. */
  hold(bytes: number, response: ServerResponse): boolean {
    if (bytes <= SMALL_BYTES || response.closed) return true;
    if (this.heldBytes > 0 && this.heldBytes + bytes > MOST_HELD_BYTES) return false;
    this.heldBytes += bytes;
    response.once('close', () => {
      this.heldBytes -= bytes;
      noteGarbage(bytes);
    });
    return true;
  }

  /** Undefined when the queue is full, the deadline passes, or the client leaves; a running job is then stopped. */
  async run(job: Job, response: ServerResponse): Promise<Reply | undefined> {
    if (this.admitted >= this.workers + this.queue || response.closed) return undefined;
    this.threads ??= new Piscina({
      filename: new URL('./worker.js', import.meta.url).href,
      minThreads: 0,
      maxThreads: this.workers,
      // An idle worker ends, and gives its memory back.
      idleTimeout: 30_000,
      // A worker blocked in Atomics.wait would not run the finalisers that free the rasteriser's memory.
      atomics: 'disabled',
      // The main thread goes first when cores are short.
      niceIncrement: 10,
      resourceLimits: { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 512 },
    });
    const controller = new AbortController();
    const claim = newClaim();
    const stop = (): void => {
      if (take(claim, TO_STOP)) controller.abort();
    };
    // A job may wait as long as it may run.
    const deadline = setTimeout(stop, Math.min(2 ** 31 - 1, 1000 * (2 * job.limits.seconds + 1)));
    response.once('close', stop);
    // A large upload is handed over, not copied. A small one is a slice of a buffer that Node shares.
    const transferList = job.body && job.body.length > SMALL_BYTES ? [job.body.buffer as ArrayBuffer] : [];
    this.admitted++;
    try {
      const reply = await this.threads.run([job, claim], {
        signal: controller.signal,
        transferList,
      });
      return this.hold(lengthOf(reply), response) ? reply : undefined;
    } catch (error) {
      if (controller.signal.aborted) return undefined;
      throw error;
    } finally {
      this.admitted--;
      clearTimeout(deadline);
      response.off('close', stop);
    }
  }

  async close(): Promise<void> {
    await this.threads?.destroy();
    this.threads = undefined;
  }
}
