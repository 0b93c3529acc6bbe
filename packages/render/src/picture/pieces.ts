import { QUADRANTS, type Quadrant, type Window } from '@tromino/core';
import type { Outline } from '../scene/outline';
import type { Group, Path, SceneNode } from '../scene/scene';
import type { Theme } from '../scene/theme';
import { Boxes, LEAF } from './boxes';
import { type PieceStyle, pieceOutline, piecePaint } from './piece-style';
import type { ToneAt } from './tones';

/** Up to this many cells, one path a colour is simpler than any sharing. */
const FLAT_CELLS = 48 * 48;

/** `byTone` has a gap for each tone that is not used. */
export const pathsByTone = (byTone: readonly Outline[][], style: PieceStyle, theme: Theme): Path[] =>
  byTone.flatMap(
    (outlines, tone): Path => ({ kind: 'path', outlines, ...piecePaint(style, theme.palette[tone], theme.ink) }),
  );

/** `found` is what `Boxes` collects. */
function pathsFor(found: readonly number[], style: PieceStyle, theme: Theme): Path[] {
  const byTone: Outline[][] = [];
  for (let i = 0; i < found.length; i += 3) {
    const tone = (found[i] - 1) >> 2;
    const elbow = ((found[i] - 1) & 3) as Quadrant;
    byTone[tone] ??= [];
    byTone[tone].push(pieceOutline(style, elbow, found[i + 1], found[i + 2]));
  }
  return pathsByTone(byTone, style, theme);
}

/** One path a colour, with nothing shared. */
export const drawEveryPiece = (boxes: Boxes, style: PieceStyle, theme: Theme): Path[] =>
  pathsFor(boxes.collect(0, 0, -1, -1, boxes.rows + 1, boxes.cols + 1, []), style, theme);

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
  const boxes = new Boxes(window, marks, toneAt);
  if (marks.length <= FLAT_CELLS) return drawEveryPiece(boxes, style, theme);
  const pathsOf = (found: readonly number[]): Path[] => pathsFor(found, style, theme);

  // Each node is described by a list of numbers, and looked up by that list's hash. Node 0 is empty.
  const known = new Map<number, { description: number[]; id: number }[]>();
  const nodes: SceneNode[][] = [[]];
  const intern = (description: number[], draw: () => SceneNode[]): number => {
    let hash = 0;
    for (let i = 0; i < description.length; i++) hash = Math.imul(hash ^ (hash >>> 15) ^ description[i], 0x2c1b3c6d);
    const alike = known.get(hash >> 2) ?? [];
    for (const entry of alike) if (equal(entry.description, description)) return entry.id;
    const kept = description.slice();
    const children = draw();
    const id = children.length === 0 ? 0 : nodes.push(children) - 1;
    known.set(hash >> 2, [...alike, { description: kept, id }]);
    return id;
  };

  const build = (top: number, left: number, side: number): number => {
    const isOutside = top >= boxes.rows || left >= boxes.cols || top + side < 0 || left + side < 0;
    if (isOutside) return 0;
    const half = side >> 1;
    const inner = side - 1;
    if (side === LEAF) {
      return intern(boxes.summarise(top, left), () => pathsOf(boxes.collect(top, left, 0, 0, inner, inner, [])));
    }
    const seam = boxes.collect(top, left, half - 1, 0, 1, inner, []);
    boxes.collect(top, left, 0, half - 1, half - 1, 1, seam);
    boxes.collect(top, left, half, half - 1, half - 1, 1, seam);
    const ids = QUADRANTS.map((quadrant) => build(top + (quadrant >> 1) * half, left + (quadrant & 1) * half, half));
    const placed = (id: number, quadrant: number): Group[] =>
      id === 0 ? [] : [{ kind: 'group', x: (quadrant & 1) * half, y: (quadrant >> 1) * half, children: nodes[id] }];
    return intern([-side].concat(ids, seam), () => [...ids.flatMap(placed), ...pathsOf(seam)]);
  };

  const reach = 1 << Math.ceil(Math.log2(Math.max(boxes.rows, boxes.cols)));
  // The root starts on a multiple of `reach` on the board, at least one cell before the window.
  const rootStart = (start: bigint): number => -1 - Number((start - 1n) & BigInt(reach - 1));
  const top = rootStart(window.row);
  const left = rootStart(window.col);
  return [{ kind: 'group', x: left, y: top, children: nodes[build(top, left, 2 * reach)] }];
}

function equal(a: number[], b: number[]): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return a.length === b.length;
}
