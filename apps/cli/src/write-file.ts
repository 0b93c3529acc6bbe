import { rmSync } from 'node:fs';
import { open, realpath, rename, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { quote, text } from '@tromino/core';
import { explained } from './system-error';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
let drafts = 0;

/** Streams into a draft beside the target and renames it, so that a failure or Ctrl-C leaves the old file as it was. */
export async function writeWhole(path: string, chunks: Iterable<string | Uint8Array>): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    // A device or pipe cannot be replaced, only written to.
    if (existing && !existing.isFile()) return await writeChunks(path, 'w', chunks);
    const target = existing ? await realpath(path) : path;
    const draft = join(dirname(target), `.tromino-${process.pid}-${drafts++}.tmp`);
    const abandon = (signal: NodeJS.Signals): void => {
      rmSync(draft, { force: true });
      process.kill(process.pid, signal);
    };
    for (const signal of SIGNALS) process.once(signal, abandon);
    try {
      await writeChunks(draft, 'wx', chunks, existing?.mode);
      await rename(draft, target);
    } finally {
      for (const signal of SIGNALS) process.off(signal, abandon);
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw explained(error, text(`Cannot write ${quote(path)}`, `无法写入 ${quote(path)}`));
  }
}

async function writeChunks(
  path: string,
  flags: string,
  chunks: Iterable<string | Uint8Array>,
  mode?: number,
): Promise<void> {
  const file = await open(path, flags, mode);
  try {
    for (const chunk of chunks) await file.writeFile(chunk);
  } finally {
    await file.close();
  }
}
