import { isNumber } from '../model/labels';
import { hasAskedSize, type Printed, type Question, type Span } from '../model/printed';
import { firstRowsIn, isExtraRow, isStranger, lastRowsIn, seemsRow } from './edges';
import type { Lens, Run } from './runs';
import { isWord } from './split';
import { looksTiled, tabulate, WIDEST_MARGIN, withoutMargins } from './table';

/** The ways to read a run, likeliest first. */
export function* sheetsOf(lens: Lens, run: Run, question: Question): Generator<Printed> {
  const { lines, width } = run;
  const { board } = question;
  const side = 2 ** Math.floor(Math.log2(width));
  const sizes = board
    ? [[Number(board.rows), Number(board.cols)]]
    : [...new Set([side, width, width - 1, side / 2, side / 4])].map((each) => [each, each]);

  if (lens.splitter.form === 'grid' && (lines.length === 1 || width === 1)) yield* unfolded(lens, run, question);

  let isSized = false;
  const squares: Printed[] = [];
  for (const [rows, cols] of sizes) {
    if (width < cols || width > cols + WIDEST_MARGIN || lines.length + 2 < rows || (cols < 2 && !board)) continue;
    for (const chosen of choicesOf(lens, run, rows, question)) {
      const table = tabulate(lens, chosen, width);
      const printed = table && withoutMargins(table, cols);
      if (!printed) continue;
      isSized = true;
      if (board || lines.length <= rows + 1) yield printed;
      else squares.push(printed);
    }
  }
  if ((lines.length >= 2 || (!board && width > 2)) && width >= 2 && !(board && isSized))
    yield* asPrinted(lens, run, question, isSized);
  yield* squares;
}

/** A board printed with every cell on one line, or each on its own. */
function* unfolded(lens: Lens, { lines, width }: Run, { board }: Question): Generator<Printed> {
  const count = lines.length * width;
  const side = 2 ** Math.floor(Math.log2(count) / 2);
  const [rows, cols] = board ? [Number(board.rows), Number(board.cols)] : [side, side];
  if (count < rows * cols || rows * cols < (board ? 4 : 16) || (width === 1 && count > rows * cols)) return;
  const choices = width === 1 ? [lines] : firstRowsIn(lens, lines[0], lines[0], rows * cols).map((row) => [row]);
  for (const chosen of choices) {
    // Brackets within the line group its numbers in some other way.
    const [{ start, end }] = chosen;
    if (/[)\]]\D{0,4}\d/.test(lens.source.slice(start, Math.min(end, start + 200)))) continue;
    const table = tabulate(lens, chosen, (rows * cols) / chosen.length);
    if (!table || table.raggedAt !== undefined || !table.labels.some((label) => isNumber(label) && label > 0)) continue;
    const printed = { ...table, rows, cols };
    if (looksTiled(printed) && !printed.words.some((word) => isWord(word))) yield printed;
  }
}

/** A run as the rectangle that it is, which is of the wrong size if a size was given. */
function* asPrinted(lens: Lens, run: Run, question: Question, isSquareToo: boolean): Generator<Printed> {
  const { lines, width, above, below } = run;
  const [top, bottom] = [lines[0], lines[lines.length - 1]];
  const choices: (readonly Span[])[] = [lines];
  if (lines.length > 2 && isStranger(lens, top, lines[1], question)) choices.push(lines.slice(1));
  const firsts = above && above.gap <= top.gap + 1 ? firstRowsIn(lens, above, top, width) : [];
  const lasts = below && !question.board ? lastRowsIn(lens, below, bottom, width) : [];
  if (firsts.length > 0) choices.unshift([firsts[0], ...lines]);
  if (lasts.length > 0)
    choices.push([...lines, lasts[0]], ...firsts.slice(0, 1).map((first) => [first, ...lines, lasts[0]]));
  // A line one cell short above the rows is taken for their column numbers.
  const strayAbove =
    above && above.count !== width - 1 && seemsRow(lens, above, top, above.gap - top.gap) ? above : undefined;
  const strayBelow = seemsRow(lens, below, bottom, bottom.gap - top.gap) ? below : undefined;
  for (const chosen of choices) {
    const table = chosen.length > 1 ? tabulate(lens, chosen, width) : undefined;
    if (!table) continue;
    const stray =
      (table.start >= top.start ? strayAbove : undefined) ?? (table.end <= bottom.end ? strayBelow : undefined);
    for (const printed of [lines.length > 2 && withoutMargins(table, width - 1), table]) {
      if (!printed || (isSquareToo && printed.rows === printed.cols)) continue;
      if (question.board && hasAskedSize(printed, question)) continue;
      yield { ...printed, raggedAt: printed.raggedAt ?? stray?.start };
    }
  }
}

/** The ways to take exactly `rows` rows from a run and the lines that touch it, leaving out only strangers. */
function* choicesOf(lens: Lens, run: Run, rows: number, question: Question): Generator<readonly Span[]> {
  const { lines, width, above, below } = run;
  const [count, top, bottom] = [lines.length, lines[0], lines[lines.length - 1]];
  const isStrangerAt = (index: number, neighbour: number): boolean =>
    lines[neighbour] !== undefined && isStranger(lens, lines[index], lines[neighbour], question);
  const firsts = above && count <= rows + 1 ? firstRowsIn(lens, above, top, width) : [];
  const lasts = below ? lastRowsIn(lens, below, bottom, width) : [];
  const goesOnAbove = above?.gap === top.gap && firsts.some((row) => isExtraRow(lens, row, top));
  const goesOnBelow = bottom.gap <= top.gap && lasts.some((row) => isExtraRow(lens, row, bottom));

  for (const end of [count, count - 1]) {
    if (end < count && !isStrangerAt(end, end - 1)) return;
    const start = end - rows;
    const core = lines.slice(Math.max(0, start), end);
    const isClosedBelow = end < count || !goesOnBelow;
    if (start > 0) {
      // Enough lines for an earlier board are an earlier board, or a trace.
      const isEarlier = start >= rows && lines.slice(start - rows, start).every((line) => line.count === width);
      const isApart = isEarlier || lines[start - 1].gap > lines[start].gap || isStrangerAt(start - 1, start);
      if (isApart && isClosedBelow) yield core;
    }
    if (start === 0 && !goesOnAbove && isClosedBelow) yield core;
    if (start === -1 && isClosedBelow) for (const first of firsts) yield [first, ...core];
    for (const last of end === count ? lasts : []) {
      if (start === 0 && isStrangerAt(0, 1)) yield [...core.slice(1), last];
      if (start === -1 && !goesOnAbove) yield [...core, last];
      if (start === -2) for (const first of firsts) yield [first, ...core, last];
    }
  }
}
