import { DOWN, forEachGroup, LEFT, markPieces, RIGHT, UP } from '../model/groups';
import { looksEmpty, markTestOf } from '../model/labels';
import { isPowerSquare, type Printed } from '../model/printed';

/** More cells than this that stand alone are faults, not holes. */
const MOST_CANDIDATES = 1024;

/** Finds the holes of a board for which none were given. `links` are as `linksOf` gives them. */
export function inferHoles(printed: Printed, links: Uint8Array): number[] {
  const { labels, words, cols } = printed;
  const needed = labels.length % 3;
  const alone: number[] = [];
  for (let i = links.indexOf(0); i >= 0 && alone.length < MOST_CANDIDATES; i = links.indexOf(0, i + 1)) alone.push(i);
  const isMark = markTestOf(printed);
  const marked = alone.filter((cell) => isMark(labels[cell]));
  // Lone marks cannot be a lost piece, so a rectangle may have any number of them.
  const isOneMark = marked.every((cell) => labels[cell] === labels[marked[0]]);
  if (!isPowerSquare(printed) && isOneMark && marked.length > needed && marked.length % 3 === needed) return marked;

  // Where cells were missed, the hole is the one whose mark no other cell has.
  const unique = marked
    .slice(0, 64)
    .filter((cell) => labels.indexOf(labels[cell]) === labels.lastIndexOf(labels[cell]));
  if (marked.length > 0) return (unique.length >= needed ? unique : marked).slice(0, needed);

  // The hole's mark may touch more of its kind: another hole, an untouched cell, or the first piece.
  const marks = markPieces(links, cols);
  const joined: number[] = [];
  forEachGroup(
    links,
    cols,
    (cell) =>
      joined.length === 0 &&
      links[cell] !== 0 &&
      !marks[cell] &&
      (labels[cell] === 1 ? alone.length === 0 : looksEmpty(labels[cell], words)),
    (group, count) => {
      if (needed === 0 || count % 3 !== needed) return;
      const cells = [...group.subarray(0, Math.min(count, 8))];
      const elbow = cells.find((cell) => links[cell] & (UP | DOWN) && links[cell] & (LEFT | RIGHT)) ?? -1;
      const piece = [elbow, elbow + (links[elbow] & UP ? -cols : cols), elbow + (links[elbow] & LEFT ? -1 : 1)];
      joined.push(...cells.filter((cell) => elbow < 0 || !piece.includes(cell)).slice(0, needed));
    },
  );
  return (joined.length > 0 ? joined : alone.slice(0, needed)).sort((a, b) => a - b);
}
