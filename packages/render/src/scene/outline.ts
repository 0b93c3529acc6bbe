export type Corner = readonly [x: number, y: number];

/** Corners joined by straight lines. Many outlines can share one shape, and a format then works it out once. */
export interface Shape {
  readonly corners: readonly Corner[];
  readonly isClosed?: boolean;
  /** How far from each corner of a closed shape its rounding starts. */
  readonly radius?: number;
}

/** A shape, moved by `x` and `y`. */
export interface Outline {
  readonly x: number;
  readonly y: number;
  readonly shape: Shape;
}

/** What an outline is traced on. A canvas and a Path2D are such things already. */
export interface PathSink {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  quadraticCurveTo(cornerX: number, cornerY: number, x: number, y: number): void;
  closePath(): void;
}

/** The one routine that draws an outline, for every format. */
export function trace({ x, y, shape }: Outline, sink: PathSink): void {
  const { corners, isClosed, radius } = shape;
  if (radius) {
    /** The point near one corner, on its way to another. */
    const near = ([fromX, fromY]: Corner, [toX, toY]: Corner): Corner => {
      const share = radius / Math.hypot(toX - fromX, toY - fromY);
      return [x + fromX + (toX - fromX) * share, y + fromY + (toY - fromY) * share];
    };
    sink.moveTo(...near(corners[0], corners[1]));
    for (let index = 1; index <= corners.length; index++) {
      const corner = corners[index % corners.length];
      sink.lineTo(...near(corner, corners[index - 1]));
      sink.quadraticCurveTo(x + corner[0], y + corner[1], ...near(corner, corners[(index + 1) % corners.length]));
    }
  } else {
    sink.moveTo(x + corners[0][0], y + corners[0][1]);
    for (let index = 1; index < corners.length; index++) sink.lineTo(x + corners[index][0], y + corners[index][1]);
  }
  if (isClosed) sink.closePath();
}

/** A negative width runs the other way round, and so cuts a hole in a box that holds it. */
export const boxShape = (width: number, height: number, radius = 0): Shape => ({
  corners: [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ],
  isClosed: true,
  radius,
});

export const lineShape = (across: number, down: number): Shape => ({
  corners: [
    [0, 0],
    [across, down],
  ],
});

export const boxOutline = (x: number, y: number, width: number, height: number, radius = 0): Outline => ({
  x,
  y,
  shape: boxShape(width, height, radius),
});

export const lineOutline = (x: number, y: number, across: number, down: number): Outline => ({
  x,
  y,
  shape: lineShape(across, down),
});
