import type { Lang, Text } from '@tromino/core';
import {
  BOARD_OPTIONS,
  type BoardOptions,
  badInput,
  boardFrom,
  inLanguage,
  LIMITS,
  type Limits,
  type Parsed,
  pastLimit,
  readOptions,
  shiftCell,
  string,
} from '@tromino/core';
import { type JudgeName, judgeOption } from '../judges/presets';
import { checkForJudge } from '../judges/verify';
import { MESSAGES } from '../model/messages';
import type { Question } from '../model/printed';
import type { CheckReport, FaultKind } from '../model/report';
import { clean, withColoursNamed } from '../read/clean';
import { findBoard } from '../read/find';
import { lineNumberAt } from '../read/lines';
import { omissionIn } from '../read/omissions';
import { readSaved, type Saved } from '../read/saved';
import { assess } from '../verify/assess';
import { bareReport, explain } from '../verify/explain';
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

/** Judges what a program printed. Throws only for bad options, saved JSON that cannot be used, or text past the limit. */
export function check(output: string, options: CheckOptions = {}, limits: Limits = LIMITS): CheckReport {
  return inLanguage(options?.lang, () => {
    const { judge, input, lines, ...given } = readOptions(CHECK_OPTIONS, options);
    const { lang = 'en' } = given;
    if (string.read(output, 'output').length > limits.checkBytes)
      throw pastLimit(MESSAGES.pastLimit(limits.checkBytes / 2 ** 20));
    if (judge || input !== undefined) {
      if (!judge || input === undefined) throw badInput(judge ? MESSAGES.judge.needsInput : MESSAGES.judge.needsJudge);
      if (given.size || given.hole || given.map !== undefined) throw badInput(MESSAGES.judge.boardTwice);
      return checkForJudge(judge, input, output, given, limits);
    }

    const question = questionFrom(given, limits);
    const source = lines ? onlyLines(clean(output), lines) : clean(output);
    const saved = readSaved(source);
    if (saved) return checkSaved(source, saved, given, limits);
    const report = checkText(source, question, lang);
    const coloured =
      report.verdict === 'valid' || report.reading?.form === 'outlines' ? undefined : withColoursNamed(output);
    const byColour = coloured === undefined ? undefined : checkText(coloured, question, lang);
    return byColour?.reading && (byColour.verdict === 'valid' || report.verdict === 'unreadable') ? byColour : report;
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
  const found = findBoard(source, question);
  const isSound = found?.verdict === 'valid' && (question.board || found.printed.rows === found.printed.cols);
  // A whole board is spoilt only by a later one that was cut short.
  const omission = omissionIn(source, isSound ? found.printed.end : 0);
  if (omission && !(found?.fits && question.board && !omissionIn(source, found.printed.start)))
    return unreadable('left-out', omission, lang);
  if (!found) return unreadable('no-board', /\S/.test(source) ? MESSAGES.noBoard : MESSAGES.empty, lang);
  const { raggedAt } = found.printed;
  if (raggedAt !== undefined && !isSound)
    return unreadable('ragged', MESSAGES.ragged(lineNumberAt(source, raggedAt)), lang);
  return explain(source, found, question, lang);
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
