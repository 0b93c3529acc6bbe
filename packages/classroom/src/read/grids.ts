import { isNumber, labelText } from '../model/labels';
import { isPowerSquare, type Printed, type Question } from '../model/printed';
import { type Assessment, assess, better } from '../verify/assess';
import { type Lens, REACH, type Run, runsOf } from './runs';
import { sheetsOf } from './sheets';
import { isWord } from './split';
import { isPlainlyTiled, looksTiled, WIDEST_MARGIN } from './table';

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
    if (!found || isNoise(found.printed)) continue;
    if (isBoard(found, question)) return { found, isBoard: true };
    const isLargest = found.marks.length > (nearest?.marks.length ?? 3);
    if (isLargest && isNearlyBoard(found.printed)) nearest = found;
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
const isNoise = ({ labels, words }: Printed): boolean =>
  labels.length <= 16 && labels.some((label) => labelText(label, words).includes('\ufffd'));

function isWordy({ labels, words }: Printed): boolean {
  if (!words.some((word) => isWord(word))) return false;
  const sample = [...labels.subarray(0, 256)].map((label) => (isNumber(label) ? '' : labelText(label, words)));
  return sample.filter((word) => isWord(word)).length > (labels.length > 6 ? 1 : 0);
}

const isNearlyBoard = (printed: Printed): boolean =>
  !isWordy(printed) && (looksTiled(printed) || (printed.cols > 3 && printed.labels.every(isNumber)));

function isBoard({ printed, fits, verdict, findingCount }: Assessment, { board }: Question): boolean {
  const { rows, cols, form } = printed;
  if (verdict === 'valid') return true;
  const isSized = board ? fits : rows === cols && rows >= 4;
  // Any text cuts into characters or columns, so those readings need more than the right size.
  if (isSized && (form === 'grid' || form === 'nested-list') && !isWordy(printed)) return true;
  if (!looksTiled(printed)) return false;
  if (isSized) return true;
  const isFlat = printed.labels.every((label) => label === printed.labels[0]);
  const isScrap = form !== 'grid' && form !== 'nested-list' && 2 * rows <= cols;
  if (isFlat || isScrap || isWordy(printed)) return false;
  if (!board) return true;
  // A sound tiling of another size answers another question.
  return rows === cols ? !(isPowerSquare(printed) && findingCount === 0) : Math.abs(cols - Number(board.cols)) <= 1;
}

function readRun(lens: Lens, run: Run, question: Question): Assessment | undefined {
  let whole: Assessment | undefined;
  let guessed: Assessment | undefined;
  for (const printed of sheetsOf(lens, run, question)) {
    if (printed.raggedAt === undefined) whole = better(whole, assess(printed, question));
    else guessed = better(guessed, assess(printed, question));
    if (whole?.verdict === 'valid') break;
  }
  // A guess at an unseen blank does not replace whole rows.
  if (!whole?.fits || whole.printed.rows !== guessed?.printed.rows) return better(whole, guessed);
  const isTiled = whole.printed.end === guessed.printed.end ? isPlainlyTiled : looksTiled;
  return isTiled(whole.printed) ? whole : better(whole, guessed);
}
