export interface Template {
  readonly side: number;
  readonly values: Int32Array;
  /** Absent where every weight is 1. */
  readonly weights?: Int32Array;
}

export interface Target {
  readonly cells: Int32Array;
  readonly rows: number;
  readonly cols: number;
}

/** Writes `values + weights × offset` with its top-left at `top`, `left`, leaving out what falls off the target. */
export function stamp(template: Template, offset: number, target: Target, top: number, left: number): void {
  const { side, values, weights } = template;
  const { cells, rows, cols } = target;
  const firstCol = Math.max(0, -left);
  const width = Math.min(side, cols - left) - firstCol;
  for (let row = Math.max(0, -top), end = Math.min(side, rows - top); row < end; row++) {
    const from = row * side + firstCol;
    const to = (top + row) * cols + left + firstCol;
    if (weights)
      for (let i = 0; i < width; i++) cells[to + i] = values[from + i] + Math.imul(weights[from + i], offset);
    else for (let i = 0; i < width; i++) cells[to + i] = values[from + i] + offset;
  }
}
