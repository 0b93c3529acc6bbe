import type { Board } from '../model/board';
import { areaOf, type Cell, formatCell, max, min } from '../model/geometry';
import { plural, type Text, text } from '../model/language';
import { openArea } from '../solve/rectangle/reasons';

/** What the theorems say of all the single holes of a rectangle at once. */
export interface HoleRule {
  readonly bad: bigint;
  /** The bad holes, where there are the same few however long the board is. */
  readonly badHoles?: readonly Cell[];
  readonly rule: Text;
}

/** Where arithmetic rules out every place for one more hole. */
export function whyNoHoleWorks(board: Board): Text | undefined {
  const area = openArea(board);
  if (area > 1n && min(board.rows, board.cols) === 1n) {
    return text(
      'No hole works: every piece spans two rows and two columns.',
      '没有可行的缺口：每块骨牌都要占两行两列。',
    );
  }
  if (area % 3n === 1n) return undefined;
  if (area === 0n) return text('No hole works: there is no cell left.', '没有可行的缺口：已经没有格子了。');
  const none = area % 3n === 0n;
  return text(
    `No single hole works: it would leave ${plural(area - 1n, 'cell')}, which is not a multiple of 3. The area calls for ${none ? 'no hole' : 'two holes'}.`,
    `没有可行的单个缺口：挖去一格后剩 ${area - 1n} 格，不是 3 的倍数。按面积算，${none ? '不需要缺口' : '需要两个缺口'}。`,
  );
}

/** For a rectangle with no hole yet. */
export function holeRuleOf(board: Board): HoleRule {
  const { rows, cols, base } = board;
  const none = whyNoHoleWorks(board);
  if (none) return { bad: areaOf(board), rule: none };
  const width = min(rows, cols);
  const length = max(rows, cols);
  const numbered = (...lines: number[]): number[] => lines.map((line) => line + base);
  if (width === 2n && length > 2n) {
    const lines = numbered(2, 5, 8);
    const line = rows > cols ? text('row', '行') : text('column', '列');
    return {
      bad: 2n * (length / 3n),
      rule: text(
        `Every hole works except those in every third ${line.en}: ${lines.join(', ')} and so on.`,
        `除了第 ${lines.join('、')}……${line.zh}（每三${line.zh}一次），其余位置都可以作缺口。`,
      ),
    };
  }
  if (width !== 5n) return { bad: 0n, badHoles: [], rule: text('Every hole works.', '任何一格都可以作缺口。') };
  if (length === 5n) {
    const lines = numbered(0, 2, 4);
    return {
      bad: 16n,
      rule: text(
        `Only the nine holes work where rows ${lines.join(', ')} meet columns ${lines.join(', ')}.`,
        `只有第 ${lines.join('、')} 行与第 ${lines.join('、')} 列相交的九格可以作缺口。`,
      ),
    };
  }
  const badHoles = [1n, length - 2n].map((along): Cell => (rows > cols ? [along, 2n] : [2n, along]));
  const [first, second] = badHoles.map((hole) => formatCell(hole, base));
  return {
    bad: 2n,
    badHoles,
    rule: text(`Every hole works except ${first} and ${second}.`, `除了 ${first} 和 ${second}，其余位置都可以作缺口。`),
  };
}
