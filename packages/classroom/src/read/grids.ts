import type { Printed, Question, Span } from '../model/printed';
import { type Block, blocksOf, cellsOf, type GridForm, type Line } from './blocks';
import { type Assumption, type Candidate, candidateOf, REACH } from './candidate';
import { firstRowIn, isStranger, lastRowIn } from './edges';
import { bracketsOf, linesOf, unwrapped } from './lines';
import { CHARACTERS, DELIMITED, fixedWidth, SPACED, WORDS } from './split';
import { type Table, tabulate, WIDEST_MARGIN, withoutMargins } from './table';

/* The recognisers of boards that are printed as rows of cells. */

const UNSEPARATED = [CHARACTERS, ...[2, 3, 4, 5, 6, 7, 8].map(fixedWidth)];
/** Of each form, only so many of the last boards are looked at. */
const MOST_BOARDS = 8;

/** Every reading of the last boards. The text up to `settledTo` is so plainly a board that it needs no other. */
export function gridsIn(source: string, question: Question): { candidates: Candidate[]; settledTo: number } {
  const rows = linesOf(source);
  const longest = REACH + 20 * Number(question.board?.cols ?? 0);
  const forms: GridForm[] = [
    { source, rows, splitter: WORDS, longest: source.length },
    { source, rows: bracketsOf(source), splitter: { ...WORDS, form: 'nested-list' }, longest },
    ...[DELIMITED, SPACED].map((splitter) => ({ source, rows, splitter, longest })),
    ...UNSEPARATED.map((splitter): GridForm => ({ source, rows, splitter, longest, assumes: ['no-separators'] })),
    { source, rows: unwrapped(source), splitter: WORDS, longest, assumes: ['wrapped-rows'] },
  ];
  const candidates: Candidate[] = [];
  let settledTo = 0;
  for (const form of forms) {
    if (settledTo > 0 && source.length - settledTo < 4) break;
    const found = lastGrids(form, question, form === forms[0] ? 0 : Math.max(settledTo, source.length - REACH));
    candidates.push(...found);
    for (const { printed, isPlain } of found) if (isPlain) settledTo = Math.max(settledTo, printed.end + 1);
  }
  return { candidates, settledTo };
}

function lastGrids(form: GridForm, question: Question, floor: number): Candidate[] {
  const found: Candidate[] = [];
  let boards = 0;
  for (const block of blocksOf(form, floor, question.board && Number(question.board.rows))) {
    const { lines, width, below } = block;
    const bottom = lines[lines.length - 1];
    // Far from the end, a few lines that happen to line up are chance.
    const isFar = form.source.length - bottom.end > REACH;
    const cols = Number(question.board?.cols ?? width);
    const isLarge = width >= Math.max(4, cols - 1) && width <= cols + WIDEST_MARGIN && 2 * lines.length > width;
    const goesOn =
      below?.count === width && below.kind === lines[0].kind && lines.length > 1 && lines[0].gap === bottom.gap;
    if (goesOn || (isFar && !isLarge) || isPartOfPlainBlock(form, block)) continue;
    const readings = [...withoutRows(form, block, question), ...readingsOf(form, block, question)];
    const fresh = readings.flatMap(([printed, assumptions]) => candidateOf(printed, assumptions, question) ?? []);
    found.push(...fresh.filter(({ isBoard }) => isBoard || found.length < 8 * MOST_BOARDS));
    if (fresh.some(({ isBoard, isExpected, cost }) => isBoard && isExpected && (width > 2 || cost <= 0))) break;
    if (fresh.some(({ isBoard }) => isBoard) && ++boards === MOST_BOARDS) break;
  }
  return found;
}

/** Whether columns of a fixed width fit only some of the rows that spaces already separate. */
function isPartOfPlainBlock(form: GridForm, { lines, width, above, below }: Block): boolean {
  const isPlainRow = (line?: Line): boolean =>
    line !== undefined &&
    /^[\d -]+$/.test(form.source.slice(line.start, line.end)) &&
    cellsOf({ ...form, splitter: WORDS }, line)?.count === width;
  return form.splitter.form === 'fixed-width' && width > 3 && isPlainRow(lines[0]) && [above, below].some(isPlainRow);
}

type Assumed<Value> = readonly [Value, Assumption[]];

/** A block with each choice of its first row, its last row and its margins. */
function* readingsOf(form: GridForm, block: Block, question: Question): Generator<Assumed<Printed>> {
  const { width, above, below } = block;
  const top = block.lines[0];
  const bottom = block.lines[block.lines.length - 1];
  const isSingle = question.board?.rows === 1n;
  if (width < 2 && !isSingle) return;
  const first = above && firstRowIn(form, above, top, width);
  const last = below && lastRowIn(form, below, bottom, width);
  const lines = [first, ...block.lines, last].filter((line) => line !== undefined);
  const table = lines.length > 1 || isSingle ? tabulate(form, lines, width) : undefined;
  if (!table) return;
  const gaps = lines.map(({ gap }) => gap);
  const topAt = first ? 1 : 0;
  const bottomAt = topAt + block.lines.length - 1;

  const asRow = (upper: number, isCut: boolean): Assumption[] => {
    if (!table.joins(upper)) return ['unlikely-row'];
    // On a 2x2 board, a label in common is no evidence.
    return width > 2 || lines.length > 4 ? ['row-beside-words'] : isCut ? ['pair-beside-words'] : [];
  };
  const starts: Assumed<number>[] = [[topAt, []]];
  if (first) starts.push([0, asRow(0, first.start > above.start)]);
  const isSecondRow = first && table.joins(0) && lines.length > 4 && width === 2;
  if (!isSecondRow && lines[topAt + 1] && isStranger(form, top, lines[topAt + 1], question))
    starts.push([topAt + 1, ['heading']]);
  const ends: Assumed<number>[] = [[bottomAt + 1, []]];
  if (last) ends.push([lines.length, bottom.gap > top.gap ? ['unlikely-row'] : asRow(bottomAt, last.end < below.end)]);
  if (bottomAt > 0 && isStranger(form, bottom, lines[bottomAt - 1], question)) ends.push([bottomAt, ['heading']]);
  // A few lines that stand apart below may be something else.
  const apart = gaps.findLastIndex((gap, row) => row > 0 && row < bottomAt && gap > gaps[row - 1]) + 1;
  if (apart > 0 && 2 * (bottomAt + 1 - apart) <= Math.min(apart, width)) ends.push([apart, []]);

  for (const [end, atEnd] of ends) {
    const later = laterStarts(table, gaps, end, question).filter((start) => starts.every(([each]) => each < start));
    for (const [start, atStart] of [...starts, ...later.map((row): Assumed<number> => [row, ['earlier-board']])]) {
      if (end - start < (isSingle ? 1 : 2)) continue;
      const assumptions = [...atStart, ...atEnd, ...(form.assumes ?? [])];
      if (new Set(gaps.slice(start, end - 1)).size > 1) assumptions.push('uneven-gaps');
      for (const [printed, cuts] of withoutMargins(table.slice(start, end), isSingle))
        yield [printed, [...assumptions, ...cuts]];
    }
  }
}

/** The rows at which the last of several boards may start: after the last wide gaps, or a board's height from the end. */
function laterStarts(table: Table, gaps: readonly number[], end: number, { board }: Question): number[] {
  const inner = gaps.slice(0, end - 1);
  const narrowest = inner.slice(1).reduce((least, gap) => Math.min(least, gap), inner[inner.length - 1]);
  const afterGaps = inner.flatMap((gap, row) => (gap > narrowest ? [row + 1] : [])).slice(-2);
  const height = board ? Number(board.rows) : 2 ** Math.floor(Math.log2(table.width));
  const start = end - height;
  const isStacked = start >= Math.max(2, height - 1) && afterGaps.every((row) => row < start);
  return isStacked && (board || (height > 2 && table.repeats(start, height))) ? [...afterGaps, start] : afterGaps;
}

/** A board printed with every cell on one line, or each on its own. */
function* withoutRows(form: GridForm, { lines, width }: Block, { board }: Question): Generator<Assumed<Printed>> {
  if (form.splitter.form !== 'grid' || (lines.length > 1 && width > 1)) return;
  const count = lines.length * width;
  const side = 2 ** Math.floor(Math.log2(count) / 2);
  const rows = Number(board?.rows ?? side);
  const cols = Number(board?.cols ?? side);
  if (count < rows * cols || rows * cols < 4 || (width === 1 && count > rows * cols)) return;
  const line = width > 1 ? firstRowIn(form, lines[0], lines[0], rows * cols) : undefined;
  // Brackets within the line group its numbers in some other way.
  const isGrouped = ({ start, end }: Span): boolean =>
    /[)\]]\D{0,4}\d/.test(form.source.slice(start, Math.min(end, start + 200)));
  const chosen = width === 1 ? lines : line && !isGrouped(line) ? [line] : undefined;
  const table = chosen && tabulate(form, chosen, (rows * cols) / chosen.length);
  const printed = table?.slice(0, chosen?.length ?? 0);
  if (printed && printed.raggedAt === undefined) yield [{ ...printed, rows, cols }, ['no-rows']];
}
