import { text } from '@tromino/core';
import { explained } from './system-error';

export type Content = string | Iterable<string | Uint8Array>;

const ignore = (): void => {};

/** Writes to stdout, waiting for each chunk to leave. Gives false once the reader has gone, as after `| head`. */
export async function print(content: Content): Promise<boolean> {
  // Failures reach the callback below; without a listener the stream would throw them too.
  if (!process.stdout.listeners('error').includes(ignore)) process.stdout.on('error', ignore);
  for (const chunk of typeof content === 'string' ? [content] : content) {
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) =>
      process.stdout.write(chunk, done),
    );
    if (error?.code === 'EPIPE' || error?.code === 'ERR_STREAM_DESTROYED') return false;
    if (error) throw explained(error, text('Cannot write the output', '无法写出结果'));
  }
  return true;
}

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
export const wantsColor = (): boolean => process.stdout.isTTY === true && !process.env.NO_COLOR;
