import type { ServerResponse } from 'node:http';
import type { Reply } from '../routes/problem';

type Work = (signal: AbortSignal) => Promise<Reply | undefined>;

/** One job under way, and every client that waits for it. It stops at its deadline, or when the last of them leaves. */
export class SharedJob {
  readonly reply: Promise<Reply | undefined>;
  private readonly controller = new AbortController();
  private readonly clients = new Set<ServerResponse>();

  constructor(work: Work, deadlineMs: number) {
    const deadline = setTimeout(() => this.stop(), deadlineMs);
    this.reply = work(this.controller.signal).finally(() => clearTimeout(deadline));
  }

  get isStopped(): boolean {
    return this.controller.signal.aborted;
  }

  join(response: ServerResponse): void {
    this.clients.add(response);
    response.once('close', () => {
      this.clients.delete(response);
      if (this.clients.size === 0) this.stop();
    });
  }

  stop(): void {
    this.controller.abort();
  }
}
