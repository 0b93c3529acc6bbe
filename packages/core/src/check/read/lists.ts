import { type Assessment, assess, better } from '../assess';
import type { Question, Span } from '../sheet';
import { bracketsOf, linesOf, type Rows } from './lines';
import { cellsOfElbow, layPieces } from './pieces';

/* Output that lists its pieces, one a line, in place of a grid. */

const LONGEST_LINE = 400;

/** A line's numbers, and a hash of the punctuation between the last `count` of them. */
class Numbers {
  readonly values = new Int32Array(LONGEST_LINE);
  private readonly joints = new Int32Array(LONGEST_LINE);
  count = 0;
  /** Whether anything but spaces and punctuation comes before the last number. */
  hasWords = false;

  read(source: string, { start, end }: Span): void {
    let [joint, words] = [0, false];
    this.count = 0;
    this.hasWords = false;
    for (let i = start; i < end && end - start <= LONGEST_LINE; ) {
      let code = source.charCodeAt(i);
      if (code < 48 || code > 57) {
        if (code > 32) joint = (Math.imul(joint, 31) + code) | 0;
        words ||= code > 125 || ((code | 32) >= 97 && (code | 32) <= 122);
        i++;
        continue;
      }
      const sign = source.charCodeAt(i - 1) === 45 && source.charCodeAt(i - 2) !== 41 ? -1 : 1;
      let value = 0;
      for (; i < end && code >= 48 && code <= 57; code = source.charCodeAt(++i))
        value = Math.min(1e9, value * 10 + code - 48);
      this.joints[this.count] = joint;
      this.values[this.count++] = sign * value;
      this.hasWords = words;
      joint = 0;
    }
  }

  patternOf(first: number, count: number): number {
    let hash = count;
    for (let i = first + 1; i < first + count; i++) hash = (Math.imul(hash, 131) + this.joints[i]) | 0;
    return hash;
  }
}

/** One way in which a line gives a piece. */
interface ListForm {
  readonly length: number;
  /** Whether the numbers from `first` on make a piece, and not merely three cells. */
  isPiece(values: Int32Array, first: number): boolean;
  cellsOf(values: Int32Array, first: number): ArrayLike<number>;
}

const THREE_CELLS: ListForm = {
  length: 6,
  isPiece(values, first) {
    const apart = (a: number, b: number): number =>
      (values[first + a] - values[first + b]) ** 2 + (values[first + a + 1] - values[first + b + 1]) ** 2;
    return apart(0, 2) * apart(2, 4) * apart(0, 4) === 2;
  },
  cellsOf: (values, first) => values.subarray(first, first + 6),
};

const ELBOW: ListForm = {
  length: 3,
  isPiece: (values, first) => values[first + 2] >= 1 && values[first + 2] <= 4,
  cellsOf: (values, first) => cellsOfElbow(values[first], values[first + 1], values[first + 2]),
};

interface Listing extends Span {
  readonly cells: Int32Array;
  /** The numbers of the first line, which may be echoed input. */
  readonly head: readonly number[];
  readonly secondStart: number;
}

/** Takes the last piece as the pattern, then every line like it. */
function gather(source: string, rows: Rows, form: ListForm, floor: number): Listing | undefined {
  const numbers = new Numbers();
  const { values } = numbers;
  let cells = new Int32Array(96);
  let [used, pieces, start, secondStart, end] = [0, 0, 0, 0, 0];
  let model: { count: number; after: number; pattern: number } | undefined;
  let head: number[] = [];
  for (let line = rows.before(source.length); line && (model || line.end > floor); line = rows.before(line.start)) {
    numbers.read(source, line);
    const spare = numbers.count - form.length;
    if (spare < 0) continue;
    // The piece's own number, or a depth, may come before or after its cells.
    const mostSpare = numbers.hasWords ? 3 : form === THREE_CELLS ? 1 : 0;
    const after =
      model?.after ??
      [0, 1].find(
        (each) =>
          each <= spare &&
          spare <= mostSpare &&
          (each === 0 || form === THREE_CELLS) &&
          form.isPiece(values, spare - each),
      );
    if (after === undefined || after > spare) continue;
    const first = spare - after;
    const pattern = numbers.patternOf(first, form.length);
    if (!model) [model, end] = [{ count: numbers.count, after, pattern }, line.end];
    const isPiece = form.isPiece(values, first);
    // A prompt may put more numbers before the first piece.
    const isAlike = numbers.count === model.count || (numbers.count > model.count && numbers.hasWords);
    if (
      !isAlike ||
      !(form === THREE_CELLS ? isPiece || pattern === model.pattern : isPiece && pattern === model.pattern)
    )
      continue;
    if (used === cells.length) {
      const grown = new Int32Array(2 * used);
      grown.set(cells, used);
      cells = grown;
    }
    used += 6;
    cells.set(form.cellsOf(values, first), cells.length - used);
    if (isPiece) pieces++;
    [secondStart, start] = [start, line.start];
    head = [values[first], values[first + 1], values[first + 2]];
  }
  return model && 12 * pieces >= used ? { cells: cells.subarray(-used), start, end, head, secondStart } : undefined;
}

/** The list may count from 0 or from 1, whatever the question does: a tiling reaches every side of its board. */
function judgeList(cells: Int32Array, span: Span, question: Question): Assessment | undefined {
  let [lastRow, lastCol] = [0, 0];
  for (let i = 0; i < cells.length; i += 2)
    [lastRow, lastCol] = [Math.max(lastRow, cells[i]), Math.max(lastCol, cells[i + 1])];
  let best: Assessment | undefined;
  for (const base of cells.includes(0) ? [0, 1] : [1, 0]) {
    const { board } = question;
    const [rows, cols] = board ? [Number(board.rows), Number(board.cols)] : [lastRow + 1 - base, lastCol + 1 - base];
    const open = board?.mask ? board.mask.reduce((sum, cell) => sum + cell, 0) : rows * cols;
    // A few lines that happen to look like pieces are no list of this board.
    if (cells.length / 2 < open / 3 || rows < 2 || cols < 2) continue;
    best = better(best, assess(layPieces(cells, rows, cols, base, span), question));
    if (best?.verdict === 'valid') break;
  }
  return best;
}

/** The best reading of the output as a list of pieces that ends after `floor`. */
export function lastList(source: string, question: Question, floor: number): Assessment | undefined {
  let best: Assessment | undefined;
  const ways = [
    [linesOf(source), THREE_CELLS],
    [linesOf(source), ELBOW],
    [bracketsOf(source, floor), THREE_CELLS],
  ] as const;
  for (const [rows, form] of ways) {
    const listing = gather(source, rows, form, floor);
    if (!listing) continue;
    const { cells, start, end, head, secondStart } = listing;
    best = better(best, judgeList(cells, { start, end }, question));
    const rest =
      form === ELBOW && best?.verdict !== 'valid' && cells.length > 6
        ? judgeList(cells.subarray(6), { start: secondStart, end }, question)
        : undefined;
    if (rest && isEcho(head, rest)) best = better(best, rest);
    if (best?.verdict === 'valid') break;
  }
  return best;
}

/** Whether three numbers are the side or its exponent, and the hole. */
function isEcho([size, row, col]: readonly number[], { sheet: { cols }, holes }: Assessment): boolean {
  return (size === cols || 2 ** size === cols) && [0, 1].some((base) => holes[0] === (row - base) * cols + col - base);
}
