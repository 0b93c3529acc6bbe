import { areaOf } from '@tromino/core';
import { BLANK } from '../model/labels';
import { cellsOfElbows, layPieces } from '../model/pieces';
import { hasAskedSize, type Printed, type Question, type Span } from '../model/printed';
import { type Assessment, assess, better } from '../verify/assess';
import { namings } from '../verify/orientations';
import { bracketsOf, inThrees, linesOf } from './lines';
import { type EntryForm, type Listing, lastListings } from './listing';

/* Output that lists pieces or cells, one a line, in place of a grid. */

/** A list that would cover its board this many times over is something else. */
const MOST_SHARE = 8;
/** Enough for the pieces of side 2048. */
const MOST_UNSIZED_ENTRIES = 1 << 21;

interface ListForm extends EntryForm {
  /** The row and column of every cell that the entries name. */
  cellsOf(values: Int32Array): Int32Array;
  /** The label of each of those cells, where the list gives labels. */
  labelsOf?(values: Int32Array): Int32Array;
}

const threeCells = (after: number): ListForm => ({
  length: 6,
  after,
  spare: 1,
  isDistinctive: true,
  isSound(values, first) {
    const apart = (a: number, b: number): number =>
      (values[first + a] - values[first + b]) ** 2 + (values[first + a + 1] - values[first + b + 1]) ** 2;
    return apart(0, 2) * apart(2, 4) * apart(0, 4) === 2;
  },
  cellsOf: (values) => values,
});

const ELBOW: ListForm = {
  length: 3,
  after: 0,
  spare: 0,
  isSound: (values, first) => values[first + 2] >= 0 && values[first + 2] <= 4,
  cellsOf: cellsOfElbows,
};

/** Of every three numbers, `count` from the `first` on. */
function columnsOf(values: Int32Array, first: number, count: number): Int32Array {
  const kept = new Int32Array((values.length / 3) * count);
  for (let from = first, to = 0; to < kept.length; from += 3)
    for (let i = 0; i < count; i++) kept[to++] = values[from + i];
  return kept;
}

/** `row col label`, or `label row col`. */
const oneCell = (place: number): ListForm => ({
  length: 3,
  after: 0,
  spare: 0,
  isSound: () => true,
  cellsOf: (values) => columnsOf(values, place === 0 ? 1 : 0, 2),
  labelsOf: (values) => columnsOf(values, place, 1),
});

/** Undefined if a cell is off the board or given two labels, as in a trace of calls. */
function layCells(
  cells: Int32Array,
  given: Int32Array,
  rows: number,
  cols: number,
  base: number,
  span: Span,
): Printed | undefined {
  const labels = new Int32Array(rows * cols).fill(BLANK);
  for (let i = 0; i < given.length; i++) {
    const [row, col] = [cells[2 * i] - base, cells[2 * i + 1] - base];
    if (row < 0 || col < 0 || row >= rows || col >= cols || labels[row * cols + col] !== BLANK) return undefined;
    labels[row * cols + col] = given[i];
  }
  return { form: 'piece-list', ...span, rows, cols, labels, words: [] };
}

/** A list may count from 0 or from 1, whatever the question does: a tiling reaches every side of its board. */
function judgeList({ values, start, end }: Listing, form: ListForm, question: Question): Assessment | undefined {
  const { board } = question;
  const [cells, labels] = [form.cellsOf(values), form.labelsOf?.(values)];
  let [lastRow, lastCol] = [0, 0];
  for (let i = 0; i < cells.length; i += 2) {
    lastRow = Math.max(lastRow, cells[i]);
    lastCol = Math.max(lastCol, cells[i + 1]);
  }
  let best: Assessment | undefined;
  for (const base of cells.includes(0) ? [0, 1] : [1, 0]) {
    const [rows, cols] = board ? [Number(board.rows), Number(board.cols)] : [lastRow + 1 - base, lastCol + 1 - base];
    const open = board?.mask ? board.mask.reduce((sum, cell) => sum + cell, 0) : rows * cols;
    // Lines that merely happen to look like entries are too few, or far too many.
    const share = cells.length / 2 / open;
    if (share < (labels ? 0.7 : 0.3) || share >= MOST_SHARE || rows < 2 || cols < 2) continue;
    const span = { start, end };
    const printed = labels ? layCells(cells, labels, rows, cols, base, span) : layPieces(cells, rows, cols, base, span);
    best = better(best, printed && assess(printed, question));
    if (best?.verdict === 'valid') break;
  }
  return best;
}

/** Whether a list's first three numbers are the input: the side or its exponent, and the hole. */
function startsWithEcho([size, row, col]: Int32Array, { printed: { cols }, holes }: Assessment): boolean {
  return (size === cols || 2 ** size === cols) && [0, 1].some((base) => holes[0] === (row - base) * cols + col - base);
}

/** The best reading of the output as a list that ends after `floor`. */
export function lastList(source: string, question: Question, floor: number): Assessment | undefined {
  const found = bestList(source, question, floor);
  if (!question.board || question.board.mask || (found && found.verdict !== 'invalid')) return found;
  // A sound list for a board of another size is one fault, and not a hundred.
  const free = bestList(source, { base: question.base }, floor);
  return free?.verdict === 'valid' && free.marks.length > 6 && !hasAskedSize(free.printed, question)
    ? assess(free.printed, question)
    : found;
}

function bestList(source: string, question: Question, floor: number): Assessment | undefined {
  const [lines, brackets] = [linesOf(source), bracketsOf(source)];
  const mostEntries = question.board ? MOST_SHARE * Number(areaOf(question.board)) : MOST_UNSIZED_ENTRIES;
  const ways = [
    ...[threeCells(0), threeCells(1), ELBOW, oneCell(2), oneCell(0)].map((form) => ({ rows: lines, form })),
    ...(source.includes('[[', floor) || source.includes('],', floor) ? [brackets, inThrees(brackets)] : []).map(
      (rows) => ({ rows, form: threeCells(0) }),
    ),
  ];
  let best: Assessment | undefined;
  for (const { rows, form } of ways) {
    for (const listing of lastListings({ source, rows, form, floor, mostEntries })) {
      const found = judgeWithoutEcho(source, listing, form, question);
      // With no size to go by, any one line may be a list of one piece.
      best = found && best && found.marks.length > 2 * best.marks.length ? found : better(best, found);
      if (best?.verdict === 'valid' && (question.board || best.marks.length > 4)) return best;
    }
  }
  return best;
}

function judgeWithoutEcho(
  source: string,
  listing: Listing,
  form: ListForm,
  question: Question,
): Assessment | undefined {
  const { values, start, end, secondStart } = listing;
  if (form.isDistinctive) return judgeList(listing, form, question);
  // Three numbers on their own are a list only where nothing but a prompt comes with them.
  if (values.length === 3)
    return /\d[ ,\t]+\d+[ ,\t]+\d\W*$/.test(source.slice(start, end)) ? judgeList(listing, form, question) : undefined;
  const whole = judgeList(listing, form, question);
  if (whole?.verdict === 'valid') return whole;
  const recoded = form === ELBOW && whole ? withOtherCodes(listing, question) : undefined;
  if (recoded) return recoded;
  const rest = judgeList({ ...listing, values: values.subarray(3), start: secondStart }, form, question);
  return rest && startsWithEcho(values, rest) ? better(whole, rest) : whole;
}

/** Each naming of the shapes is a pass over the list, so only short lists get them all. */
const LONGEST_RECODED = 6000;

/** A list of elbows that is a tiling only if its shape codes are not Luogu's. It may be right, or have them mixed up. */
function withOtherCodes(listing: Listing, question: Question): Assessment | undefined {
  const { values } = listing;
  if (values.length < 15 || values.length > 3 * LONGEST_RECODED) return undefined;
  const least = Number(!columnsOf(values, 2, 1).includes(0));
  for (const elbows of namings(4)) {
    const recoded = values.map((value, i) => (i % 3 === 2 ? elbows[value - least] + 1 : value));
    const found = judgeList({ ...listing, values: recoded }, ELBOW, question);
    if (found?.verdict !== 'valid') continue;
    return assess(
      { ...found.printed, findings: [{ kind: 'unclear-shapes', cells: [], count: 0, label: 0 }] },
      question,
    );
  }
  return undefined;
}
