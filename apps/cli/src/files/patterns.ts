import { existsSync } from 'node:fs';
import { isAbsolute, normalize, sep } from 'node:path';
import { escapePath, globSync } from 'tinyglobby';

const WILDCARD = /[*?]/;

/**
 * Expands `*` and `?` in paths, which cmd and PowerShell leave to the program. As in a POSIX shell, a path that exists
 * or that matches nothing stays as it is.
 */
export const expandPatterns = (paths: readonly string[]): string[] =>
  paths.flatMap((path) => {
    const matches = WILDCARD.test(path) && !existsSync(path) ? matchesOf(path) : [];
    return matches.length > 0 ? matches : [path];
  });

function matchesOf(path: string): string[] {
  // Brackets and braces are common in the names of submissions, so they stand for themselves.
  const pattern = path.replaceAll(sep, '/').replace(/[^*?/]+/g, escapePath);
  const matches = globSync(pattern, {
    absolute: isAbsolute(path),
    caseSensitiveMatch: process.platform !== 'win32',
    expandDirectories: false,
    onlyFiles: false,
  });
  return matches.map((match) => normalize(match.replace(/\/$/, ''))).sort();
}
