import { readdirSync, readFileSync, statfsSync } from 'node:fs';
import type { Watched } from './protocol';

/* What a program is using. This holds only inside a sandbox, whose /proc lists nothing but it and the launcher. */

/** Even an empty file takes memory, which the size of a disk does not count. */
const MOST_FILES = 20_000;

export const otherProcesses = (): string[] =>
  readdirSync('/proc').filter((name) => /^\d+$/.test(name) && Number(name) !== process.pid);

function memoryOf(pid: string): number {
  try {
    const amounts = readFileSync(`/proc/${pid}/status`, 'latin1').matchAll(/^Rss(?:Anon|Shmem):\s*(\d+) kB/gm);
    return [...amounts].reduce((bytes, [, kilobytes]) => bytes + 1024 * Number(kilobytes), 0);
  } catch {
    // It has just ended.
    return 0;
  }
}

export const hasTooManyFiles = ({ disks }: Watched): boolean =>
  disks.map((disk) => statfsSync(disk)).some(({ files, ffree }) => files - ffree > MOST_FILES);

/** The kernel caps each process alone, and not what it shares. This adds them up. */
export const isPastMemory = (watched: Watched): boolean =>
  otherProcesses().reduce((bytes, pid) => bytes + memoryOf(pid), 0) > watched.memoryBytes || hasTooManyFiles(watched);
