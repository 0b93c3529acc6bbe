import { type Quadrant, sentences, type Text, text } from '@tromino/core';
import type { Formula, Point } from '../model/program';

/* What a teaching assistant would say about each slip. */

const QUADRANT_WORDS = [
  text('top-left', '左上'),
  text('top-right', '右上'),
  text('bottom-left', '左下'),
  text('bottom-right', '右下'),
];

function formulaText({ top, half, plus }: Formula): string {
  return (top ? 'top' : 'left') + (half ? '+half' : '') + (plus || '');
}

const pointText = ({ row, col }: Point): Text =>
  text(`row ${formulaText(row)}, column ${formulaText(col)}`, `第 ${formulaText(row)} 行、第 ${formulaText(col)} 列`);

/** The branches that a slip is in. */
export interface Scope {
  /** Null for all four. */
  readonly quadrant: Quadrant | null;
  /** Set if the slip is only in the code for a hole in this quadrant. */
  readonly holeIn?: Quadrant;
}

/** `rest` goes on from "In the top-left branch". */
export function inScope({ quadrant, holeIn }: Scope, rest: Text): Text {
  const name = quadrant === null ? undefined : QUADRANT_WORDS[quadrant];
  const branch = name ? text(`the ${name.en} branch`, `${name.zh}分支`) : text('every branch', '每个分支');
  if (holeIn === undefined) return text(`In ${branch.en} ${rest.en}`, `在${branch.zh}里，${rest.zh}`);
  const hole = QUADRANT_WORDS[holeIn];
  return text(
    `When the hole is in the ${hole.en} quadrant, in ${branch.en} ${rest.en}`,
    `当缺口位于${hole.zh}象限时，在${branch.zh}里，${rest.zh}`,
  );
}

/** A slip in every branch is put right by the example of one. */
export function shouldBe({ quadrant }: Scope, pointOf: (quadrant: Quadrant) => Point): Text {
  const { en, zh } = pointText(pointOf(quadrant ?? 2));
  return quadrant === null
    ? text(`In the bottom-left branch, for example, it should be ${en}.`, `以左下分支为例，正确的位置是${zh}。`)
    : text(`It should be ${en}.`, `正确的位置是${zh}。`);
}

export type Axis = 'row' | 'col';
const AXES = { row: text('row', '行号'), col: text('column', '列号') };
const ORIGINS = { row: 'top', col: 'left' };
const otherThan = (axis: Axis): Axis => (axis === 'row' ? 'col' : 'row');

const axesText = (axes: readonly Axis[]): Text =>
  axes.length > 1 ? text('row and column', '行号和列号') : AXES[axes[0]];
const originsText = (axes: readonly Axis[]): Text =>
  axes.length > 1 ? text('top and left', 'top 和 left') : text(ORIGINS[axes[0]], ORIGINS[axes[0]]);

/** How a point is wrong. Each goes on from "you write the cell". */
export const HOW = {
  shifted(down: number, across: number): Text {
    const rows = down > 0 ? text('one row too low', '偏下了一行') : text('one row too high', '偏上了一行');
    const cols =
      across > 0 ? text('one column too far right', '偏右了一列') : text('one column too far left', '偏左了一列');
    return down && across ? text(`${rows.en} and ${cols.en}`, `${rows.zh}，还${cols.zh}`) : down ? rows : cols;
  },
  otherOrigin: (axis: Axis) =>
    text(
      `in the wrong ${AXES[axis].en}, because you use ${ORIGINS[otherThan(axis)]} in place of ${ORIGINS[axis]}`,
      `的${AXES[axis].zh}把 ${ORIGINS[axis]} 写成了 ${ORIGINS[otherThan(axis)]}`,
    ),
  noOrigin: (axes: readonly Axis[]) =>
    text(
      `without adding ${originsText(axes).en} to its ${axesText(axes).en}`,
      `的${axesText(axes).zh}漏加了 ${originsText(axes).zh}`,
    ),
  wholeSide: (axes: readonly Axis[]) =>
    text(
      `in the wrong ${axesText(axes).en}, because you add the whole side in place of half`,
      `的${axesText(axes).zh}加的是整个边长，而不是 half`,
    ),
  swapped: text('with its row and column swapped', '的行号和列号写反了'),
  cornerOf: (quadrant: Quadrant) =>
    quadrant === 0
      ? text("at this sub-board's own corner", '仍是当前子棋盘的 top 和 left')
      : text(
          `at the corner of the ${QUADRANT_WORDS[quadrant].en} quadrant`,
          `写成了${QUADRANT_WORDS[quadrant].zh}象限的起点`,
        ),
};

/** Which of a branch's two recursive calls has the slip. */
export type Calls = 'both' | 'withHole' | 'withStandIn';
const WHEN: Readonly<Record<Calls, Text>> = {
  both: text('', ''),
  withHole: text(' when the quadrant holds the hole', '缺口在该象限时，'),
  withStandIn: text(' when the quadrant has no hole', '该象限没有缺口时，'),
};

/** Each goes on from "In the top-left branch". */
export const IN_BRANCH = {
  sharedCounter: text(
    'you write the shared counter into the cell, but by then it has moved on from the number of this piece. Copy the counter to a local variable at the start of the call, and write that.',
    '写入格子的是共用的计数器，可这时它已经不再是这块骨牌的编号了。请在函数开头把计数器存入局部变量，再写入这个局部变量。',
  ),
  missingCell: text(
    "you never write the piece's number into the quadrant's cell nearest the centre.",
    '没有把骨牌编号写入该象限靠近中心的那一格。',
  ),
  missingCall: (calls: Calls) =>
    text(
      `you make no recursive call${WHEN[calls].en}, so that quadrant is never tiled. Every quadrant needs a call, whether or not it holds the hole.`,
      `${WHEN[calls].zh}漏掉了递归调用，这个象限因此没有被覆盖。不论缺口在不在其中，每个象限都要递归。`,
    ),
  wrongCell: (how: Text) => text(`you write the cell ${how.en}.`, `写入的格子${how.zh}。`),
  wrongCellAndHole: (how: Text) =>
    text(
      `you write the cell ${how.en}, and pass the same cell down as the hole.`,
      `写入的格子${how.zh}，传给下一层的缺口也是这一格。`,
    ),
  wrongStandIn: (how: Text) =>
    text(
      `the cell that you cover becomes the quadrant's hole, but you pass it down ${how.en}.`,
      `刚覆盖的那一格应当成为该象限的缺口，但传给下一层的缺口${how.zh}。`,
    ),
  keepsRealHole: text(
    'you pass down the old hole even when it lies in another quadrant. The new hole is the cell that you have just covered.',
    '即使缺口不在该象限，传给下一层的仍是原来的缺口。新的缺口是刚覆盖的那一格。',
  ),
  dropsRealHole: text(
    'you pass down the cell at the centre even when the quadrant holds the hole. Pass that hole on unchanged.',
    '即使缺口就在该象限，传给下一层的仍是靠近中心的那一格。这时应当原样传入缺口。',
  ),
  swapsRealHole: text(
    'you swap the row and column of the hole as you pass it down. Pass it on unchanged.',
    '把缺口传给下一层时，行号和列号写反了。应当原样传入。',
  ),
  wrongCorner: (calls: Calls, how: Text) =>
    text(
      `${WHEN[calls].en && `(${WHEN[calls].en.trim()}) `}you start the recursive call ${how.en}.`,
      `${WHEN[calls].zh}传给递归调用的起点${how.zh}。`,
    ),
};

/** How a bound in the test for the hole is wrong. Each goes on from "the test of the hole's row". */
export const IN_TEST = {
  strict: text('has > in place of >=', '把 >= 写成了 >'),
  loose: text('has <= in place of <', '把 < 写成了 <='),
  late: text(
    'splits one cell too late, as > does for >=, or <= for <',
    '分界晚了一格，多半是把 >= 写成了 >，或把 < 写成了 <=',
  ),
  early: text('splits one cell too early', '分界早了一格'),
  wholeSide: text('uses the whole side in place of half', '用的是整个边长，而不是 half'),
  noOrigin: text('forgets to add where the sub-board starts', '漏加了子棋盘的起点'),
  otherOrigin: text('mixes up top and left', '把 top 和 left 弄混了'),
};

/** `showsFar` says whether to give the rule for the bottom or right half, or that for the other. */
export function wrongTest(
  { quadrant }: Scope,
  axes: readonly Axis[],
  how: Text,
  showsFar: (axis: Axis) => boolean,
): Text {
  const tested = axesText(axes);
  const slip = text(`the test of the hole's ${tested.en} ${how.en}.`, `判断缺口的${tested.zh}时${how.zh}。`);
  const ruleFor = (axis: Axis): Text => {
    const isFar = showsFar(axis);
    const near = axis === 'row' ? text('top', '上') : text('left', '左');
    const far = axis === 'row' ? text('bottom', '下') : text('right', '右');
    const part = isFar ? far : near;
    const bound = `${isFar ? '>=' : '<'} ${ORIGINS[axis]}+half`;
    return text(
      `The hole is in the ${part.en} half when its ${AXES[axis].en} ${bound}.`,
      `缺口在${part.zh}半部分的条件是：${AXES[axis].zh} ${bound}。`,
    );
  };
  const opening = quadrant === null ? text(`T${slip.en.slice(1)}`, slip.zh) : inScope({ quadrant }, slip);
  return sentences(opening, ...axes.map(ruleFor));
}

export const SLIP_MESSAGES = {
  stopsEarly: text(
    'Your recursion returns at side 2 without placing a piece there, so the smallest pieces are all missing. Return at side 1, or fill the three free cells of a 2x2 sub-board before you return.',
    '递归在边长为 2 时就直接返回了，没有放骨牌，所以最小一层的骨牌全都缺失。请改为边长为 1 时才返回，或者在返回前填好 2x2 子棋盘中的三个空格。',
  ),
  sharedCounter: text(
    'You write the shared counter into the cells, but the recursive calls change it before the piece is finished, so its three cells get different numbers. Copy the counter to a local variable at the start of the call, and write that.',
    '写入格子的是共用的计数器，可骨牌还没写完，递归调用就已经改变了它，于是同一块骨牌的三格编号不同。请在函数开头把计数器存入局部变量，再写入这个局部变量。',
  ),
  names: text(
    '(top and left are the first row and column of the sub-board; half is half its side.)',
    '（top 和 left 是当前子棋盘的起始行和起始列，half 是其边长的一半。）',
  ),
  orElse: (other: Text) =>
    text(
      `If that is not it, another slip gives the same board. ${other.en}`,
      `如果不是这个原因，另一种错误也会得到同样的棋盘。${other.zh}`,
    ),
  uncertain: text(
    'Other slips give this same board too; a larger board or another hole may tell them apart.',
    '别的错误组合也可能得到同样的棋盘，换一个更大的棋盘或别的缺口位置也许能区分开。',
  ),
  smallestBoard: (side: number, hole: string) =>
    text(
      `Try a ${side}x${side} board with the hole at (${hole}): it goes wrong there too, and is small enough to trace by hand.`,
      `试试缺口在 (${hole}) 的 ${side}x${side} 棋盘：程序在那里同样会出错，而且小到可以手工跟踪。`,
    ),
};
