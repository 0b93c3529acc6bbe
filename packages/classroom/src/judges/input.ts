import type { Board } from '@tromino/core';
import {
  areaOf,
  badInput,
  constructLayout,
  formatLength,
  type Lang,
  LIMITS,
  type Limits,
  pastLimit,
  sentences,
  type Text,
  Tiling,
  type TrominoError,
  unlessUntileable,
} from '@tromino/core';
import { MESSAGES } from '../model/messages';
import { clean } from '../read/clean';
import { JUDGES, type JudgeName, type NextNumber } from './presets';
import { Tokens } from './tokens';

export interface InputOptions {
  readonly base?: 0 | 1;
  readonly lang?: Lang;
}

/** The boards that a judge's input asks for. All of it is read before any is answered. */
export function readJudgeInput(
  name: JudgeName,
  input: string,
  options: InputOptions = {},
  limits: Limits = LIMITS,
): Board[] {
  const judge = JUDGES[name];
  const { base = judge.base ?? 0, lang = 'en' } = options;
  if (judge.base !== undefined && base !== judge.base) throw badInput(MESSAGES.judge.fixed(name, 'base'));
  // People who type the input by hand put commas and brackets in it.
  const tokens = new Tokens(clean(input).replace(/[,;()、]/g, ' '));
  const refuse = (why: Text, make = badInput): TrominoError =>
    make(sentences(why, MESSAGES.judge.expects(name, judge.reads)));
  const next: NextNumber = (what, least, most) => {
    if (!tokens.next()) throw refuse(MESSAGES.judge.inputEnds(what));
    const { number } = tokens;
    if (Number.isNaN(number)) throw refuse(MESSAGES.judge.notANumber(tokens.quoted, tokens.line));
    if (number >= least && number <= most) return number;
    const isSize = number > most && !['row', 'col', 'x', 'y'].includes(what);
    throw refuse(MESSAGES.judge.outOfRange(what, tokens.quoted, least, most), isSize ? pastLimit : badInput);
  };
  const shapes = judge.boardsIn(next, base);
  if (tokens.next()) throw refuse(MESSAGES.judge.inputGoesOn(tokens.quoted, tokens.line));
  if (shapes.reduce((cells, shape) => cells + areaOf(shape), 0n) > limits.textCells) {
    throw pastLimit(MESSAGES.judge.tooManyCells(formatLength(limits.textCells)));
  }
  return shapes.map((shape) => ({ ...shape, base, lang }));
}

/** A tiling of a board from a judge's input; undefined where the answer is no. */
export function solveForJudge(board: Board, order?: string): Tiling | undefined {
  const layout = unlessUntileable(() => constructLayout(board, order));
  return layout && new Tiling(board, layout);
}
