import { markCorner, markElbow, markIsGiven, type Numbers } from '@tromino/core';
import { DIGIT_WIDTH, type Label, type Labels } from '../scene/scene';
import { GIVEN_INK } from '../scene/theme';

/** Smaller text than this, in pixels, is not legible. */
export const LEGIBLE_PIXELS = 8;

/** Cells grow until their labels can be read. */
export const legiblePixels = (cellPixels: number, labels: Labels | undefined): number =>
  labels ? Math.max(cellPixels, Math.ceil(LEGIBLE_PIXELS / labels.size)) : cellPixels;

/** Long numbers wrap into a block, so that even the 77 digits of the largest board fit a cell. */
const digitsALine = (digits: number): number => (digits <= 6 ? digits : Math.ceil(Math.sqrt(digits * 1.7)));

/** The font size, in cells, at which numbers of this many digits fit. */
export const labelSize = (digits: number): number => Math.min(0.4, 0.8 / (digitsALine(digits) * DIGIT_WIDTH));

export function mostDigits(numbers: Numbers): number {
  let most = numbers[0];
  for (let i = 1; i < numbers.length; i++) if (numbers[i] > most) most = numbers[i];
  return String(most).length;
}

/** Each piece's number on its elbow, or on its arms where the window cuts the elbow off. In cells. */
export function drawNumbers(marks: Int32Array, numbers: Numbers, cols: number, fill: string): Labels {
  const digits = mostDigits(numbers);
  const size = labelSize(digits);
  const perLine = digitsALine(digits);
  const rows = marks.length / cols;
  const items: Label[] = [];
  for (let i = 0; i < marks.length; i++) {
    if (marks[i] === 0) continue;
    const row = Math.floor(i / cols);
    const col = i % cols;
    const corner = markCorner(marks[i]);
    const elbow = markElbow(marks[i]);
    const elbowRow = row + (elbow >> 1) - (corner >> 1);
    const elbowCol = col + (elbow & 1) - (corner & 1);
    const isElbowSeen = elbowRow >= 0 && elbowCol >= 0 && elbowRow < rows && elbowCol < cols;
    if (corner !== elbow && isElbowSeen) continue;
    const number = String(numbers[i]);
    const lines = Math.ceil(number.length / perLine);
    for (let line = 0; line < lines; line++) {
      const text = number.slice(line * perLine, (line + 1) * perLine);
      const y = row + 0.5 + (line - (lines - 1) / 2) * size;
      items.push({ x: col + 0.5, y, text, fill: markIsGiven(marks[i]) ? GIVEN_INK : undefined });
    }
  }
  return { kind: 'labels', size, fill, anchor: 'middle', items };
}
