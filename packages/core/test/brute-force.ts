/** Slow and plain, from the manual's words alone. A board is an array of rows, with `.` for each cell to cover. */

export const plain = (rows, cols) => Array(rows).fill('.'.repeat(cols));

const transposed = (rows) => [...rows[0]].map((_, col) => rows.map((row) => row[col]));

/** From a piece's first cell to its other two, for the orientations tl, tr, bl and br. */
const SHAPES = ['0,1 1,0', '0,1 1,1', '1,0 1,1', '1,-1 1,0'].map((shape) =>
  ['0,0', ...shape.split(' ')].map((step) => step.split(',').map(Number)),
);

/** Every tiling, in the documented order, as rows of piece numbers. */
export function allTilings(map, most = Infinity) {
  if (map[0].length > map.length) return allTilings(transposed(map), most).map(transposed);
  const grid = map.map((row) => [...row].map((cell) => (cell === '.' ? -1 : 0)));
  const found = [];
  (function cover(number) {
    const row = grid.findIndex((cells) => cells.includes(-1));
    if (row < 0) return found.push(grid.map((cells) => [...cells]));
    const col = grid[row].indexOf(-1);
    for (const shape of SHAPES) {
      if (found.length >= most || !shape.every(([down, right]) => grid[row + down]?.[col + right] === -1)) continue;
      for (const [down, right] of shape) grid[row + down][col + right] = number;
      cover(number + 1);
      for (const [down, right] of shape) grid[row + down][col + right] = -1;
    }
  })(1);
  return found;
}

/** The same for two grids that differ only in how their pieces are numbered. */
export function shapeKey(numbers) {
  const seen = new Map([[0, 0]]);
  return Array.from(numbers, (number) => seen.get(number) ?? seen.set(number, seen.size).get(number)).join();
}

export const keyOf = (tiling) => shapeKey(tiling.grid());

/** The eight turned and mirrored copies of a grid that have its size. */
export function copiesOf(grid) {
  const mirrored = (rows) => [rows, rows.toReversed()].flatMap((each) => [each, each.map((row) => row.toReversed())]);
  return [...mirrored(grid), ...(grid.length === grid[0].length ? mirrored(transposed(grid)) : [])];
}

/** The map with the cells of these pieces left out. */
export function without(map, placed) {
  const rows = map.map((row) => [...row]);
  for (const piece of placed.split(';').filter(Boolean)) {
    const [row, col, orientation] = piece.split(',');
    rows[row][col] = '#';
    rows[Number(row) + (orientation[0] === 't' ? 1 : -1)][col] = '#';
    rows[row][Number(col) + (orientation[1] === 'l' ? 1 : -1)] = '#';
  }
  return rows.map((row) => row.join(''));
}
