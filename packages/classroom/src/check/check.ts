import {
  BOARD_OPTIONS,
  type BoardOptions,
  badInput,
  boardFrom,
  inLanguage,
  type Lang,
  LIMITS,
  type Limits,
  nameOptions,
  type Parsed,
  pastLimit,
  readOptions,
  type Spelling,
  shiftCell,
  string,
  type Text,
  text,
} from '@tromino/core';
import { withCauses } from '../diagnose/causes';
import { bareReport, explain } from '../diagnose/explain';
import { type JudgeName, judgeOption } from '../judges/presets';
import { checkForJudge } from '../judges/verify';
import { isNumber } from '../model/labels';
import { MESSAGES } from '../model/messages';
import { type Habits, isPowerSquare, type Question } from '../model/printed';
import type { CheckReport, FaultKind } from '../model/report';
import { type Choice, chooseBoard } from '../read/choose';
import { clean } from '../read/clean';
import { lineNumberAt, lineRangeOf } from '../read/lines';
import { hasSourceCode, omissionIn } from '../read/omissions';
import { readSaved, type Saved } from '../read/saved';
import { type Assessment, assess } from '../verify/assess';
import { verify } from '../verify/verify';
import { linesOption, onlyLines } from './lines';

export interface CheckOptions extends BoardOptions {
  /** Checks by this judge's own strict rules. */
  judge?: JudgeName;
  /** The text that the program was given, in the judge's form. */
  input?: string;
  /** Where the board is: its first and last line, counted from 1, as `'3-10'` or `[3, 10]`. */
  lines?: string | readonly [first: number, last: number];
}

export const CHECK_OPTIONS = { ...BOARD_OPTIONS, judge: judgeOption, input: string, lines: linesOption };

/**
 * Judges what a program printed. Throws only for bad options, saved JSON that cannot be used, or text past the limit.
 * `spell` gives the name by which the report's reader knows each option.
 */
export function check(
  output: string,
  options: CheckOptions = {},
  limits: Limits = LIMITS,
  spell?: Spelling,
): CheckReport {
  const report = withCauses(verdictOn(output, options, limits));
  return reworded(report, (message) => nameOptions(text(message, message), spell)[report.lang]);
}

/** Only faults and hints name options. */
export const reworded = (report: CheckReport, reword: (message: string) => string): CheckReport => ({
  ...report,
  faults: report.faults.map((fault) => ({ ...fault, message: reword(fault.message) })),
  hints: report.hints.map((hint) => ({ ...hint, message: reword(hint.message) })),
});

/** The report with no causes yet, and with options named in backticks. */
export function verdictOn(output: string, options: CheckOptions, limits: Limits, habits?: Habits): CheckReport {
  return inLanguage(options?.lang, () => {
    const { judge, input, lines, ...given } = readOptions(CHECK_OPTIONS, options);
    if (string.read(output, 'output').length > limits.checkBytes)
      throw pastLimit(MESSAGES.pastLimit(limits.checkBytes / 2 ** 20));
    if (judge || input !== undefined) {
      if (!judge || input === undefined) throw badInput(judge ? MESSAGES.judge.needsInput : MESSAGES.judge.needsJudge);
      if (given.size || given.hole || given.map !== undefined) throw badInput(MESSAGES.judge.boardTwice);
      return checkForJudge(judge, input, lines ? onlyLines(output, lines) : output, given, limits);
    }

    const question = { ...questionFrom(given, limits), habits };
    const source = lines ? onlyLines(clean(output), lines) : clean(output);
    const saved = readSaved(source);
    return saved ? checkSaved(source, saved, given, limits) : checkText(source, question, given.lang ?? 'en');
  });
}

export function questionFrom(given: Parsed<typeof BOARD_OPTIONS>, limits: Limits): Question {
  const { base = 0, hole = [] } = given;
  if (given.size || given.map !== undefined) {
    const board = boardFrom(given, limits);
    return { board, holes: hole.length > 0 ? board.holes : undefined, base };
  }
  const holes = hole.map((cell) => shiftCell(cell, -base));
  if (holes.some(([row, col]) => row < 0n || col < 0n)) throw badInput(MESSAGES.holeBeforeBase);
  return { holes: holes.length > 0 ? holes : undefined, base };
}

const unreadable = (kind: FaultKind, why: Text, lang: Lang): CheckReport =>
  bareReport('unreadable', MESSAGES.unreadable, kind, why, lang);

function checkText(source: string, question: Question, lang: Lang): CheckReport {
  const choice = chooseBoard(source, question);
  // A whole board is spoilt only by what comes after its start.
  const from = choice?.isExpected && choice.isBoard ? choice.printed.start : 0;
  const omission = omissionIn(source, from);
  if (omission) return unreadable('left-out', omission, lang);
  if (hasSourceCode(source, from)) return unreadable('source-code', MESSAGES.sourceCode, lang);
  if (!choice) return unreadable('no-board', /\S/.test(source) ? MESSAGES.noBoard : MESSAGES.empty, lang);

  const { printed, raggedAt, unreadAt } = choice;
  const found = verify(printed, question);
  // A last cell that is missing may be a blank hole whose spaces were trimmed.
  const isTrimmedHole = choice.isExpected && found.verdict === 'valid';
  if (raggedAt !== undefined && !isTrimmedHole)
    return unreadable('ragged', MESSAGES.ragged(lineNumberAt(source, raggedAt)), lang);
  const report = explain(source, found, question, lang);
  const doubted = (kind: FaultKind, why: Text): CheckReport => ({
    ...bareReport('ambiguous', MESSAGES.unclearBoard, kind, why, lang),
    reading: report.reading,
    grid: report.grid,
  });
  if (unreadAt !== undefined) return doubted('unread-board', MESSAGES.unreadBoard(lineNumberAt(source, unreadAt)));
  // A grid with gaps may be a stage on the way to the list after it. One with a broken piece cannot be.
  const hasBrokenPiece = printed.form !== 'piece-list' && found.findings.some(({ kind }) => kind === 'not-an-l');
  const rival = choice.rivals
    .filter(({ start }) => !hasBrokenPiece || start < printed.end)
    .find((each) => (assess(each, question).verdict === 'valid') !== (found.verdict === 'valid'));
  if (rival) {
    const lines = MESSAGES.lines(...lineRangeOf(source, rival));
    return doubted('two-readings', MESSAGES.twoReadings(lines, rival.form, `${rival.rows}x${rival.cols}`));
  }
  return isSurelyBoard(choice, found, question) ? report : doubted('no-board', MESSAGES.onlyGuessed);
}

/** Whether the text is surely meant as the whole board, and is not other text that falls into rows. */
function isSurelyBoard({ isBoard, isExpected }: Choice, found: Assessment, question: Question): boolean {
  const { form, labels, words } = found.printed;
  if (question.board) return isBoard || isExpected || form === 'grid';
  const mayBeWords = labels.length <= 16 && words.length > 1 && !labels.every(isNumber);
  if (isPowerSquare(found.printed) && !mayBeWords) return isBoard;
  // Nothing says that this shape is wanted, or a few words may have lined up by chance.
  const isMostlyBroken =
    3 * found.faultyCells > labels.length && found.findings.some(({ kind }) => kind !== 'uncovered');
  const mayBePartOfList = form === 'piece-list' && found.holes.length > 0;
  return isBoard && !isMostlyBroken && !mayBePartOfList;
}

/** Saved JSON is judged as the board that it says it is, except where the caller asks for another. */
function checkSaved(
  source: string,
  { options, printed }: Saved,
  given: Parsed<typeof BOARD_OPTIONS>,
  limits: Limits,
): CheckReport {
  const { lang = 'en' } = given;
  const own = boardFrom(readOptions(BOARD_OPTIONS, options), limits);
  if (!printed) return unreadable('left-out', MESSAGES.printAll.window, lang);
  const base = given.base ?? (given.hole ? 0 : own.base);
  const asked = questionFrom({ ...given, base }, limits);
  const holes = asked.holes ?? own.holes;
  const board = asked.board ?? own;
  const isOnBoard = holes.every(([row, col]) => row < board.rows && col < board.cols);
  const question: Question = isOnBoard ? { board: { ...board, holes, base }, holes, base } : asked;
  return explain(source, assess(printed, question), question, lang);
}
