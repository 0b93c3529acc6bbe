import { type Assessment, assess, better, rankOf } from '../assess';
import type { Question, Span } from '../sheet';
import { type Candidate, lastGrid } from './grids';
import { bracketsOf, linesOf } from './lines';
import { lastList } from './lists';
import { readOutlines } from './outlines';
import type { Lens } from './runs';
import { CHARACTERS, DELIMITED, fixedWidth, SPACED, type Splitter, WORDS } from './split';
import { looksTiled } from './table';

/** The rarer forms are looked for only this near the end, so that junk is not searched a dozen times. */
const REACH = 1 << 18;

const lensOf = (source: string, splitter: Splitter): Lens => ({ source, rows: linesOf(source), splitter });

const rarerLenses = (source: string): Lens[] => [
  { source, rows: bracketsOf(source, 0), splitter: { ...WORDS, form: 'nested-list' } },
  ...[DELIMITED, SPACED, CHARACTERS, ...[2, 3, 4, 5, 6, 7].map(fixedWidth)].map((splitter) => lensOf(source, splitter)),
];

/** Whether no other way to cut the same lines need be tried. */
function isSettled({ verdict, fits, sheet }: Assessment, { board }: Question): boolean {
  if (sheet.raggedAt !== undefined) return false;
  const isSized = board ? fits : sheet.rows === sheet.cols;
  return verdict === 'valid' || (isSized && looksTiled(sheet));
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
  const isAsWide = fresh.sheet.cols === old.sheet.cols;
  if (fresh.sheet.end <= old.sheet.start) {
    // Words that merely fall into rows give way to a board before them.
    const isMereShape = !looksTiled(old.sheet) && old.sheet.rows <= 2;
    return isMereShape || (!old.fits && fresh.fits && !isAsWide) ? rival : kept;
  }
  if (fresh.sheet.start < old.sheet.end)
    return rankOf(fresh) > rankOf(old) && covers(source, fresh.sheet, old.sheet) ? rival : kept;
  // A picture of another width after the board is a decoration.
  const isLarger = fresh.verdict === 'valid' && fresh.marks.length > old.marks.length;
  return isAsWide || !old.fits || isLarger ? rival : kept;
}

function lastBoard(source: string, question: Question): Candidate | undefined {
  const reach = Math.max(0, source.length - REACH);
  const outlines = readOutlines(source, reach);
  let kept: Candidate | undefined = outlines && { found: assess(outlines, question), isBoard: true };
  const floorOf = (least: number): number => {
    if (!kept?.isBoard || !kept.found.fits) return least;
    const { sheet } = kept.found;
    if (isSettled(kept.found, question) || sheet.form === 'outlines') return Math.max(least, sheet.end + 1);
    return sheet.rows > 2 ? Math.max(least, sheet.start) : least;
  };
  kept = choose(source, kept, lastGrid(lensOf(source, WORDS), question, floorOf(0)));
  if (source.length - floorOf(0) < 4) return kept;
  for (const lens of rarerLenses(source)) {
    const rival = lastGrid(lens, question, floorOf(reach));
    if (rival?.isBoard) kept = choose(source, kept, rival);
  }
  return kept;
}

/** The reading of a program's output that its verdict rests on. */
export function findBoard(source: string, question: Question): Assessment | undefined {
  const grid = lastBoard(source, question);
  if (grid?.found.verdict === 'valid' && grid.found.marks.length > 6) return grid.found;
  const list = lastList(source, question, Math.max(0, source.length - REACH));
  if (!list || !grid) return list ?? grid?.found;

  // A grid outranks a list of the moves that made it, unless it is the empty board that they start from.
  const isApart = ({ sheet }: Assessment): boolean => sheet.start >= list.sheet.end || sheet.end <= list.sheet.start;
  const showsPieces = (candidate: Candidate): boolean =>
    candidate.isBoard &&
    isApart(candidate.found) &&
    (candidate.found.sheet.start >= list.sheet.end || (candidate.found.fits && candidate.found.marks.some(Boolean)));
  if (showsPieces(grid)) return grid.found;
  const earlier = isApart(grid.found) ? undefined : lastBoard(source.slice(0, list.sheet.start), question);
  if (earlier && showsPieces(earlier)) return earlier.found;
  if (!grid.isBoard || !grid.found.fits || isApart(grid.found)) return list;
  if (list.verdict === 'valid' && list.marks.length > 4 && grid.found.verdict !== 'valid') return list;
  // The two read the same lines, and the one that explains more of them is meant.
  if (!covers(source, list.sheet, grid.found.sheet)) return grid.found;
  const isCut =
    list.sheet.start < grid.found.sheet.start ||
    grid.found.sheet.form !== 'grid' ||
    grid.found.sheet.end < list.sheet.end;
  return isCut ? list : better(grid.found, list);
}
