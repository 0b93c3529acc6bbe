import type { ServerResponse } from 'node:http';
import type { Reply } from '../routes/problem';
import type { OnPart } from './messages';

type Work = (signal: AbortSignal, onPart: OnPart) => Promise<Reply | undefined>;

/** One job under way, and every client that waits for it. It stops at its deadline, or when the last of them leaves. */
export class SharedJob {
  readonly reply: Promise<Reply | undefined>;
  private readonly controller = new AbortController();
  private readonly clients = new Map<ServerResponse, OnPart | undefined>();
  /** Kept for clients that join a streamed answer late. */
  private readonly parts: Uint8Array[] = [];

  constructor(work: Work, deadlineMs: number) {
    const deadline = setTimeout(() => this.stop(), deadlineMs);
    this.reply = work(this.controller.signal, (part) => this.pass(part)).finally(() => clearTimeout(deadline));
  }

  get isStopped(): boolean {
    return this.controller.signal.aborted;
  }

  join(response: ServerResponse, onPart?: OnPart): void {
    for (const part of this.parts) onPart?.(part);
    this.clients.set(response, onPart);
    response.once('close', () => {
      this.clients.delete(response);
      if (this.clients.size === 0) this.stop();
    });
  }

  stop(): void {
    this.controller.abort();
  }

  private pass(part: Uint8Array): void {
    this.parts.push(part);
    for (const onPart of this.clients.values()) onPart?.(part);
  }
}
