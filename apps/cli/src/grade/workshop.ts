import { spawn } from 'node:child_process';
import { closeSync, mkdirSync, mkdtempSync, openSync, rmSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { MOST_OUTPUT_BYTES, type Run } from '@tromino/classroom/grade';
import { decode } from '../input';
import { explained } from '../system-error';
import { MESSAGES } from './messages';

export interface Job {
  readonly words: readonly string[];
  readonly folder: string;
  readonly stdin: string;
  readonly seconds: number;
}

export type Result = Omit<Run, 'command'>;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
/** How long a child that has left its group may keep the pipes open. */
const GRACE_MS = 200;

/** Scratch folders and the processes that run in them. Closing it, or Ctrl-C, leaves none of either. */
export class Workshop {
  private readonly root: string;
  private readonly groups = new Set<number>();
  private readonly environment = {
    PATH: process.env.PATH?.split(delimiter)
      .map((folder) => resolve(folder))
      .join(delimiter),
    LANG: 'C.UTF-8',
    JAVA_HOME: process.env.JAVA_HOME,
  };
  private made = 0;
  private isClosed = false;

  constructor() {
    try {
      this.root = mkdtempSync(join(resolve(tmpdir()), 'tromino-grade-'));
    } catch (error) {
      throw explained(error, MESSAGES.cannotCreate(join(tmpdir(), 'tromino-grade')));
    }
    for (const signal of SIGNALS) process.on(signal, this.abandon);
  }

  newFolder(): string {
    const folder = join(this.root, String(this.made++));
    mkdirSync(folder);
    return folder;
  }

  remove(folder: string): void {
    try {
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // A program that has locked its own folder must not cost the class its grades.
    }
  }

  /** Rejects with the system's error if the program cannot be started. */
  run({ words: [program, ...args], folder, stdin, seconds }: Job): Promise<Result> {
    return new Promise((done, fail) => {
      if (this.isClosed) throw new Error('The workshop is closed.');
      const input = this.fileOf(stdin);
      const child = (() => {
        try {
          const env = { ...this.environment, HOME: folder, TMPDIR: folder };
          // Detached, it leads a process group, which takes in whatever it starts.
          return spawn(program, args, { cwd: folder, env, detached: true, stdio: [input, 'pipe', 'pipe'] });
        } finally {
          closeSync(input);
        }
      })();
      child.on('error', fail);
      const { pid } = child;
      if (pid === undefined) return;
      this.groups.add(pid);

      const streams = [child.stdout, child.stderr];
      let stoppedBy: Run['stoppedBy'];
      let bytes = 0;
      const hangUp = (): void => {
        for (const stream of streams) stream?.destroy();
      };
      const stop = (why: Run['stoppedBy']): void => {
        stoppedBy ??= why;
        this.endGroup(pid);
      };
      const chunks = streams.map((stream) => {
        const kept: Buffer[] = [];
        stream?.on('data', (chunk: Buffer) => {
          bytes += chunk.length;
          if (bytes > MOST_OUTPUT_BYTES) stop('output');
          else kept.push(chunk);
        });
        return kept;
      });
      let timer = setTimeout(stop, seconds * 1000, 'time');
      child.on('exit', () => {
        this.endGroup(pid);
        clearTimeout(timer);
        // Timers fire before pipes are read, so what is already in them gets one more turn.
        timer = setTimeout(() => setImmediate(hangUp), GRACE_MS);
      });
      child.on('close', (code, signal) => {
        clearTimeout(timer);
        const [stdout, stderr] = chunks.map((kept) => decode(Buffer.concat(kept)));
        done({ stdout, stderr, status: code ?? String(signal), stoppedBy });
      });
    });
  }

  close(): void {
    this.isClosed = true;
    for (const group of this.groups) this.endGroup(group);
    this.remove(this.root);
    for (const signal of SIGNALS) process.off(signal, this.abandon);
  }

  private readonly abandon = (signal: NodeJS.Signals): void => {
    this.close();
    process.kill(process.pid, signal);
  };

  private endGroup(pid: number): void {
    if (!this.groups.delete(pid)) return;
    try {
      process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
    } catch {
      // Nothing was left of it.
    }
  }

  /** Node's pipes are sockets, which a program that opens /dev/stdin cannot read. So input is a file with no name. */
  private fileOf(content: string): number {
    const path = join(this.root, `input-${this.made++}`);
    const file = openSync(path, 'wx+');
    unlinkSync(path);
    writeSync(file, content, 0);
    return file;
  }
}
