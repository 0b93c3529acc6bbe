/*
 * Grades baselines/submission.c, already compiled, on the default boards, as a whole process from start to table.
 * The baseline only runs it on the same inputs and throws the output away, from a shell loop. Two more baselines show
 * where the time goes: the same loop on every core, and a Node script that does nothing but start the runs.
 */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { planFor } from '../../packages/classroom/src/grade';
import { asLong, CLI, compile, type Figure, race, scratch, skipped } from '../harness';

const ROUNDS = 9;
const WORK = 'Grade a C program on the default boards';

const SHELL_LOOP = 'while read -r input; do echo "$input" | "$0"; done < "$1"';
const NODE_LOOP = `
const { spawn } = require('node:child_process');
const [program, ...files] = process.argv.slice(1);
files.forEach(async (file) => {
  for (const input of require('node:fs').readFileSync(file, 'utf8').trim().split('\\n')) {
    const child = spawn(program);
    child.stdin.end(input);
    child.stdout.resume();
    await new Promise((done) => child.on('close', done));
  }
});`;

const run =
  (command: string, ...args: string[]) =>
  (): unknown =>
    execFileSync(command, args, { stdio: 'ignore' });

export default function* suite(): Iterable<Figure> {
  const program = compile('submission.c');
  if (!program) return yield skipped(WORK, 'a C compiler');
  const plan = planFor({}, '');
  const inputs = plan.boards.map((board) => `${plan.stdinFor(board).replaceAll('\n', ' ')}\n`);
  const dealt = (hands: number): string[] =>
    Array.from({ length: hands }, (_, hand) => {
      const file = join(scratch, `inputs-${hand}-of-${hands}`);
      writeFileSync(file, inputs.filter((_, index) => index % hands === hand).join(''));
      return file;
    });
  const shares = dealt(availableParallelism());

  const [ours, loop, loops, node] = race(
    ROUNDS,
    run(process.execPath, CLI, 'grade', '--run', program),
    run('sh', '-c', SHELL_LOOP, program, ...dealt(1)),
    run('sh', '-c', `for share; do set -- "$share"; ${SHELL_LOOP} & done; wait`, program, ...shares),
    run(process.execPath, '-e', NODE_LOOP, program, ...shares),
  );
  yield asLong(`${WORK}, against only running it in a shell loop`, ours, loop, 2);
  yield asLong('The same, against only running it from Node on every core', ours, node, 2);
  yield asLong('The same, against a shell loop on every core', ours, loops);
}
