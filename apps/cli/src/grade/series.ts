import type { Job, Result, Workshop } from './workshop';

/*
 * Starting a process from Node takes longer than a C program needs for a small board, and a shell does it in a
 * fraction of the time. So one shell starts a series of runs:
 *
 *     "${2}" "${3}" <<END || exit      the script holds nothing but references to its parameters,
 *     ${4}                             so no word of a command or an input is ever read as shell syntax
 *     END
 *     echo "$1"; echo "$1" >&2         a mark that ends this run's output
 */

type Step = Pick<Job, 'words' | 'stdin'>;

export const HAS_SHELL = process.platform !== 'win32';

/** The results of the first runs, up to one that fails. The whole series has the time and the output cap of one run. */
export async function runSeries(
  workshop: Workshop,
  steps: readonly Step[],
  job: Pick<Job, 'folder' | 'seconds'>,
): Promise<Result[]> {
  const mark = `end-${Math.random()}`;
  const parameters = [mark];
  const refer = (value: string): string => `\${${parameters.push(value)}}`;
  const lines = steps.map(({ words, stdin }) => {
    const command = words.map((word) => `"${refer(word)}"`).join(' ');
    const input = stdin && `${refer(stdin.slice(0, -1))}\n`;
    return `${command} <<END || exit\n${input}END\necho "$1"; echo "$1" >&2`;
  });
  const words = ['/bin/sh', '-c', lines.join('\n'), 'sh', ...parameters];
  const { stdout, stderr } = await workshop.run({ ...job, words, stdin: '' });
  const [outputs, errors] = [stdout, stderr].map((whole) => whole.split(`${mark}\n`).slice(0, -1));
  return outputs.map((output, index) => ({ stdout: output, stderr: errors[index] ?? '', status: 0 }));
}
