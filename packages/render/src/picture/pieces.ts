import { markCorner, markElbow, type Quadrant, type Window } from '@tromino/core';
import type { Group, Path, SceneNode } from '../scene/scene';
import type { Theme } from '../scene/theme';
import type { ToneAt } from '../tones';
import { PiecePath, type PieceStyle, piecePaint } from './outline';

/** Leaves this wide paint quickly and keep the file small. */
const LEAF = 16;
/** Up to this many cells, one path a colour is simpler than any sharing. */
const FLAT_CELLS = 48 * 48;

/** One code for each piece at the top-left of its box. A cut piece can start one cell before the window. */
interface Boxes {
  readonly codes: Uint8Array;
  readonly rows: number;
  readonly cols: number;
}

/**
 * Every piece that touches the window, in cells from the window's corner.
 *
 * A large window is split as a quadtree on the board's own powers of two. A node draws the pieces that straddle its
 * middle lines, and nodes with equal content are one node, so a self-similar tiling shrinks to a few of each size.
 */
export function drawPieces(
  window: Window,
  marks: Int32Array,
  toneAt: ToneAt,
  style: PieceStyle,
  theme: Theme,
): SceneNode[] {
  const boxes = boxesOf(window, marks, toneAt);
  const pathsOf = (found: readonly number[]): Path[] => {
    const paths: PiecePath[] = [];
    for (let i = 0; i < found.length; i += 3) {
      const tone = (found[i] - 1) >> 2;
      paths[tone] ??= new PiecePath(style);
      paths[tone].add(((found[i] - 1) & 3) as Quadrant, found[i + 1], found[i + 2]);
    }
    return paths.flatMap(({ d }, tone) => ({ kind: 'path', d, ...piecePaint(style, theme.palette[tone], theme.ink) }));
  };
  if (marks.length <= FLAT_CELLS) return pathsOf(collect(boxes, 1, 1, -1, -1, boxes.rows, boxes.cols, []));

  // Each node is described by a list of numbers, and looked up by that list's hash.
  const known = new Map<number, { description: number[]; id: number }[]>();
  const nodes: SceneNode[][] = [[]];
  const intern = (description: number[], draw: () => SceneNode[]): number => {
    let hash = 0;
    for (let i = 0; i < description.length; i++) hash = (Math.imul(hash, 1000003) + description[i]) >> 0;
    const alike = known.get(hash >> 2) ?? [];
    const same = alike.find((entry) => equal(entry.description, description));
    if (same) return same.id;
    const id = nodes.push(draw()) - 1;
    known.set(hash >> 2, [...alike, { description, id }]);
    return id;
  };

  const build = (top: number, left: number, side: number): number => {
    if (top >= boxes.rows || left >= boxes.cols || top + side <= 0 || left + side <= 0) return 0;
    const [half, inner] = [side / 2, side - 1];
    if (side === LEAF) {
      const found = collect(boxes, top, left, 0, 0, inner, inner, []);
      return found.length === 0 ? 0 : intern(found, () => pathsOf(found));
    }
    const seam = collect(boxes, top, left, half - 1, 0, 1, inner, []);
    collect(boxes, top, left, 0, half - 1, half - 1, 1, seam);
    collect(boxes, top, left, half, half - 1, half - 1, 1, seam);
    const parts = [0, 1, 2, 3].map((part) => build(top + (part >> 1) * half, left + (part & 1) * half, half));
    if (seam.length === 0 && parts.every((id) => id === 0)) return 0;
    const placed = (id: number, part: number): Group[] =>
      id === 0 ? [] : [{ kind: 'group', x: (part & 1) * half, y: (part >> 1) * half, children: nodes[id] }];
    return intern([-side, ...parts, ...seam], () => [...parts.flatMap(placed), ...pathsOf(seam)]);
  };

  const reach = 2 ** Math.ceil(Math.log2(Math.max(boxes.rows, boxes.cols) - 1));
  const [top, left] = [window.row, window.col].map((start) => -Number((start - 1n) & BigInt(reach - 1)));
  return [{ kind: 'group', x: left - 1, y: top - 1, children: nodes[build(top, left, 2 * reach)] }];
}

function boxesOf(window: Window, marks: Int32Array, toneAt: ToneAt): Boxes {
  const [rows, cols] = [Number(window.rows), Number(window.cols)];
  const codes = new Uint8Array((rows + 1) * (cols + 1));
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const mark = marks[row * cols + col];
      const corner = markCorner(mark);
      const box = (row + 1 - (corner >> 1)) * (cols + 1) + col + 1 - (corner & 1);
      if (mark !== 0 && codes[box] === 0) codes[box] = 1 + markElbow(mark) + 4 * toneAt(mark, row, col);
    }
  }
  return { codes, rows: rows + 1, cols: cols + 1 };
}

/** Appends `code, row, col` for each box in a rectangle, with rows and columns counted from `top`, `left`. */
function collect(
  boxes: Boxes,
  top: number,
  left: number,
  row: number,
  col: number,
  rows: number,
  cols: number,
  found: number[],
): number[] {
  const [lastRow, lastCol] = [Math.min(row + rows, boxes.rows - top), Math.min(col + cols, boxes.cols - left)];
  for (let r = Math.max(row, -top); r < lastRow; r++) {
    const start = (top + r) * boxes.cols + left;
    for (let c = Math.max(col, -left); c < lastCol; c++) {
      if (boxes.codes[start + c] !== 0) found.push(boxes.codes[start + c], r, c);
    }
  }
  return found;
}

function equal(a: readonly number[], b: readonly number[]): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return a.length === b.length;
}
