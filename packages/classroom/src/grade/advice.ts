import { badInput, describeBoard, quote, sentences, type Text } from '@tromino/core';
import type { Grade } from './grade';
import { MESSAGES } from './messages';
import type { Outcome } from './outcome';
import type { Plan } from './plan';
import { printable } from './summary';

/** A wrong base or a swapped hole may pass a board or two by luck, but not all of the four smallest. */
const FIRST_BOARDS = 4;

/** How `env`, `timeout`, shells and version managers say that they found no such command. */
const NOT_FOUND = { status: 127, line: /not found|no such file|not installed/i };

/** A wrapper that finds nothing to run, whichever program it is given, is the teacher's to mend. */
export function refuseMissingTool(grades: readonly Grade[]): void {
  const complaints = grades.map(({ file, passed, firstFailure }) => {
    if (passed > 0 || firstFailure?.run.status !== NOT_FOUND.status) return undefined;
    const name = file.split(/[\\/]/).at(-1);
    // A shell names the script in which it met the command.
    return firstFailure.run.stderr.split('\n').find((line) => NOT_FOUND.line.test(line) && !line.includes(`/${name}:`));
  });
  const [first] = complaints;
  if (first && complaints.every(Boolean)) throw badInput(MESSAGES.notFound(printable(first.slice(0, 200))));
}

/** When most of a class fails in the same way, the fault is probably in how it was asked. */
export function adviceOn(plan: Plan, grades: readonly Grade[]): Text | undefined {
  const failures = grades.flatMap(({ firstFailure }) => firstFailure ?? []);
  const most = (isAlike: (failure: Outcome) => boolean): Text | undefined => {
    const count = failures.filter(isAlike).length;
    return 2 * count > grades.length ? MESSAGES.howMany(count, grades.length) : undefined;
  };
  const isClass = grades.length > 1;

  const unbuilt = most(({ cause }) => cause === 'build');
  if (unbuilt) return isClass ? MESSAGES.advice.build(unbuilt) : undefined;
  const slow = most(({ cause }) => cause === 'time');
  if (slow) return MESSAGES.advice.time(slow, plan.seconds);

  const isEarly = ({ board, cause, verdict }: Outcome): boolean =>
    cause !== 'build' && verdict !== 'ambiguous' && plan.boards.indexOf(board) < FIRST_BOARDS;
  // A program that swaps row and column has read its input well enough, and its own verdict says what is wrong.
  const isSwap = ({ report }: Outcome): boolean => !isClass && report?.hints[0]?.kind === 'transposed';
  const early = most((failure) => isEarly(failure) && failure.cause !== 'time' && !isSwap(failure));
  if (early) {
    const [board] = plan.boards;
    const stdin = plan.stdinFor(board).trimEnd().replaceAll('\n', ' / ');
    return sentences(
      MESSAGES.advice.early(early),
      stdin !== '' && MESSAGES.advice.given(describeBoard(board), quote(stdin)),
      plan.strictJudge ? MESSAGES.advice.strict(plan.strictJudge) : MESSAGES.advice.form(1 - board.base),
    );
  }

  // Right on every hole of the smaller sides, and failing as soon as the side grows.
  for (const side of new Set(failures.map(({ board }) => board.rows))) {
    const first = plan.boards.find(({ rows }) => rows === side);
    const capped = isClass && first?.holes.length === 1 && side > 8n && most(({ board }) => board === first);
    if (capped) return MESSAGES.advice.side(capped, side);
  }
  return undefined;
}
