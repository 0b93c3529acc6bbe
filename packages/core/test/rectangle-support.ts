import fc from 'fast-check';
import { expect } from 'vitest';
import { cellsOf, intersect, markOf, readMarks, readNumbers, TrominoError, tile, wholeOf } from '../src';

/** What a call refuses with, or undefined. */
export function failureOf(options, call = tile) {
  try {
    call(options);
    return undefined;
  } catch (error) {
    if (error instanceof TrominoError) return error;
    throw error;
  }
}

/** Tries every piece on the first bare cell, and stops once it has `enough` tilings. It shares no code with the product. */
export function tilingsOf(rows, cols, isOpen, enough = Number.POSITIVE_INFINITY) {
  if (cols > rows) return tilingsOf(cols, rows, (row, col) => isOpen(col, row), enough);
  const open = (row, col) => row < rows && col >= 0 && col < cols && isOpen(row, col);
  const shapes = [
    [0, 1, 1, 0],
    [0, 1, 1, 1],
    [1, 0, 1, 1],
    [1, 0, 1, -1],
  ];
  const known = new Map();
  // Bit i of `covered` is the i-th cell from this one.
  const from = (cell, covered) => {
    if (cell === rows * cols) return 1n;
    const [row, col] = [Math.floor(cell / cols), cell % cols];
    if (covered & 1 || !isOpen(row, col)) return from(cell + 1, covered >> 1);
    const key = cell * 2 ** 20 + covered;
    if (known.has(key)) return known.get(key);
    let ways = 0n;
    for (const [r1, c1, r2, c2] of shapes) {
      if (ways >= enough || !open(row + r1, col + c1) || !open(row + r2, col + c2)) continue;
      const piece = (1 << (r1 * cols + c1)) | (1 << (r2 * cols + c2));
      if (!(covered & piece)) ways += from(cell + 1, (covered | piece) >> 1);
    }
    known.set(key, ways);
    return ways;
  };
  let area = 0;
  for (let cell = 0; cell < rows * cols; cell++) if (isOpen(Math.floor(cell / cols), cell % cols)) area++;
  return area % 3 === 0 ? from(0, 0) : 0n;
}

export const canBeTiled = (rows, cols, isOpen) => tilingsOf(rows, cols, isOpen, 1) > 0n;

/** Looks round every hole and every corner of every zone, which is where parts meet. */
export function expectAnswersToAgree({ board, layout }) {
  const corners = (layout.zones ?? [wholeOf(board)]).flatMap(({ row, col, rows, cols }) => [
    [row, col],
    [row + rows, col + cols],
  ]);
  const faults = [];
  for (const [top, left] of [...corners, ...board.holes]) {
    const window = intersect({ row: top - 4n, col: left - 4n, rows: 9n, cols: 9n }, wholeOf(board));
    const [numbers, marks] = [readNumbers(layout, window), readMarks(layout, window)];
    for (let i = 0; i < marks.length; i++) {
      const [row, col] = [window.row + BigInt(i) / window.cols, window.col + (BigInt(i) % window.cols)];
      const piece = layout.placementAt(row, col);
      const isHole = board.holes.some((hole) => hole[0] === row && hole[1] === col);
      const agrees = piece
        ? !isHole &&
          BigInt(numbers[i]) === piece.number &&
          marks[i] === markOf(piece.elbow, Number(2n * (row - piece.row) + col - piece.col)) &&
          String(cellsOf(layout.placement(piece.number))) === String(cellsOf(piece)) &&
          cellsOf(piece).some((cell) => cell[0] === row && cell[1] === col) &&
          cellsOf(piece).every((cell) => layout.placementAt(...cell)?.number === piece.number)
        : isHole && marks[i] === 0 && Number(numbers[i]) === 0;
      if (!agrees) faults.push([row, col]);
    }
  }
  expect(faults).toEqual([]);
  expect(3n * layout.pieceCount).toBe(board.rows * board.cols - BigInt(board.holes.length));
}

export function mapOf(lines) {
  const isOpen = (row, col) => lines[row][col] === '.';
  const cells = lines.flatMap((line, row) => [...line].flatMap((_, col) => (isOpen(row, col) ? [[row, col]] : [])));
  return { map: lines.join('\n'), rows: lines.length, cols: lines[0].length, isOpen, cells };
}

export const anyMap = fc
  .tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 7 }), fc.array(fc.nat(48), { maxLength: 9 }))
  .map(([rows, cols, walls]) =>
    Array.from({ length: rows }, (_, row) =>
      Array.from({ length: cols }, (_, col) => (walls.includes(row * 7 + col) ? '#' : '.')).join(''),
    ),
  )
  .map(mapOf)
  .filter(({ cells }) => cells.length > 0);
