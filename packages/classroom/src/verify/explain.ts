import {
  type Board,
  type Cell,
  cellAt,
  cellsOf,
  centrePiece,
  describeBoard,
  formatCell,
  formatSize,
  type Lang,
  quote,
  sentences,
  shiftCell,
  type Text,
} from '@tromino/core';
import { hintsOf } from '../diagnose/hints';
import { BLANK, isNumber, labelText } from '../model/labels';
import { MESSAGES } from '../model/messages';
import { type Finding, isPowerSquare, type Printed, type Question } from '../model/printed';
import type { CheckReport, Fault, FaultKind, Method, Reading, WrongCall } from '../model/report';
import { lineNumberAt } from '../read/lines';
import type { Assessment } from './assess';
import { firstWrongCall, isDivideAndConquer, isInReadingOrder, orderOf, rootFor } from './recursion';

/* Puts an assessment into words. */

const CELLS_IN_A_MESSAGE = 4;

const listed = (cells: readonly Cell[], count = cells.length): string =>
  cells
    .slice(0, CELLS_IN_A_MESSAGE)
    .map((cell) => `(${formatCell(cell, 0)})`)
    .join(' ') + (count > CELLS_IN_A_MESSAGE ? ` (+${count - CELLS_IN_A_MESSAGE})` : '');

const shown = (label: number, { words }: Printed): string =>
  isNumber(label) ? String(label) : quote(labelText(label, words));

/** A report with one fault and no board. */
export const bareReport = (
  verdict: 'invalid' | 'unreadable',
  summary: Text,
  kind: FaultKind,
  message: Text,
  lang: Lang,
): CheckReport => ({
  verdict,
  lang,
  summary: summary[lang],
  faults: [{ kind, cells: [], message: message[lang] }],
  faultCount: 1,
  hints: [],
  causes: [],
});

export function explain(source: string, found: Assessment, question: Question, lang: Lang): CheckReport {
  const { printed, fits, holes, marks, states } = found;
  const { rows, cols, labels, words } = printed;
  const { base } = question;
  const mask = fits ? question.board?.mask : undefined;
  const board: Board = {
    rows: BigInt(rows),
    cols: BigInt(cols),
    holes: holes.map((hole) => cellAt(hole, cols)),
    mask,
    base,
    lang,
  };
  // With nothing given, empty cells may well be more holes, or the walls of a map. On a 2^k square they are more
  // likely lost pieces, unless they are drawn, or each stands alone.
  const mayBeMap =
    !question.board &&
    !question.holes &&
    (!isPowerSquare(printed) || printed.form === 'outlines' || found.findings.every(({ count }) => count === 1)) &&
    found.verdict === 'invalid' &&
    marks.some(Boolean) &&
    found.findings.every(({ kind }) => kind === 'uncovered');
  const verdict = mayBeMap ? 'ambiguous' : found.verdict;

  const faultOf = ({ kind, cells: indexes, count, label }: Finding): Fault => {
    const cells = indexes.map((index) => cellAt(index, cols, base));
    const message = (mayBeMap ? MESSAGES.unexplainedGaps : MESSAGES[kind])(
      listed(cells, count),
      count,
      shown(label, printed),
    );
    return { kind: mayBeMap ? 'unclear-hole' : kind, cells, message: message[lang] };
  };
  const misfit = question.board
    ? MESSAGES.wrongSize(rows, cols, formatSize(question.board))
    : MESSAGES.holeOutside(rows, cols);
  const faults: Fault[] = fits
    ? found.findings.map(faultOf)
    : [{ kind: 'wrong-size', cells: [], message: misfit[lang] }];
  const hints = verdict === 'invalid' ? hintsOf(found, question) : [];
  const asked = describeBoard(fits ? board : (question.board ?? { ...board, holes: question.holes ?? [] }));
  const isRecursive = fits && !mask && isPowerSquare(printed) && holes.length === 1;
  return {
    verdict,
    lang,
    summary: (verdict === 'valid'
      ? MESSAGES.valid(asked)
      : verdict === 'invalid'
        ? MESSAGES.invalid(asked)
        : MESSAGES.ambiguous)[lang],
    faults,
    faultCount: fits ? found.findingCount : 1,
    hints: hints.map(({ kind, text }) => ({ kind, message: text[lang] })),
    causes: [],
    reading: readingOf(source, found, question, lang),
    ...(isRecursive && verdict === 'invalid' && { firstWrongCall: wrongCallOf(found, base, lang) }),
    ...(isRecursive && verdict === 'valid' && { method: methodOf(found, lang) }),
    grid: { board, labels, words, marks, states },
  };
}

function readingOf(
  source: string,
  { printed, holes, fits, findings }: Assessment,
  question: Question,
  lang: Lang,
): Reading {
  const { form, rows, cols, labels, words, start, end } = printed;
  const first = lineNumberAt(source, start);
  const last = first - 1 + lineNumberAt(source, end, start);
  const cells = holes.map((hole) => cellAt(hole, cols, question.base));
  const inferred = [
    ...(question.board ? [] : ['size' as const]),
    ...(holes.length > 0 && !(fits && question.holes) ? ['hole' as const] : []),
  ];
  const label = labels[holes[0]];
  const mark = label === BLANK ? (printed.blankMark ?? '') : labelText(label, words).slice(0, 60);
  const isCovered = findings.some(({ kind, cells: [cell] }) => kind === 'covered-hole' && cell === holes[0]);
  const where = holes.length > 0 ? listed(cells) : undefined;
  const hole =
    where !== undefined &&
    (isCovered
      ? MESSAGES.holeHidden(where)
      : mark === ''
        ? MESSAGES.holeBlank(where)
        : MESSAGES.holeMark(label === BLANK ? mark : shown(label, printed), where));
  return {
    form,
    lines: [first, last],
    size: [rows, cols],
    holes: cells,
    ...(where && !isCovered && { holeMark: mark }),
    inferred,
    message: sentences(MESSAGES.read(first, last, form, `${rows}x${cols}`), hole, MESSAGES.inferred[inferred.join()])[
      lang
    ],
  };
}

function wrongCallOf({ printed, holes, marks }: Assessment, base: number, lang: Lang): WrongCall | undefined {
  const call = firstWrongCall(rootFor(printed.cols, holes[0]), printed.labels, marks);
  if (!call) return undefined;
  const [corner, hole, ...piece] = [[call.row, call.col] as const, call.hole, ...cellsOf(centrePiece(call, 0n))].map(
    (cell) => shiftCell(cell, base),
  );
  const message = MESSAGES.wrongCall(call.side, listed([corner]), call.depth, listed([hole]), listed(piece))[lang];
  return { ...call, row: corner[0], col: corner[1], hole, piece, message };
}

function methodOf({ printed, holes, marks }: Assessment, lang: Lang): Method {
  const root = rootFor(printed.cols, holes[0]);
  if (!isDivideAndConquer(root, marks))
    return { divideAndConquer: false, order: null, message: MESSAGES.otherTiling[lang] };
  // The numbers of a drawing without labels are our own.
  const isNumbered = !(printed.form === 'outlines' && printed.isRenumbered);
  const known = isNumbered ? orderOf(root, printed.labels) : undefined;
  if (known) return { divideAndConquer: true, order: known, message: MESSAGES.inOrder(known)[lang] };
  return isNumbered && isInReadingOrder(printed.labels, marks)
    ? { divideAndConquer: true, order: 'reading', message: MESSAGES.inReadingOrder[lang] }
    : { divideAndConquer: true, order: null, message: MESSAGES.inOtherOrder[lang] };
}
