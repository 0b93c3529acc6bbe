import { randomUUID } from 'node:crypto';
import { chmodSync, chownSync, closeSync, openSync, readSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { FileDestination } from './destination';

/** A file's new content, under another name until it is complete. */
export class Draft {
  private readonly name = `.tromino-${randomUUID()}.tmp`;
  private path: string;

  constructor(private readonly target: FileDestination) {
    this.path = join(dirname(target.path), this.name);
  }

  async create(): Promise<FileHandle> {
    if (!this.target.existing) return open(this.path, 'wx');
    // The old file may be private, so the draft is. It may also be writable in a folder that is not.
    return open(this.path, 'wx', 0o600).catch((error: NodeJS.ErrnoException) => {
      if (!['EACCES', 'EPERM', 'EROFS'].includes(error.code ?? '')) throw error;
      this.path = join(tmpdir(), this.name);
      return open(this.path, 'wx', 0o600);
    });
  }

  /** Synchronous, so that no signal is acted on halfway. */
  commit(): void {
    const { path, existing } = this.target;
    if (!existing) renameSync(this.path, path);
    else if (existing.nlink > 1 || !this.replace(Number(existing.uid), Number(existing.gid), Number(existing.mode))) {
      copyInto(this.path, path);
    }
  }

  discard(): void {
    rmSync(this.path, { force: true });
  }

  /** False where the system will not let us stand in for the old file: it is another user's, or mounted, or in use. */
  private replace(owner: number, group: number, mode: number): boolean {
    try {
      chownSync(this.path, owner, group);
      chmodSync(this.path, mode);
      renameSync(this.path, this.target.path);
      return true;
    } catch {
      return false;
    }
  }
}

/** Keeps the target's other names, owner and mode. `copyFile` would change the mode, and delete the target on failure. */
function copyInto(from: string, to: string): void {
  const source = openSync(from, 'r');
  const target = openSync(to, 'w');
  const buffer = Buffer.alloc(1 << 20);
  try {
    for (let length = readSync(source, buffer); length > 0; length = readSync(source, buffer)) {
      writeFileSync(target, buffer.subarray(0, length));
    }
  } finally {
    closeSync(source);
    closeSync(target);
  }
}
