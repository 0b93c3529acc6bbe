import { areaOf } from '@tromino/core';
import { BLANK } from '../model/labels';
import { cellsOfElbows, layPieces } from '../model/pieces';
import type { Printed, Question } from '../model/printed';
import { type Candidate, candidateOf } from './candidate';
import { bracketsOf, groupsOf, linesOf } from './lines';
import { type EntryForm, type Listing, lastListings } from './listing';

/* The recognisers of output that lists pieces or cells, one a line, in place of a grid. */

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

/** `row col label`, or `label row col`. */
const oneCell = (place: number): ListForm => ({
  length: 3,
  after: 0,
  spare: 0,
  isSound: () => true,
  cellsOf: (values) => values.filter((_, i) => i % 3 !== place),
  labelsOf: (values) => values.filter((_, i) => i % 3 === place),
});

/** The last entries, back to one that is off the board or names a cell again. Undefined if they are too few. */
function layCells(cells: Int32Array, given: Int32Array, rows: number, cols: number, base: number) {
  const labels = new Int32Array(rows * cols).fill(BLANK);
  let first = given.length;
  for (; first > 0; first--) {
    const row = cells[2 * first - 2] - base;
    const col = cells[2 * first - 1] - base;
    if (col < 0 || col >= cols || labels[row * cols + col] !== BLANK) break;
    labels[row * cols + col] = given[first - 1];
  }
  return first === 0 || given.length - first >= labels.length - 1 ? labels : undefined;
}

/** A list may count from 0 or from 1, whatever the question does: a tiling reaches every side of its board. */
function laid(
  { values, start, end }: Listing,
  form: ListForm,
  { board, base: askedBase }: Question,
): Printed | undefined {
  const cells = form.cellsOf(values);
  const given = form.labelsOf?.(values);
  const furthest = [0, 0];
  for (let i = 0; i < cells.length; i++) furthest[i & 1] = Math.max(furthest[i & 1], cells[i]);
  const asked = board && [Number(board.rows), Number(board.cols)];
  const last = asked ?? furthest.map((each) => 2 ** Math.round(Math.log2(each || 1)));
  // Counted from 0, nothing lies in the row or column numbered as the board's size. Counted from 1, nothing lies in 0.
  const lead = cells.reduce((sum, place, i) => sum + Number(place === last[i & 1]) - Number(place === 0), 0);
  const ownBase = cells.includes(0) ? 0 : 1;
  const own = furthest.map((each) => each + 1 - ownBase);
  // A whole list for a board of another size is one fault, and not a hundred.
  const isWhole = cells.length > 12 && Math.abs(cells.length / 2 - own[0] * own[1]) <= 2 && !board?.mask;
  const [rows, cols] = isWhole ? own : (asked ?? own);
  const base = isWhole || !asked ? ownBase : lead === 0 ? askedBase : Number(lead > 0);

  // Lines that merely happen to look like entries are too few, far too many, or all over the place.
  const share = cells.length / 2 / (board?.mask?.reduce((sum, cell) => sum + cell, 0) ?? rows * cols);
  const leastShare = given ? 0.7 : form.isDistinctive ? 0.1 : 0.2;
  const strays = cells.filter((place, i) => place < base || place >= base + (i & 1 ? cols : rows)).length;
  const isOdd = !form.isDistinctive && (5 * strays > cells.length || (!board && !isWhole && Math.abs(rows - cols) > 1));
  if (share < leastShare || share >= MOST_SHARE || isOdd || rows < 2 || cols < 2) return undefined;
  if (!given)
    return { ...layPieces(cells, rows, cols, base, { start, end }), elbows: form === ELBOW ? values : undefined };
  const labels = layCells(cells, given, rows, cols, base);
  return labels && { form: 'piece-list', start, end, rows, cols, labels, words: [] };
}

/** The list without its first three numbers, if they are the input: the side or its exponent, and an empty cell. */
function withoutEcho(listing: Listing, form: ListForm, question: Question): Printed | undefined {
  const [size, row, col] = listing.values;
  const rest = laid({ ...listing, values: listing.values.subarray(3), start: listing.secondStart }, form, question);
  if (!rest || (size !== rest.cols && 2 ** size !== rest.cols)) return undefined;
  const isOneTooMany = listing.values.length > (form.labelsOf ? 3 : 1) * (rest.labels.length - 1);
  const isEmpty = (base: number): boolean => rest.labels[(row - base) * rest.cols + col - base] === BLANK;
  return isOneTooMany && (isEmpty(0) || isEmpty(1)) ? rest : undefined;
}

/** Every reading of the last list that ends after `floor`. */
export function* listsIn(source: string, question: Question, floor: number): Generator<Candidate> {
  const lines = linesOf(source);
  const brackets = bracketsOf(source);
  const mostEntries = question.board ? MOST_SHARE * Number(areaOf(question.board)) + 400 : MOST_UNSIZED_ENTRIES;
  const isNested = source.includes('[[', floor) || source.includes('],', floor);
  const recognisers = [
    ...[threeCells(0), threeCells(1), ELBOW, oneCell(2), oneCell(0)].map((form) => ({ rows: lines, form })),
    ...(isNested ? [brackets, groupsOf(brackets)] : []).map((rows) => ({ rows, form: threeCells(0) })),
  ];
  for (const { rows, form } of recognisers) {
    for (const listing of lastListings({ source, rows, form, floor, mostEntries })) {
      // Three numbers on their own are a list only where nothing but a prompt comes with them.
      const isLone = listing.values.length === 3;
      if (isLone && !/\d[ ,\t]+\d+[ ,\t]+\d\W*$/.test(source.slice(listing.start, listing.end))) continue;
      const mayEcho = !form.isDistinctive && !isLone;
      const printed = (mayEcho && withoutEcho(listing, form, question)) || laid(listing, form, question);
      const assumed = listing.values.length === form.length ? 'lone-entry' : form.isDistinctive ? 'list' : 'bare-list';
      const candidate = printed && candidateOf(printed, [assumed], question);
      if (candidate) yield candidate;
    }
  }
}
