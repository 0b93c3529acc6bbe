/*
 * Grades a class of 60 in four languages with no options, as a whole process from start to sheet, in the sandbox.
 * The baseline has a shell loop on every core. It builds each program with the plain command, launches it on the same
 * boards, and throws the output away: no sandbox, no probing and no checking. Each takes minutes, so each runs once.
 * Our memory is the peak of the command and its launchers together, with shared pages divided among their users.
 */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { planFor } from '../../packages/classroom/src/grade';
import { asLong, atMost, CLI, type Figure, installed, scratch, skipped } from '../harness';

const WORK = 'Grade a mixed class of 60';
const TOOLS = ['bwrap', 'gcc', 'g++', 'python3', 'javac'];

/** `grade` starts Java with these, so the baseline does too. */
const QUICK_JVM = ['-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-XX:-UsePerfData', '-XX:ActiveProcessorCount=1'];

const sourceOf = (path: string): string => readFileSync(new URL(path, import.meta.url), 'utf8');

/** The shares are about those of students' programs in public repositories. */
function languages(): { count: number; file: string; source: string; build: string; run: string }[] {
  // Python itself, not a version manager's slow wrapper round it.
  const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).trim();
  return [
    { count: 28, file: 'a.cpp', source: sourceOf('../baselines/submission.cpp'), build: 'g++ a.cpp', run: './a.out' },
    { count: 15, file: 'a.c', source: sourceOf('../baselines/submission.c'), build: 'gcc a.c', run: './a.out' },
    {
      count: 11,
      file: 'a.py',
      source: sourceOf('../../test/fixtures/docs/mine.py'),
      build: ':',
      run: `"${python}" a.py`,
    },
    {
      count: 6,
      file: 'Main.java',
      source: sourceOf('../baselines/Submission.java'),
      build: `javac ${QUICK_JVM.map((flag) => `-J${flag}`).join(' ')} Main.java`,
      run: `java ${QUICK_JVM.join(' ')} Main`,
    },
  ];
}

/** Writes the class twice, and gives the scripts with which the baseline runs its copy, the slowest first. */
function writeClass(): string[] {
  const inputs = planFor({}).boards.map(({ rows, holes }) => `${rows} ${holes[0].join(' ')}\n`);
  writeFileSync(join(scratch, 'inputs'), inputs.join(''));
  const students = languages().flatMap((language) => Array.from({ length: language.count }, () => language));
  const scripts = students.map(({ file, source, build, run }, index) => {
    // Seven shares no factor with 60, so this deals the languages through the class.
    const [ours, theirs] = ['class', 'baseline'].map((copy) => join(scratch, copy, String(1000 + ((index * 7) % 60))));
    for (const folder of [ours, theirs]) {
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, file), source);
    }
    return `cd "${theirs}"; ${build}; while read -r input; do ${run} <<END\n$input\nEND\ndone < ../../inputs`;
  });
  return scripts.reverse();
}

function fromProc(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    return '';
  }
}

/** Of this process and those below it, but for compilers and students' programs. */
function megabytesOf(pid: string): number {
  if (!/^(node|bwrap|MainThread)/.test(fromProc(pid, 'comm'))) return 0;
  const own = Number(/^Pss:\s*(\d+)/m.exec(fromProc(pid, 'smaps_rollup'))?.[1] ?? 0) / 1024;
  const children = fromProc(pid, `task/${pid}/children`).split(' ').filter(Boolean);
  return children.reduce((sum, child) => sum + megabytesOf(child), own);
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export default async function* suite(): AsyncIterable<Figure> {
  if (!TOOLS.every(installed)) return yield skipped(WORK, TOOLS.join(', '));
  const scripts = writeClass().values();
  const lane = async (): Promise<void> => {
    for (const script of scripts) {
      const [status] = await once(spawn('sh', ['-ec', script], { stdio: 'ignore' }), 'exit');
      if (status !== 0) throw new Error('The baseline failed.');
    }
  };
  const baseline = await timed(() => Promise.all(Array.from({ length: availableParallelism() }, lane)));

  let peak = 0;
  const ours = await timed(async () => {
    const cli = spawn(process.execPath, [CLI, 'grade', join(scratch, 'class')], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const watch = setInterval(() => {
      peak = Math.max(peak, megabytesOf(String(cli.pid)));
    }, 500);
    const sheet = await text(cli.stdout).finally(() => clearInterval(watch));
    if (!sheet.includes('\n60 passed.')) throw new Error(`Not all passed:\n${sheet}`);
  });
  yield asLong(`${WORK}, against only building and launching the same runs on every core`, ours, baseline, 1.5);
  yield atMost('Our own memory meanwhile', peak, 300, 'MB');
}
