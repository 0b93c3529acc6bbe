/**
 * Judges a grid of piece numbers from the definition alone. It shares no code with any solver.
 * Returns what is wrong, or undefined for a tiling numbered from 1 with no gaps.
 */
export function faultIn(grid, rows, cols, isOpen) {
  if (grid.length !== rows * cols) return `${grid.length} cells on a ${rows}x${cols} board`;
  const pieces = new Map();
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const number = grid[row * cols + col];
      if (isOpen(row, col) !== number > 0 || number < 0) return `cell ${row},${col} holds ${number}`;
      if (number === 0) continue;
      if (!pieces.has(number)) pieces.set(number, []);
      pieces.get(number).push([row, col]);
    }
  }
  for (const [number, cells] of pieces) {
    if (number > pieces.size) return `piece ${number} of only ${pieces.size}`;
    const span = (axis) => Math.max(...cells.map((cell) => cell[axis])) - Math.min(...cells.map((cell) => cell[axis]));
    if (cells.length !== 3 || span(0) !== 1 || span(1) !== 1) return `piece ${number} is not an L`;
  }
  return undefined;
}

/** For `faultIn`: every cell but these holes is to be covered. */
export const allBut =
  (...holes) =>
  (row, col) =>
    !holes.some((hole) => hole[0] === row && hole[1] === col);
