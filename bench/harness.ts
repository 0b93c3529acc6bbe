import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** One line of the report. */
export interface Figure {
  readonly work: string;
  /** What was measured, as a ratio where there is a baseline. */
  readonly result: string;
  readonly target?: string;
  readonly met?: boolean;
}

/** Each file in `suites/` exports one of these as its default. */
export type Suite = () => Iterable<Figure> | AsyncIterable<Figure>;

export const CLI = fileURLToPath(new URL('../dist/cli.cjs', import.meta.url));

/** The built library, which is what users call. */
export const library = (): Promise<typeof import('../entries/index')> => import('../dist/index.js');
export const renderers = (): Promise<typeof import('../entries/render')> => import('../dist/render.js');

export const scratch = mkdtempSync(join(tmpdir(), 'tromino-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const randomBelow = (limit: number): number => Math.floor(Math.random() * limit);

/** In a template it reads `row,col`. */
export const holeOn = (side: number): [number, number] => [randomBelow(side), randomBelow(side)];

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Median milliseconds of each contender. They take turns, so that a busy machine slows all alike. */
export function race(rounds: number, ...contenders: (() => unknown)[]): number[] {
  const times = contenders.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, contender] of contenders.entries()) {
      const start = performance.now();
      contender();
      times[index].push(performance.now() - start);
    }
  }
  return times.map(median);
}

export const installed = (program: string): boolean => spawnSync('sh', ['-c', 'command -v "$0"', program]).status === 0;

/** Compiles a file of `baselines/` at -O3; undefined where there is no compiler. */
export function compile(file: string): string | undefined {
  const compiler = file.endsWith('.c') ? 'cc' : 'c++';
  const program = join(scratch, `${file}.out`);
  const source = fileURLToPath(new URL(`baselines/${file}`, import.meta.url));
  return spawnSync(compiler, ['-O3', '-o', program, source], { stdio: 'inherit' }).status === 0 ? program : undefined;
}

export const ms = (time: number): string => `${Number(time.toPrecision(3))} ms`;

/** We should be at least `least` times as fast as the baseline. */
export const asFast = (work: string, ours: number, baseline: number, least?: number): Figure => ({
  work,
  result: `${(baseline / ours).toFixed(1)}× as fast (${ms(ours)} against ${ms(baseline)})`,
  ...(least && { target: `≥ ${least}×`, met: baseline / ours >= least }),
});

/** We should take at most `most` times the baseline's time. */
export const asLong = (work: string, ours: number, baseline: number, most?: number): Figure => ({
  work,
  result: `${(ours / baseline).toFixed(2)}× the time (${ms(ours)} against ${ms(baseline)})`,
  ...(most && { target: `≤ ${most}×`, met: ours / baseline <= most }),
});

export const atMost = (work: string, value: number, most: number, unit: string): Figure => ({
  work,
  result: `${Number(value.toPrecision(3))} ${unit}`,
  target: `≤ ${most} ${unit}`,
  met: value <= most,
});

export const skipped = (work: string, missing: string): Figure => ({ work, result: `skipped: needs ${missing}` });
