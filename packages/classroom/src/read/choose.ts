import { looksEmpty } from '../model/labels';
import { overlaps, type Printed, type Question, withoutPrefix } from '../model/printed';
import { type Candidate, REACH } from './candidate';
import { gridsIn } from './grids';
import { listsIn } from './lists';
import { outlinesIn } from './outlines';
import { rowBeside, unreadBoardIn } from './unread';

/** The reading that a verdict rests on, and all that speaks against it. No reading has been verified yet. */
export interface Choice extends Pick<Candidate, 'printed' | 'isExpected' | 'isBoard'> {
  /** Other readings that are as likely. The verdict stands only if they agree with it. */
  readonly rivals: readonly Printed[];
  /** Where text starts, after it, that looks like another board. */
  readonly unreadAt?: number;
  /** Where a line starts that seems to be a row of it, but does not fit. */
  readonly raggedAt?: number;
}

/** Scores nearer than this are a tie. */
const TIE = 0.5;

const isList = ({ printed }: Candidate): boolean => printed.form === 'piece-list';
const bestOf = (candidates: Candidate[]): Candidate => candidates.reduce((a, b) => (b.score > a.score ? b : a));

/** Whether it is more than the empty board that a program starts from. */
const isStarted = ({ labels, words, cols }: Printed): boolean =>
  labels.some((label, i) => !looksEmpty(label, words) && [1, cols, cols + 1].some((by) => label === labels[i + by]));

/** The last board is the answer, but for a log of the moves that made a grid, and a board of a less likely size. */
function outranks(earlier: Candidate, later: Candidate): boolean {
  const { rows, cols, labels } = earlier.printed;
  const isSameBoard = rows === later.printed.rows && cols === later.printed.cols;
  const isItsLog = isList(later) && !isList(earlier) && isSameBoard;
  const isLikelier = !later.isExpected && (earlier.isExpected || labels.length >= 4 * later.printed.labels.length);
  return (isItsLog || isLikelier) && isStarted(earlier.printed);
}

/** The best reading of each stretch that holds a board, last first. */
function boardsAmong(candidates: Candidate[]): Candidate[] {
  const boards: Candidate[] = [];
  for (let rest = candidates; rest.length > 0; ) {
    const best = bestOf(rest);
    const sharesText = (each: Candidate): boolean => each === best || overlaps(each.printed, best.printed);
    if (rest.some((each) => each.isBoard && sharesText(each))) boards.push(best);
    rest = rest.filter((each) => !sharesText(each));
  }
  return boards.sort((a, b) => b.printed.end - a.printed.end);
}

/** Undefined if nothing in the output is like a board. */
export function chooseBoard(source: string, question: Question): Choice | undefined {
  const { candidates, settledTo } = gridsIn(source, question);
  const floor = Math.max(settledTo, source.length - REACH);
  candidates.push(...outlinesIn(source, question, floor), ...listsIn(source, question, floor));
  if (candidates.length === 0) return undefined;

  const boards = boardsAmong(candidates);
  const [last = bestOf(candidates), ...earlier] = boards;
  const winner = earlier.reduce((kept, each) => (outranks(each, kept) ? each : kept), last);
  const { printed, isExpected, isBoard } = winner;
  const ties = candidates.filter((each) => overlaps(each.printed, printed) && each.score > winner.score - TIE);
  // Any few numbers can pass for a 2x2 board, so one that needs assumptions gives an earlier one a say.
  const isSmall = ({ labels }: Printed): boolean => labels.length <= 4 && labels.some((label) => label > 0);
  const reach = isList(winner) ? printed.end : printed.start;
  const before = candidates.filter((each) => each.isBoard && !isList(each) && each.printed.end <= reach);
  const doubles = winner.cost > 0 && isSmall(printed) ? before.filter((each) => isSmall(each.printed)) : [];
  const logs = boards.filter((each) => isList(each) && each.printed.start >= printed.end).map((each) => each.printed);
  const isLaterSquare = (each: Candidate): boolean => {
    const { start, form, rows, cols } = each.printed;
    const isUnused = each.isBoard ? boards.includes(each) : rows === 2 && logs.length === 0;
    const isNoAccident = rows > 3 || (form !== 'characters' && form !== 'fixed-width' && (rows > 2 || !question.board));
    return start >= printed.end && isUnused && !isList(each) && rows === cols && isNoAccident;
  };
  const others = [...ties, ...doubles].filter((each) => each !== winner).map((each) => each.printed);
  const rivals = [...others, ...logs.filter(({ labels }) => labels.length > 4)];
  const unreadAt = candidates.find(isLaterSquare)?.printed.start ?? unreadBoardIn(source, printed, logs);
  const raggedAt = printed.raggedAt ?? (isExpected ? undefined : rowBeside(source, printed));
  return { printed: withoutPrefix(printed), isExpected, isBoard, rivals, unreadAt, raggedAt };
}
