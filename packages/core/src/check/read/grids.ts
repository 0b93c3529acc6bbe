import { type Assessment, assess, better } from '../assess';
import { isNumber, labelText } from '../labels';
import { hasAskedSize, isPowerSquare, type Question, type Sheet, type Span } from '../sheet';
import { firstRowsIn, isExtraRow, isStranger, lastRowsIn, seemsRow } from './edges';
import { type Lens, type Line, REACH, type Run, runsOf } from './runs';
import { isWord } from './split';
import { looksTiled, tabulate, WIDEST_MARGIN, withoutMargins } from './table';

/** A reading, and whether it is surely a board or only the nearest thing to one. */
export interface Candidate {
  readonly found: Assessment;
  readonly isBoard: boolean;
}

/**
 * The last board that a lens shows after `floor`. Which board is last is decided by shape and texture, never by
 * whether it is right; only the readings of those same lines compete on their verdicts.
 */
export function lastGrid(lens: Lens, question: Question, floor: number): Candidate | undefined {
  let nearest: Assessment | undefined;
  const rows = question.board && Number(question.board.rows);
  for (const run of runsOf(lens, floor, rows)) {
    if (!isWorthReading(run, question, lens.source.length, nearest)) continue;
    const found = readRun(lens, run, question);
    if (!found || isNoise(found.sheet)) continue;
    if (isBoard(found, question)) return { found, isBoard: true };
    const isLargest = found.marks.length > (nearest?.marks.length ?? 3);
    if (
      isLargest &&
      !isWordy(found.sheet) &&
      ((found.sheet.cols > 3 && found.sheet.labels.every(isNumber)) || looksTiled(found.sheet))
    )
      nearest = found;
  }
  return nearest && { found: nearest, isBoard: false };
}

/** Whether a run could be the board, or the nearest thing to one. Most runs of junk go no further than this. */
function isWorthReading({ lines, width }: Run, { board }: Question, length: number, nearest?: Assessment): boolean {
  const area = lines.length * width;
  // Far from the end, a few lines that happen to line up are chance.
  if (length - lines[lines.length - 1].end > REACH) {
    const cols = Number(board?.cols ?? width);
    return (
      area >= 12 &&
      width >= Math.max(4, cols - 1) &&
      width <= cols + WIDEST_MARGIN &&
      lines.length + 2 >= Number(board?.rows ?? width / 2)
    );
  }
  if (!board) return true;
  const [rows, cols] = [Number(board.rows), Number(board.cols)];
  const isNear = width >= cols - 1 && width <= cols + WIDEST_MARGIN;
  return isNear || Math.abs(lines.length - width) <= 2 || area > (nearest?.marks.length ?? 3) || area >= rows * cols;
}

/** Bytes that could not be decoded all look alike, so a few of them line up by chance. */
const isNoise = ({ labels, words }: Sheet): boolean =>
  labels.length <= 16 && labels.some((label) => labelText(label, words).includes('\ufffd'));

function isWordy({ labels, words }: Sheet): boolean {
  if (!words.some((word) => isWord(word))) return false;
  const sample = [...labels.subarray(0, 256)].map((label) => (isNumber(label) ? '' : labelText(label, words)));
  return sample.filter((word) => isWord(word)).length > (labels.length > 6 ? 1 : 0);
}

function isBoard({ sheet, fits, verdict, findingCount }: Assessment, { board }: Question): boolean {
  const { rows, cols, form } = sheet;
  if (verdict === 'valid') return true;
  const isSized = board ? fits : rows === cols && rows >= 4;
  // Any text cuts into characters or columns, so those readings need more than the right size.
  if (isSized && (form === 'grid' || form === 'nested-list') && !isWordy(sheet)) return true;
  if (!looksTiled(sheet)) return false;
  if (isSized) return true;
  const isFlat = sheet.labels.every((label) => label === sheet.labels[0]);
  if (isFlat || isWordy(sheet)) return false;
  if (!board) return true;
  // A sound tiling of another size answers another question.
  return rows === cols ? !(isPowerSquare(sheet) && findingCount === 0) : Math.abs(cols - Number(board.cols)) <= 1;
}

function readRun(lens: Lens, run: Run, question: Question): Assessment | undefined {
  let whole: Assessment | undefined;
  let guessed: Assessment | undefined;
  for (const sheet of sheetsOf(lens, run, question)) {
    if (sheet.raggedAt === undefined) whole = better(whole, assess(sheet, question));
    else guessed = better(guessed, assess(sheet, question));
    if (whole?.verdict === 'valid') break;
  }
  // A guess at an unseen blank does not replace whole rows.
  return whole?.fits && looksTiled(whole.sheet) && whole.sheet.rows === guessed?.sheet.rows
    ? whole
    : better(whole, guessed);
}

/** The ways to read a run, likeliest first. */
function* sheetsOf(lens: Lens, run: Run, question: Question): Generator<Sheet> {
  const { lines, width } = run;
  const { board } = question;
  const side = 2 ** Math.floor(Math.log2(width));
  const sizes = board
    ? [[Number(board.rows), Number(board.cols)]]
    : [...new Set([side, width, width - 1, side / 2, side / 4])].map((each) => [each, each]);

  if (lens.splitter.form === 'grid' && (lines.length === 1 || width === 1)) yield* unfolded(lens, run, question);

  let isSized = false;
  const squares: Sheet[] = [];
  for (const [rows, cols] of sizes) {
    if (width < cols || width > cols + WIDEST_MARGIN || lines.length + 2 < rows || (cols < 2 && !board)) continue;
    for (const chosen of choicesOf(lens, run, rows, question)) {
      const table = tabulate(lens, chosen, width);
      const sheet = table && withoutMargins(table, cols);
      if (!sheet) continue;
      isSized = true;
      if (board || lines.length <= rows + 1) yield sheet;
      else squares.push(sheet);
    }
  }
  if ((lines.length >= 2 || (!board && width > 2)) && width >= 2 && !(board && isSized))
    yield* asPrinted(lens, run, question, isSized);
  yield* squares;
}

/** A board printed with every cell on one line, or each on its own. */
function* unfolded(lens: Lens, { lines, width }: Run, { board }: Question): Generator<Sheet> {
  const count = lines.length * width;
  const side = 2 ** Math.floor(Math.log2(count) / 2);
  const [rows, cols] = board ? [Number(board.rows), Number(board.cols)] : [side, side];
  if (count < rows * cols || rows * cols < (board ? 4 : 16) || (width === 1 && count > rows * cols)) return;
  const choices = width === 1 ? [lines] : firstRowsIn(lens, lines[0], lines[0], rows * cols).map((row) => [row]);
  for (const chosen of choices) {
    // Brackets within the line group its numbers in some other way.
    if (/[)\]][^\d]{0,4}\d/.test(lens.source.slice(chosen[0].start, Math.min(chosen[0].end, chosen[0].start + 200))))
      continue;
    const table = tabulate(lens, chosen, (rows * cols) / chosen.length);
    const sheet = table && { ...table, rows, cols };
    if (
      sheet &&
      sheet.raggedAt === undefined &&
      looksTiled(sheet) &&
      sheet.labels.some((label) => isNumber(label) && label > 0) &&
      !isWordy(sheet)
    )
      yield sheet;
  }
}

/** A run as the rectangle that it is, which is of the wrong size if a size was given. */
function* asPrinted(lens: Lens, run: Run, question: Question, isSquareToo: boolean): Generator<Sheet> {
  const { lines, width, above, below } = run;
  const [top, bottom] = [lines[0], lines[lines.length - 1]];
  const choices: (readonly Span[])[] = [lines];
  if (lines.length > 2 && isStranger(lens, top, lines[1], question)) choices.push(lines.slice(1));
  const firsts = above && above.gap <= top.gap + 1 ? firstRowsIn(lens, above, top, width) : [];
  const lasts = below && !question.board ? lastRowsIn(lens, below, bottom, width) : [];
  if (firsts.length > 0) choices.unshift([firsts[0], ...lines]);
  if (lasts.length > 0)
    choices.push([...lines, lasts[0]], ...firsts.slice(0, 1).map((first) => [first, ...lines, lasts[0]]));
  for (const chosen of choices) {
    const table = chosen.length > 1 ? tabulate(lens, chosen, width) : undefined;
    if (!table) continue;
    const isHeaded = above?.count === width - 1;
    const strays = [
      table.start >= top.start && !isHeaded && above && seemsRow(lens, above, top, above.gap - top.gap) && above,
      table.end <= bottom.end && seemsRow(lens, below, bottom, bottom.gap - top.gap) && below,
    ];
    const stray = strays.find((line) => line) as Line | undefined;
    for (const sheet of [lines.length > 2 && withoutMargins(table, width - 1), table]) {
      if (!sheet || (isSquareToo && sheet.rows === sheet.cols)) continue;
      if (question.board && hasAskedSize(sheet, question)) continue;
      yield { ...sheet, raggedAt: sheet.raggedAt ?? stray?.start };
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
