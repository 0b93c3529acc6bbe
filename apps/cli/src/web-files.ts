import { readFile } from 'node:fs/promises';

/** One of the browser's files, which the build puts beside the commands. */
export const readWebFile = (name: string): Promise<string> =>
  readFile(new URL(`./web/${name}`, import.meta.url), 'utf8');
