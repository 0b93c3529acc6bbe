import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Windows finds a program by any of these endings. */
const ENDINGS = process.platform === 'win32' ? ['.exe', '.cmd', '.bat'] : [''];

export const pathOf = (program) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ENDINGS.map((ending) => join(folder, program + ending)))
    .find((path) => existsSync(path));

/** For `describe.skipIf(lacks('cc'))`. It says what is skipped; CI, which installs every tool, fails instead. */
export function lacks(...programs) {
  const missing = programs.find((program) => !pathOf(program));
  if (missing && process.env.TROMINO_REQUIRE_TOOLS) throw new Error(`No ${missing} is on PATH.`);
  if (missing) console.warn(`No ${missing} is on PATH, so the tests that need it are skipped.`);
  return Boolean(missing);
}
