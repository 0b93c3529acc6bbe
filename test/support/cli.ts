import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const CLI = fileURLToPath(new URL('../../dist/cli.cjs', import.meta.url));

/** Runs the built CLI. `words` is an array, or a string to split at spaces; `options` go to `spawnSync`. */
export function tromino(words, options = {}) {
  const args = typeof words === 'string' ? words.split(' ').filter(Boolean) : words;
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 55_000,
    ...options,
  });
  return { status, stdout, stderr };
}

/** A folder that is removed after this file's tests. Call it at the top of the file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tromino-test-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
