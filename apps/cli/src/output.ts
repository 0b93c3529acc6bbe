import { fstatSync, writeSync } from 'node:fs';
import { text } from '@tromino/core';
import { explained } from './system-error';

export type Content = string | Iterable<string | Uint8Array>;

/** Asks the system first, because setting up `process.stdout` takes longer than printing a small board. */
export const isTerminal = (): boolean => fstatSync(1).isCharacterDevice() && process.stdout.isTTY === true;

/** Writes to stdout, waiting for each chunk to leave. Gives false once the reader has gone, as after `| head`. */
export async function print(content: Content): Promise<boolean> {
  const toTerminal = isTerminal();
  for (const chunk of typeof content === 'string' ? [content] : content) {
    try {
      const rest = toTerminal ? chunk : writeDirectly(typeof chunk === 'string' ? Buffer.from(chunk) : chunk);
      if (rest.length > 0) await writeToStream(rest);
    } catch (error) {
      if (codeOf(error) === 'EPIPE' || codeOf(error) === 'ECONNRESET') return false;
      throw explained(error, text('Cannot write the output', '无法写出结果'));
    }
  }
  return true;
}

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** Gives back what a non-blocking pipe had no room for. */
function writeDirectly(bytes: Uint8Array): Uint8Array {
  let sent = 0;
  try {
    while (sent < bytes.length) sent += writeSync(1, bytes, sent);
  } catch (error) {
    if (codeOf(error) !== 'EAGAIN') throw error;
  }
  return bytes.subarray(sent);
}

const writeToStream = (chunk: string | Uint8Array): Promise<void> =>
  new Promise((done, fail) => {
    process.stdout.once('error', fail).write(chunk, (error) => {
      if (error) return;
      process.stdout.off('error', fail);
      done();
    });
  });

/** Writes to a file, whole or not at all; no path, or `-`, is stdout. */
export async function save(content: Content, path: string | undefined): Promise<void> {
  if (path === undefined || path === '-') await print(content);
  else await (await import('./write-file')).writeWhole(path, typeof content === 'string' ? [content] : content);
}

/** One line on stderr. */
export function tell(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? '\r\x1b[K' : ''}tromino: ${message}\n`);
}

/** Whether to colour what goes to stdout. */
export const wantsColor = (): boolean => isTerminal() && !process.env.NO_COLOR;
