import { BLANK, characterLabel, isNumber, labelText, NOTHING } from '../model/labels';
import { isPowerSquare, type Printed } from '../model/printed';
import { orderOf, rootFor } from './recursion';

/*
 * Three untouched cells can happen to form an L, so shape alone cannot tell a piece from a gap.
 * Here the labels of the whole board decide which of them mean "no piece".
 */

const FILLERS = [...'._-·?□'].map(characterLabel);
/** Past this many different labels, the largest stands in for their count. */
const MOST_COUNTED = 4096;

/** Whether a label is of a kind that programs use for a hole or an untouched cell. */
export const looksEmpty = (label: number, words: readonly string[]): boolean =>
  isNumber(label) ? label <= 0 : isSymbol(label, words) || NOTHING.test(labelText(label, words));

const isSymbol = (label: number, words: readonly string[]): boolean =>
  !isNumber(label) && !/[\p{L}\p{N}]/u.test(labelText(label, words).slice(0, 8));

/** The labels on the cells to cover, other than 0. */
export interface Census {
  readonly zeros: number;
  readonly others: number;
  /** The first few thousand different ones. */
  readonly labels: ReadonlySet<number>;
  readonly distinct: number;
  readonly least: number;
  readonly most: number;
  /** Whether labels are colours or codes that many pieces share. */
  readonly isReused: boolean;
}

export function censusOf({ labels: cells }: Printed, closed: Uint8Array): Census {
  const labels = new Set<number>();
  let [zeros, others, least, most, room] = [0, 0, 2 ** 31 - 1, -(2 ** 31), MOST_COUNTED];
  for (let i = 0; i < cells.length; i++) {
    const label = cells[i];
    if (closed[i]) continue;
    if (label === 0) zeros++;
    else {
      others++;
      if (label < least) least = label;
      if (label > most) most = label;
      if (label !== cells[i - 1] && (room > 0 || label === -1 || label === BLANK))
        room = MOST_COUNTED - labels.add(label).size;
    }
  }
  const distinct = room > 0 ? labels.size : Math.min(most, Math.ceil(others / 3));
  return { zeros, others, labels, distinct, least, most, isReused: others > 3 * distinct };
}

/** The labels other than 0 that leave a cell uncovered, whatever shape they make. `mark` is the label on the holes. */
export function emptyLabels({ isRenumbered, words }: Printed, census: Census, mark: number | undefined): number[] {
  if (isRenumbered) return [BLANK];
  const all = [...census.labels];
  const odd = all.filter((label) => looksEmpty(label, words));
  // Many symbols, or many negative numbers, are simply this program's labels.
  const isAlphabet = odd.filter((label) => label !== mark).length > 1;
  const isFiller = (label: number): boolean =>
    label === mark || FILLERS.includes(label) || (label < 0 && all.length > 1);
  const empty = odd.filter(
    (label) => label === BLANK || NOTHING.test(labelText(label, words)) || (!isAlphabet && isFiller(label)),
  );
  const isAmongNumbers =
    mark !== undefined && !isNumber(mark) && all.length > 1 && all.every((label) => label === mark || isNumber(label));
  return isAmongNumbers ? [...empty, mark] : empty;
}

/** Arrays start out as 0, and so do some counters. */
export type ZeroRole = 'piece' | 'empty' | 'doubtful';

export function roleOfZero(
  printed: Printed,
  census: Census,
  holes: readonly number[],
  mark: number | undefined,
): ZeroRole {
  const { zeros, others, distinct, least, most, isReused } = census;
  const pieceIf = (condition: boolean): ZeroRole => (condition ? 'piece' : 'empty');
  if (mark === 0 && printed.labels.length - zeros - others > 1) return 'empty';
  if (others === 0) return pieceIf(zeros === 3);
  if (!isNumber(least)) return pieceIf(isReused && distinct <= 3 && mark !== 0);
  if (isReused) {
    // As one colour among others, 0 has about its share of the cells.
    const share = others / distinct;
    const isMoreThanMark = 2 * zeros >= share && (zeros > 3 || distinct >= 9);
    return pieceIf(least <= 1 && zeros <= 4 * share && (mark !== 0 || isMoreThanMark));
  }
  if (zeros !== 3) return 'empty';
  // One L of zeros is piece 0, unless the numbering has a place for just one lost piece.
  const skipped = most - least + 1 - distinct;
  if (skipped > 1 || most < 0) return pieceIf(mark !== 0 || least > 1);
  if (skipped === 1 || least > 1) return 'empty';
  return firstOrLast(printed, most, holes, mark);
}

/** Pieces 1 to `most` are there, so the zeros are either the first piece or a lost last one. */
function firstOrLast(printed: Printed, most: number, holes: readonly number[], mark: number | undefined): ZeroRole {
  const { labels, cols } = printed;
  if (isPowerSquare(printed) && holes.length === 1) {
    const root = rootFor(cols, holes[0]);
    if (
      orderOf(
        root,
        labels.map((label) => label || most + 1),
      )
    )
      return 'empty';
    if (orderOf(root, labels)) return 'piece';
  }
  // A program that marks its hole some other way has set 0 free for a piece.
  if (mark !== undefined && mark !== 0) return 'piece';
  // Other methods start in the top-left corner.
  return most > 1 && labels[holes[0] === 0 ? 1 : 0] === 0 ? 'piece' : 'doubtful';
}
