import type { Corner, Outline } from './outline';
import { type Path, round, type StringPath } from './scene';

/** @deprecated Use `boxOutline`. */
export const box = (x: number, y: number, width: number, height: number): string =>
  `M${round(x)} ${round(y)}h${round(width)}v${round(height)}h${round(-width)}z`;

export function outlinesOf(path: Path | StringPath): readonly Outline[] {
  if ('outlines' in path) return path.outlines;
  const outlines: Outline[] = [];
  let shape = { corners: [] as Corner[], isClosed: false, radius: 0 };
  let x = 0;
  let y = 0;
  for (const [, command, rest] of path.d.matchAll(/([Mmlhvqz])([^Mmlhvqz]*)/g)) {
    const [a, b, c, e] = rest.trim().split(' ').map(Number);
    if (command === 'M' || command === 'm') {
      [x, y] = command === 'M' ? [a, b] : [x + a, y + b];
      shape = { corners: [[x, y]], isClosed: false, radius: 0 };
      outlines.push({ x: 0, y: 0, shape });
    } else if (command === 'z') {
      shape.isClosed = true;
      [x, y] = shape.corners[0];
      if (shape.radius > 0) shape.corners.shift();
    } else if (command === 'q') {
      shape.corners[shape.corners.length - 1] = [x + a, y + b];
      shape.radius = Math.abs(a + b);
      [x, y] = [x + c, y + e];
    } else {
      [x, y] = command === 'h' ? [x + a, y] : command === 'v' ? [x, y + a] : [x + a, y + b];
      shape.corners.push([x, y]);
    }
  }
  return outlines;
}
