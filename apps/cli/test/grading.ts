import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { tromino } from '../../../test/support/cli';

export const C_PROGRAM = readFileSync(new URL('../../../bench/baselines/submission.c', import.meta.url), 'utf8');
export const PYTHON_PROGRAM = readFileSync(new URL('../../../test/fixtures/docs/mine.py', import.meta.url), 'utf8');

/** One run, with nothing probed. */
export const ONE_BOARD = ['--base', '0', '--size', '4', '--hole', '1,2'];

/** A teacher's folder, with a temporary folder of its own. */
export function folderIn(root, files, more = {}) {
  const cwd = mkdtempSync(join(root, 'class '));
  mkdirSync(join(cwd, 'tmp'));
  const write = (name, content) => {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content, { mode: 0o755 });
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const env = { ...process.env, TMPDIR: join(cwd, 'tmp'), TEACHER_TOKEN: 'made-up' };
  const options = { cwd, env, timeout: 240_000, ...more };
  const grade = (...words) => tromino(['grade', ...words], options);
  const programs = (...words) => {
    const { stdout, stderr } = grade('--json', ...words);
    if (!stdout) throw new Error(stderr);
    return JSON.parse(stdout).programs;
  };
  return {
    cwd,
    options,
    write,
    grade,
    programs,
    verdicts: (...words) => programs(...words).map(({ verdict }) => verdict),
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
    list: (name) => readdirSync(join(cwd, name)),
  };
}
