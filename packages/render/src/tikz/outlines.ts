/** One run of a path, as its corners. */
export interface Outline {
  readonly corners: [x: number, y: number][];
  isClosed: boolean;
  /** How far from each corner its rounding starts. */
  radius: number;
}

/** Reads a scene's path data. A `q` only ever rounds a corner, so its control point is that corner. */
export function* outlinesOf(d: string): Generator<Outline> {
  let outline: Outline | undefined;
  let [x, y] = [0, 0];
  for (const [, command, rest] of d.matchAll(/([Mmlhvqz])([^Mmlhvqz]*)/g)) {
    const [a, b, c, e] = rest.trim().split(' ').map(Number);
    if (command === 'M' || command === 'm') {
      if (outline && outline.corners.length > 1) yield outline;
      [x, y] = command === 'M' ? [a, b] : [x + a, y + b];
      outline = { corners: [[x, y]], isClosed: false, radius: 0 };
    } else if (outline && command === 'z') {
      outline.isClosed = true;
      [x, y] = outline.corners[0];
      // A rounded outline starts just past a corner.
      if (outline.radius > 0) outline.corners.shift();
    } else if (outline && command === 'q') {
      outline.corners[outline.corners.length - 1] = [x + a, y + b];
      outline.radius = Math.abs(a + b);
      [x, y] = [x + c, y + e];
    } else {
      [x, y] = command === 'h' ? [x + a, y] : command === 'v' ? [x, y + a] : [x + a, y + b];
      outline?.corners.push([x, y]);
    }
  }
  if (outline) yield outline;
}
