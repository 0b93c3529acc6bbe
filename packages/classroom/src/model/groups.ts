import { markOf, pieceStartingAt, QUADRANTS, type Quadrant } from '@tromino/core';

/* A cell's links say which of its neighbours carry its label. */
export const UP = 1;
export const DOWN = 2;
export const LEFT = 4;
export const RIGHT = 8;

export function linksOf(labels: Int32Array, cols: number): Uint8Array {
  const links = new Uint8Array(labels.length);
  for (let start = 0; start < labels.length; start += cols) {
    for (let i = start, end = start + cols; i < end; i++) {
      if (i > start && labels[i] === labels[i - 1]) {
        links[i] = LEFT;
        links[i - 1] |= RIGHT;
      }
      if (start > 0 && labels[i] === labels[i - cols]) {
        links[i] |= UP;
        links[i - cols] |= DOWN;
      }
    }
  }
  return links;
}

/** Cuts a cell out of its group. */
export function unlink(links: Uint8Array, cols: number, cell: number): void {
  if (links[cell] & UP) links[cell - cols] &= ~DOWN;
  if (links[cell] & DOWN) links[cell + cols] &= ~UP;
  if (links[cell] & LEFT) links[cell - 1] &= ~RIGHT;
  if (links[cell] & RIGHT) links[cell + 1] &= ~LEFT;
  links[cell] = 0;
}

/** Marks every group that is exactly one L: an elbow whose two arms are linked to nothing else. */
export function markPieces(links: Uint8Array, cols: number): Uint8Array {
  const marks = new Uint8Array(links.length);
  for (let i = 0; i < links.length; i++) {
    const upright = links[i] & (UP | DOWN);
    const across = links[i] & (LEFT | RIGHT);
    if ((upright !== UP && upright !== DOWN) || (across !== LEFT && across !== RIGHT)) continue;
    const stem = upright === UP ? i - cols : i + cols;
    const foot = across === LEFT ? i - 1 : i + 1;
    if (links[stem] !== (upright ^ (UP | DOWN)) || links[foot] !== (across ^ (LEFT | RIGHT))) continue;
    const elbow = ((upright === UP ? 2 : 0) + (across === LEFT ? 1 : 0)) as Quadrant;
    marks[i] = markOf(elbow, elbow);
    marks[stem] = markOf(elbow, (elbow ^ 2) as Quadrant);
    marks[foot] = markOf(elbow, (elbow ^ 1) as Quadrant);
  }
  return marks;
}

/** Visits the group of each cell that `isWanted`, once. The array is reused, and starts with the group's first cell. */
export function forEachGroup(
  links: Uint8Array,
  cols: number,
  isWanted: (cell: number) => boolean,
  visit: (cells: Int32Array, count: number) => void,
): void {
  let seen: Uint8Array | undefined;
  let queue = new Int32Array(0);
  let count = 0;
  const reach = (cell: number): void => {
    if (!seen || seen[cell]) return;
    seen[cell] = 1;
    queue[count++] = cell;
  };
  for (let first = 0; first < links.length; first++) {
    if (seen?.[first] || !isWanted(first)) continue;
    seen ??= new Uint8Array(links.length);
    if (queue.length === 0) queue = new Int32Array(links.length);
    count = 0;
    reach(first);
    for (let next = 0; next < count; next++) {
      const cell = queue[next];
      if (links[cell] & UP) reach(cell - cols);
      if (links[cell] & LEFT) reach(cell - 1);
      if (links[cell] & RIGHT) reach(cell + 1);
      if (links[cell] & DOWN) reach(cell + cols);
    }
    visit(queue, count);
  }
}

const LARGEST_SEARCHED = 600;
const STEPS_A_CELL = 40;

/** False only when a group surely cannot be cut into Ls. The search is short, so that checking stays linear. */
export function maySplit(group: Int32Array, count: number, cols: number): boolean {
  if (count % 3 !== 0 || count === 3) return false;
  if (count > LARGEST_SEARCHED) return true;
  const cells = group.slice(0, count).sort();
  const free = new Set(cells);
  let steps = STEPS_A_CELL * count;
  const cover = (index: number): boolean => {
    if (index === count || steps-- < 0) return true;
    if (!free.has(cells[index])) return cover(index + 1);
    return QUADRANTS.some((elbow) => {
      const piece = pieceStartingAt(cells[index], elbow, cols);
      if (!piece?.every((cell) => free.has(cell))) return false;
      for (const cell of piece) free.delete(cell);
      const isCovered = cover(index + 1);
      for (const cell of piece) free.add(cell);
      return isCovered;
    });
  };
  return cover(0);
}
