import { DOWN, forEachGroup, LEFT, RIGHT, UP } from '../model/groups';
import { BLANK, Labeller, WALL } from '../model/labels';
import type { Printed, Question, Span } from '../model/printed';
import { type Candidate, candidateOf } from './candidate';
import { linesOf } from './lines';

/*
 * A board drawn with walls between its pieces. Edge lines and cell lines take turns:
 *
 *     +---+-------+
 *     |###| 2   2 |
 *     +---+---+   |
 */
const BORDER = /^ *[+\u2500-\u257f][-=+\u2500-\u257f]+[+\u2500-\u257f] *$/;
const EDGE = /^[-=+|#█ :░\u2500-\u257f]+$/;

const isBar = (code: number): boolean => code === 124 || code === 0x2502 || code === 0x2503 || code === 0x2551;
const isDash = (code: number): boolean =>
  code === 45 || code === 61 || code === 0x2500 || code === 0x2501 || code === 0x2550;
/** A space, or the shading of a piece that was given. */
const isPadding = (code: number): boolean => code === 32 || code === 58 || code === 0x2591;
const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** The lines of the last drawing that ends after `floor`, top first, each from its left wall. */
function lastDrawing(source: string, floor: number): Span[] {
  const rows = linesOf(source);
  const textOf = ({ start, end }: Span): string => source.slice(start, end);
  let line = rows.before(source.length);
  while (line && line.end > floor && !BORDER.test(textOf(line))) line = rows.before(line.start);
  if (!line || line.end <= floor) return [];
  const left = textOf(line).search(/\S/);
  const right = textOf(line).trimEnd().length;
  const lines: Span[] = [{ start: line.start + left, end: line.start + right }];
  for (;;) {
    const cells = rows.before(line.start);
    const edge: Span | undefined = cells && rows.before(cells.start);
    if (!cells || !edge || !isBar(source.charCodeAt(cells.start + left)) || cells.end - cells.start < right) break;
    lines.push({ start: cells.start + left, end: cells.start + right });
    // The top border may share its line with a prompt.
    const start = EDGE.test(textOf(edge))
      ? edge.start + left
      : edge.start + textOf(edge).trimEnd().length - right + left;
    const span = { start, end: start + right - left };
    if (start < edge.start || span.end > edge.end || !EDGE.test(textOf(span))) return [];
    lines.push(span);
    line = edge;
  }
  return lines.reverse();
}

/** The reading of the last drawing that ends after `floor`. */
export function outlinesIn(source: string, question: Question, floor: number): Candidate[] {
  const printed = readOutlines(source, floor);
  const candidate = printed && candidateOf(printed, ['walls'], question);
  return candidate ? [candidate] : [];
}

/** Undefined for a table with every wall drawn, which says nothing that its labels do not. */
function readOutlines(source: string, floor: number): Printed | undefined {
  const lines = lastDrawing(source, floor);
  if (lines.length < 3) return undefined;
  const span = lines[0].end - lines[0].start - 1;
  let pitch = span;
  // Every tiling has a piece one cell wide in its first two rows, unless a map's walls lie there.
  for (let row = 1; row < lines.length && (row < 64 || pitch > 12); row += 2) {
    for (let x = 1; x < span; x++)
      if (x % pitch !== 0 && isBar(source.charCodeAt(lines[row].start + x))) pitch = gcd(pitch, x);
  }
  if (pitch < 2) return undefined;

  const rows = lines.length >> 1;
  const cols = span / pitch;
  const labels = new Int32Array(rows * cols);
  const links = new Uint8Array(rows * cols);
  const labeller = new Labeller();
  let blanks = 0;
  for (let row = 0, i = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, i++) {
      const wall = lines[2 * row + 1].start + col * pitch;
      let from = wall + 1;
      let to = wall + pitch;
      while (from < to && isPadding(source.charCodeAt(from))) from++;
      while (from < to && isPadding(source.charCodeAt(to - 1))) to--;
      const first = source.charCodeAt(from);
      const isBlocked =
        to - from === pitch - 1 && (first === 35 || first === 0x2588) && first === source.charCodeAt(to - 1);
      labels[i] = isBlocked ? WALL : labeller.labelAt(source, from, to);
      if (labels[i] === BLANK) blanks++;
      if (col > 0 && !isBar(source.charCodeAt(wall))) {
        links[i] |= LEFT;
        links[i - 1] |= RIGHT;
      }
      if (row > 0 && !isDash(source.charCodeAt(lines[2 * row].start + col * pitch + (pitch >> 1)))) {
        links[i] |= UP;
        links[i - cols] |= DOWN;
      }
    }
  }
  const isTable = labels.length > 1 && !links.some((link) => link & LEFT);
  if (isTable || labeller.words.some((word) => word.includes(' '))) return undefined;
  const { start } = lines[0];
  const { end } = lines[lines.length - 1];
  const printed: Printed = { form: 'outlines', start, end, rows, cols, labels, words: labeller.words };
  return 4 * blanks > labels.length || (blanks > 1 && labeller.words.length === 0 && isSparse(labels, links))
    ? numberedByWalls(printed, links)
    : printed;
}

/** Whether some piece has a cell with no label. */
const isSparse = (labels: Int32Array, links: Uint8Array): boolean =>
  labels.some((label, i) => label === BLANK && links[i] !== 0);

/** Without a label on every cell, the walls show the pieces, and a cell walled in alone is a hole. */
function numberedByWalls(printed: Printed, links: Uint8Array): Printed {
  const labels = printed.labels.map((label) => (label === WALL ? WALL : BLANK));
  let number = 0;
  const isUnlabelled = (cell: number): boolean => links[cell] !== 0 && printed.labels[cell] === BLANK;
  forEachGroup(links, printed.cols, isUnlabelled, (cells, count) => {
    number++;
    for (let i = 0; i < count; i++) labels[cells[i]] = number;
  });
  return { ...printed, labels, isRenumbered: true };
}
