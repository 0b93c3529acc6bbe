import { type ChildProcess, fork } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Job } from '../routes/job';
import type { Reply } from '../routes/problem';

/** What a worker says when a job ends. */
export type WorkerMessage =
  | { readonly kind: 'done'; readonly reply: Reply; readonly memoryBytes: number }
  | { readonly kind: 'failed'; readonly cause: string };

export interface WorkerKind {
  /** Between jobs, a worker may keep this much memory. Past it, the worker is replaced. */
  readonly mostKeptBytes: number;
  /** One of `os.constants.priority`. */
  readonly priority?: number;
}

export const QUICK: WorkerKind = { mostKeptBytes: 160 << 20 };
/** A heavy job adds much to what its worker has kept, and takes longer than starting a new worker does. */
export const HEAVY: WorkerKind = { mostKeptBytes: 80 << 20, priority: constants.priority.PRIORITY_BELOW_NORMAL };

/**
 * A process that does one job at a time. It is not a thread, for two reasons: a crash in the rasteriser or a full
 * heap ends only this process, and ending it returns all of its memory, which the rasteriser would otherwise keep.
 */
export class WorkerProcess {
  isAlive = true;
  isOvergrown = false;
  private readonly child: ChildProcess;
  private onMessage?: (message: WorkerMessage) => void;

  constructor(private readonly kind: WorkerKind) {
    this.child = fork(fileURLToPath(new URL('./worker.js', import.meta.url)), {
      execArgv: ['--max-old-space-size=512', '--max-semi-space-size=4'],
      // Each of Node's threads keeps the memory of the bitmaps that it has drawn, and a worker should use only one core.
      env: { ...process.env, UV_THREADPOOL_SIZE: '1' },
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    this.child
      .on('message', (message: WorkerMessage) => this.onMessage?.(message))
      .on('error', (error) => this.stop(error.message))
      .on('exit', (code, signal) => this.stop(`it ended with ${signal ?? code}`));
    // An idle worker must not keep its parent running.
    this.child.unref();
    this.child.channel?.unref();
    if (kind.priority !== undefined && this.child.pid !== undefined) trySetPriority(this.child.pid, kind.priority);
  }

  run(job: Job): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.onMessage = (message) => {
        this.onMessage = undefined;
        if (message.kind === 'failed') return reject(new Error(`A worker failed: ${message.cause}`));
        this.isOvergrown = message.memoryBytes > this.kind.mostKeptBytes;
        resolve(message.reply);
      };
      if (!this.isAlive) this.stop('it ended before its job');
      // Without a channel, an `error` or `exit` event is on the way.
      else if (this.child.connected) this.child.send(job);
    });
  }

  /** Ends the process at once. A job under way fails with this cause. */
  stop(cause = 'it was stopped'): void {
    const isRunning = this.isAlive && this.child.pid !== undefined;
    this.isAlive = false;
    if (isRunning) this.child.kill('SIGKILL');
    this.onMessage?.({ kind: 'failed', cause });
  }
}

function trySetPriority(pid: number, priority: number): void {
  try {
    setPriority(pid, priority);
  } catch {
    // Some systems refuse. The worker is still useful at the priority that it has.
  }
}
