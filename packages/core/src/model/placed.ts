import { type Board, compareCells, openCells, type PlacedPiece, wholeOf } from './board';
import { badInput } from './errors';
import { areaOf, type Cell, contains, formatCell, formatSize, QUADRANT_NAMES } from './geometry';
import { sentences, type Text, text } from './language';
import { cellsOf, elbowOf, type Position } from './layout';

/** A piece as `placed` names it: `2,5,tl`. */
export const formatPosition = (piece: Position, base: number): string =>
  `${formatCell(elbowOf(piece), base)},${QUADRANT_NAMES[piece.elbow]}`;

/** The text that `placed` reads back as these pieces. */
export const formatPlaced = ({ placed = [], base }: Pick<Board, 'placed' | 'base'>): string =>
  placed.map((piece) => formatPosition(piece, base)).join(';');

/** The same board with these pieces down, in place of its own. */
export const withPlaced = (board: Board, placed: readonly PlacedPiece[]): Board => ({
  ...board,
  placed: placed.length > 0 ? placed : undefined,
});

/** With more cells than this for each placed piece, a solver does better to search only near them. */
const SPARSE = 1024;

/** What is left to cover, for a solver or counter: the cells of placed pieces are taken off the board. */
export function remainderOf(board: Board): Board {
  const { placed, ...bare } = board;
  if (!placed) return board;
  const isSparse = !board.mask && areaOf(board) > SPARSE * placed.length;
  if (isSparse)
    return { ...bare, holes: [...board.holes, ...placed.flatMap(cellsOf)].sort(compareCells), standsFor: board };
  const mask = openCells(board);
  for (const piece of placed) for (const [row, col] of cellsOf(piece)) mask[Number(row * board.cols + col)] = 0;
  return { ...bare, mask, holes: [], standsFor: board };
}

/** Names the first placed piece that leaves the board, covers a hole or overlaps another. */
export function refuseMisplaced(board: Board): void {
  const { placed = [], holes, mask, cols, base } = board;
  const whole = wholeOf(board);
  // A file can hold a million pieces, and small numbers are much lighter keys than bigints.
  const asKey = areaOf(board) <= Number.MAX_SAFE_INTEGER ? Number : BigInt;
  const indexOf = ([row, col]: Cell): number | bigint => asKey(row * cols + col);
  const holeIndices = new Set(holes.map(indexOf));
  const owners = new Map<number | bigint, Position>();
  for (const piece of placed) {
    for (const cell of cellsOf(piece)) {
      const index = indexOf(cell);
      const owner = owners.get(index);
      if (!contains(whole, ...cell)) throw badInput(offTheBoard(board, piece, cell));
      if (holeIndices.has(index) || mask?.[Number(index)] === 0) throw badInput(onAHole(board, piece, cell));
      if (owner) throw badInput(overlap(owner, piece, cell, base));
      owners.set(index, piece);
    }
  }
}

function offTheBoard(board: Board, piece: Position, cell: Cell): Text {
  const name = formatPosition(piece, board.base);
  const size = formatSize(board);
  const at = formatCell(cell, board.base);
  return sentences(
    text(
      `The placed piece ${name} is off the ${size} board: it would cover cell ${at}.`,
      `已放的骨牌 ${name} 伸出了 ${size} 棋盘：它会盖到格子 ${at}。`,
    ),
    text(
      `A piece is named by its elbow, and rows and columns count from ${board.base}.`,
      `骨牌的位置指拐角所在的格子，行号和列号从 ${board.base} 数起。`,
    ),
  );
}

function onAHole(board: Board, piece: Position, cell: Cell): Text {
  const name = formatPosition(piece, board.base);
  const at = formatCell(cell, board.base);
  return board.mask?.[Number(cell[0] * board.cols + cell[1])] === 0
    ? text(
        `The placed piece ${name} covers cell ${at}, which the map leaves out.`,
        `已放的骨牌 ${name} 盖住了格子 ${at}，而地图上这一格不需要覆盖。`,
      )
    : text(`The placed piece ${name} covers the hole at ${at}.`, `已放的骨牌 ${name} 盖住了缺口 ${at}。`);
}

function overlap(first: Position, second: Position, cell: Cell, base: number): Text {
  const one = formatPosition(first, base);
  const other = formatPosition(second, base);
  const at = formatCell(cell, base);
  return one === other
    ? text(`The placed piece ${one} is given twice: keep one.`, `已放的骨牌 ${one} 重复了，请只保留一个。`)
    : text(
        `The placed pieces ${one} and ${other} overlap at cell ${at}.`,
        `已放的骨牌 ${one} 和 ${other} 在格子 ${at} 重叠。`,
      );
}
