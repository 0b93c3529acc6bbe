import { type Content, isTerminal, print } from './files/stdout';
import type { OutputFile } from './files/write';

export { type Content, isTerminal, type OutputFile, print };

/** Writes to a file, whole or not at all, and never over a file that this command has read. No path is stdout. */
export async function save(content: Content, path = '-'): Promise<void> {
  if (path === '-') await print(content);
  else await saveAll([{ path, content }]);
}

/** Like `save`, but no file changes until all of them are complete. */
export async function saveAll(files: Iterable<OutputFile> | AsyncIterable<OutputFile>): Promise<void> {
  const { writeFiles } = await import('./files/write');
  await writeFiles(files);
}

/** One line on stderr. */
export function tell(message: string): void {
  process.stderr.write(`${process.stderr.isTTY ? '\r\x1b[K' : ''}tromino: ${message}\n`);
}

/** Whether to colour what goes to stdout. */
export const wantsColor = (): boolean => isTerminal() && !process.env.NO_COLOR;
