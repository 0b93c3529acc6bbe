import type { Board } from '@tromino/core';
import { sentences, shiftCell, type Text, TrominoError, text } from '@tromino/core';
import { CHECK_MESSAGES, type CheckReport, check } from '..';
import { JUDGES } from '../judges/presets';
import { bareReport } from '../verify/explain';
import { MESSAGES } from './messages';
import { MOST_OUTPUT_BYTES, type Plan } from './plan';
import { printable } from './summary';

export const GRADE_VERDICTS = ['passed', 'wrong', 'crashed', 'timed-out', 'ambiguous', 'unreadable'] as const;
export type GradeVerdict = (typeof GRADE_VERDICTS)[number];

/** What one process did. */
export interface Run {
  /** As its user would write it. */
  readonly command: string;
  readonly stdout: string;
  readonly stderr: string;
  /** An exit code, or the name of the signal that ended it. */
  readonly status: number | string;
  /** Why it had to be stopped. */
  readonly stoppedBy?: 'time' | 'output';
}

export type Cause = 'output' | 'build' | 'exit' | 'time' | 'flood';

/** One board, and what a program made of it. */
export interface Outcome {
  readonly board: Board;
  readonly verdict: GradeVerdict;
  readonly cause: Cause;
  /** In the plan's language. A pass may have a remark. */
  readonly message: string;
  readonly run: Run;
  readonly report?: CheckReport;
}

const VERDICT_FOR = { valid: 'passed', invalid: 'wrong', ambiguous: 'ambiguous', unreadable: 'unreadable' } as const;

/** What Python, Ruby, Java and Go say on reading past the end of their input. */
const END_OF_INPUT = /\bEOFError\b|\bNoSuchElementException\b[^\n]*\n\s*at \S*java\.util\.Scanner|^panic: EOF/m;
const ERROR_LINE = /error|exception|panic|undefined reference|错误/i;

/** As much as is kept of a run for showing it. */
const KEPT_CHARACTERS = 1 << 16;
const COMPLAINT_CHARACTERS = 160;

export const hasSucceeded = ({ status, stoppedBy }: Run): boolean => status === 0 && !stoppedBy;

export function outcomeOf(plan: Plan, board: Board, whole: Run): Outcome {
  const run = abridged(whole);
  const outcome = (verdict: GradeVerdict, cause: Cause, message: Text, report?: CheckReport): Outcome => ({
    board,
    verdict,
    cause,
    message: message[plan.lang],
    run,
    report,
  });

  if (run.stoppedBy === 'output')
    return outcome('timed-out', 'flood', sentences(MESSAGES.flooded(MOST_OUTPUT_BYTES / 2 ** 20), MESSAGES.sentinel));
  const report = reportOn(plan, board, whole.stdout);
  const isRight = report.verdict === 'valid';
  const shown = report.grid && report;
  if (run.stoppedBy) {
    const why = sentences(MESSAGES.tooSlow(plan.seconds), ...(isRight ? [MESSAGES.yetRight, MESSAGES.sentinel] : []));
    return outcome('timed-out', 'time', why, shown);
  }
  // At a keyboard it would be waiting for more, so the crash is of our making. An online judge is less kind.
  const wantedMore = run.status !== 0 && !plan.strictJudge && isRight && END_OF_INPUT.test(run.stderr);
  const hasExited = typeof run.status === 'number';
  if (run.status !== 0 && !wantedMore && !(plan.ignoresExit && hasExited && shown)) {
    const excuse = isRight && sentences(MESSAGES.yetRight, hasExited && MESSAGES.ignoreExit);
    return outcome('crashed', 'exit', sentences(MESSAGES.ended(run.status), excuse, complaintIn(run.stderr)), shown);
  }
  const remarks = isRight ? [] : [report.faults[0], ...report.hints].flatMap((part) => part?.message ?? []);
  const message = sentences(...remarks.map(verbatim), wantedMore && MESSAGES.wantedMore);
  return outcome(VERDICT_FOR[report.verdict], 'output', message, report);
}

/** A program that cannot be built fails on the first board. */
export function buildFailure({ boards: [board], lang }: Plan, build: Run): Outcome {
  const run = abridged(build);
  const why = run.stoppedBy
    ? MESSAGES.buildStopped
    : sentences(MESSAGES.notBuilt, complaintIn(`${run.stderr}\n${run.stdout}`));
  return { board, verdict: run.stoppedBy ? 'timed-out' : 'crashed', cause: 'build', message: why[lang], run };
}

function reportOn({ strictJudge: judge, lang }: Plan, board: Board, output: string): CheckReport {
  const { rows, cols, holes, base } = board;
  if (judge) return check(output, { judge, input: JUDGES[judge].inputFor(board), base, lang });
  try {
    return check(output, { size: [rows, cols], hole: holes.map((cell) => shiftCell(cell, base)), base, lang });
  } catch (error) {
    // Output that claims to be saved JSON, and is not usable, is this program's failure alone.
    if (!(error instanceof TrominoError)) throw error;
    return bareReport('unreadable', CHECK_MESSAGES.unreadable, 'no-board', error.text, lang);
  }
}

const verbatim = (words: string): Text => text(words, words);

/** The line of a compiler's or a runtime's output that most likely says what went wrong. */
function complaintIn(output: string): Text | undefined {
  const lines = output.split('\n').filter((line) => line.trim());
  // A Python traceback quotes the source, and names the error last.
  const isTraceback = /^\s*File ".*", line \d+/m.test(output);
  const line = (isTraceback ? undefined : lines.find((each) => ERROR_LINE.test(each))) ?? lines.at(-1);
  const words = line?.trim().replace(/^\/.*\/(?=[^/]+?:\d)/, '');
  return words === undefined ? undefined : MESSAGES.said(printable(words.slice(0, COMPLAINT_CHARACTERS)));
}

/** Both ends of a long text. */
function ends(output: string): string {
  if (output.length <= KEPT_CHARACTERS) return output;
  // Joining copies the slices, which would otherwise keep the whole output in memory.
  return [output.slice(0, KEPT_CHARACTERS / 2), '\n[...]\n', output.slice(-KEPT_CHARACTERS / 2)].join('');
}

const abridged = (run: Run): Run => ({ ...run, stdout: ends(run.stdout), stderr: ends(run.stderr) });
