import { badInput, type Text } from '@tromino/core';
import type { HintKind } from '../check';
import { EXHAUSTIVE_SIDE } from './boards';
import type { Grade } from './grade';
import { MESSAGES } from './messages';
import { printable } from './output';
import type { Plan } from './plan';
import { passedIn } from './sheet';

/** How `env`, `timeout`, shells and version managers say that they found no such command. */
const NOT_FOUND = { status: 127, line: /not found|no such file|not installed/i };

const MISREADINGS: readonly (HintKind | undefined)[] = ['off-by-one', 'exponent', 'transposed', 'flipped'];

/** A teacher's wrapper that finds nothing to run, whichever program it is given, is the teacher's to mend. */
export function refuseMissingTool(grades: readonly Grade[]): void {
  const complaints = grades.map((grade) => {
    const run = grade.firstFailure?.run;
    if (passedIn(grade) > 0 || run?.status !== NOT_FOUND.status) return undefined;
    // A shell names the script in which it met the command.
    const script = `/${grade.source?.split('/').at(-1)}:`;
    return run.stderr.split('\n').find((line) => NOT_FOUND.line.test(line) && !line.includes(script));
  });
  const [first] = complaints;
  if (first && complaints.every(Boolean)) throw badInput(MESSAGES.notFound(printable(first.slice(0, 200))));
}

/** When most programs fail alike, in a way that an option would mend, says which. */
export function adviceOn(plan: Plan, grades: readonly Grade[], hasOwnBuild = false): Text | undefined {
  const most = (isAlike: (grade: Grade) => boolean): Text | undefined => {
    const count = grades.filter(isAlike).length;
    return 2 * count > grades.length ? MESSAGES.howMany(count, grades.length) : undefined;
  };
  const isClass = grades.length > 1;

  const unbuilt = isClass && hasOwnBuild && most(({ firstFailure }) => firstFailure?.stage === 'build');
  if (unbuilt) return MESSAGES.advice.build(unbuilt);
  // One that hangs on the smallest board would not be helped by more time.
  const slow = most((grade) => grade.firstFailure?.stage === 'time' && (isClass || passedIn(grade) > 0));
  if (slow) return MESSAGES.advice.time(slow, plan.seconds);

  if (plan.convention && !plan.convention.judge) {
    const shifted = most(({ misreading }) => misreading === 'off-by-one');
    if (shifted) return MESSAGES.advice.base(shifted, 1 - plan.base);
    const misread = most(({ misreading }) => MISREADINGS.includes(misreading));
    if (misread) return MESSAGES.advice.form(misread);
  }

  const failingSideOf = ({ firstFailure }: Grade): bigint => firstFailure?.board.rows ?? 0n;
  for (const side of new Set(grades.map(failingSideOf))) {
    const isLarge = side > EXHAUSTIVE_SIDE && !plan.isSizeChosen && !plan.strictJudge;
    const capped = isLarge && most((grade) => failingSideOf(grade) === side);
    if (capped) return MESSAGES.advice.side(capped, side);
  }
  return undefined;
}
