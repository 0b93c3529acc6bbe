import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

/** Copies of one build agree on it, and any other build differs. */
export function buildId(): string {
  const folder = new URL('.', import.meta.url);
  const scripts = readdirSync(folder).filter((file) => /\.c?js$/.test(file));
  return hash('sha1', Buffer.concat(scripts.sort().map((file) => readFileSync(new URL(file, folder)))));
}
