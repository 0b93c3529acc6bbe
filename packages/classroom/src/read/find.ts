import { isPowerSquare, type Question, type Span } from '../model/printed';
import { type Assessment, assess, better, rankOf } from '../verify/assess';
import { type Candidate, lastGrid } from './grids';
import { bracketsOf, linesOf } from './lines';
import { lastList } from './lists';
import { readOutlines } from './outlines';
import { type Lens, REACH } from './runs';
import { CHARACTERS, DELIMITED, fixedWidth, SPACED, WORDS } from './split';
import { isPlainlyTiled, looksTiled } from './table';

const PITCHES = [2, 3, 4, 5, 6, 7, 8];

function rarerLenses(source: string, { board }: Question): Lens[] {
  const [rows, longest] = [linesOf(source), REACH + 20 * Number(board?.cols ?? 0)];
  return [
    { source, rows: bracketsOf(source), splitter: { ...WORDS, form: 'nested-list' }, longest },
    ...[DELIMITED, SPACED, CHARACTERS, ...PITCHES.map(fixedWidth)].map((splitter) => ({
      source,
      rows,
      splitter,
      longest,
    })),
  ];
}

/** Whether no other way to cut the same lines need be tried. */
function isSettled({ verdict, fits, printed }: Assessment, { board }: Question): boolean {
  if (printed.raggedAt !== undefined) return false;
  const isSized = board ? fits : printed.rows === printed.cols;
  return verdict === 'valid' || ((isSized || printed.rows > 16) && isPlainlyTiled(printed));
}

/** Whether one reading takes in every line of another, so that it cannot win by leaving something out. */
function covers(source: string, outer: Span, inner: Span): boolean {
  const staysOnLine = (from: number, to: number): boolean => !source.slice(from, Math.max(from, to)).includes('\n');
  return staysOnLine(inner.start, outer.start) && staysOnLine(outer.end, inner.end);
}

/** Of two candidates, the later board; of two readings of the same lines, the better. */
function choose(source: string, kept: Candidate | undefined, rival: Candidate | undefined): Candidate | undefined {
  if (!kept || !rival) return kept ?? rival;
  if (kept.isBoard !== rival.isBoard) return kept.isBoard ? kept : rival;
  const [old, fresh] = [kept.found, rival.found];
  const isAsWide = fresh.printed.cols === old.printed.cols;
  if (fresh.printed.end <= old.printed.start) {
    // Words that merely fall into rows give way to a board before them.
    const isMereShape = !looksTiled(old.printed) && old.printed.rows <= 2;
    return isMereShape || (!old.fits && fresh.fits && !isAsWide) ? rival : kept;
  }
  if (fresh.printed.start < old.printed.end) {
    const isPlain =
      old.printed.raggedAt === undefined && (old.printed.form === 'grid' || old.printed.form === 'nested-list');
    return rankOf(fresh) > rankOf(old) && (!isPlain || covers(source, fresh.printed, old.printed)) ? rival : kept;
  }
  // A picture of another width after the board is a decoration.
  const isSurer =
    fresh.verdict === 'valid' &&
    (fresh.marks.length > old.marks.length || !isPowerSquare(old.printed) || !looksTiled(old.printed));
  return isAsWide || !old.fits || isSurer ? rival : kept;
}

function lastBoard(source: string, question: Question): Candidate | undefined {
  const reach = Math.max(0, source.length - REACH);
  const outlines = readOutlines(source, reach);
  let kept: Candidate | undefined = outlines && { found: assess(outlines, question), isBoard: true };
  const floorOf = (least: number): number => {
    if (!kept?.isBoard) return least;
    const { printed } = kept.found;
    if (isSettled(kept.found, question) || printed.form === 'outlines') return Math.max(least, printed.end + 1);
    return kept.found.fits && printed.rows > 2 ? Math.max(least, printed.start) : least;
  };
  kept = choose(source, kept, lastGrid({ source, rows: linesOf(source), splitter: WORDS }, question, floorOf(0)));
  if (source.length - floorOf(0) < 4) return kept;
  for (const lens of rarerLenses(source, question)) {
    const rival = lastGrid(lens, question, floorOf(reach));
    if (rival?.isBoard) kept = choose(source, kept, rival);
  }
  return kept;
}

/** The reading of a program's output that its verdict rests on. */
export function findBoard(source: string, question: Question): Assessment | undefined {
  const grid = lastBoard(source, question);
  // A list can hold a small grid by chance, so with no size to go by, that alone is not enough.
  if (grid?.found.verdict === 'valid' && (question.board || grid.found.marks.length > 6)) return grid.found;
  const settledTo = grid?.isBoard && grid.found.printed.cols > 16 ? grid.found.printed.end : 0;
  const list = lastList(source, question, Math.max(settledTo, source.length - REACH));
  if (!list || !grid?.isBoard) return list ?? grid?.found;

  const { found } = grid;
  if (found.printed.start >= list.printed.end) return found;
  const isApart = found.printed.end <= list.printed.start;
  if (!isApart && found.fits && looksTiled(found.printed)) {
    // A sound list of several pieces is no accident.
    return list.verdict === 'valid' && list.marks.length > 4 ? list : found;
  }
  // A grid outranks a later list of the moves that made it, unless it is the empty board that they start from.
  const earlier = isApart ? grid : lastBoard(source.slice(0, list.printed.start), question);
  const isSameBoard =
    earlier?.found.fits &&
    (isPowerSquare(earlier.found.printed)
      ? earlier.found.marks.length >= list.marks.length / 2
      : earlier.found.marks.length === list.marks.length);
  if (earlier?.isBoard && isSameBoard && earlier.found.marks.some(Boolean)) return earlier.found;
  return isApart || !found.fits ? list : better(list, found);
}
