import { formatPlaced, readOptions } from '@tromino/core';
import { count } from '@tromino/core/count';
import { expect, it } from 'vitest';
import { allBut, faultIn } from '../../../test/support/validator';
import { exercises, WORKSHEET_OPTIONS } from '../src/worksheet';

function make(options) {
  let state = 7;
  return exercises(readOptions(WORKSHEET_OPTIONS, options), (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  });
}

const holesOf = ({ tiling }) => tiling.board.holes.map((hole) => hole.map(Number));
const faultOf = (grid, exercise) => {
  const { rows, cols } = exercise.tiling.board;
  return faultIn(grid, Number(rows), Number(cols), allBut(...holesOf(exercise)));
};

it.each([
  [4, 16],
  [8, 64],
  [5, 9],
  ['4x5', 20],
  ['6x6', 30],
])('gives %s a different, solved board for each of %i copies', (size, copies) => {
  const made = make({ size, copies, base: 1 });
  expect(new Set(made.map((exercise) => holesOf(exercise).join())).size).toBe(copies);
  for (const exercise of made) expect(faultOf(exercise.tiling.grid(), exercise)).toBeUndefined();
});

it('keeps the first sheets when more are asked for', () => {
  expect(make({ size: 8, copies: 20 }).slice(0, 5).map(holesOf)).toEqual(make({ size: 8, copies: 5 }).map(holesOf));
});

it.each([
  [8, 120, 64],
  [5, 20, 9],
])('on side %i with %i copies, repeats a board only after all %i', (size, copies, boards) => {
  const holes = make({ size, copies }).map((exercise) => holesOf(exercise).join());
  expect(new Set(holes).size).toBe(boards);
  expect(holes.slice(boards)).toEqual(holes.slice(0, copies - boards));
});

it.each([{ size: 6 }, { size: 7 }, { map: '#....#/....../....../....../#....#/##.###' }])(
  'gives each copy of %o its own puzzle, with one solution',
  (board) => {
    const made = make({ ...board, task: 'puzzle', copies: 5 }).map(({ tiling }) => ({
      ...board,
      hole: tiling.board.holes,
      placed: formatPlaced(tiling.board),
    }));
    expect(new Set(made.map(({ placed }) => placed)).size).toBe(5);
    for (const puzzle of made) expect(count(puzzle)).toBe(1n);
  },
);

it.each([8, '5x7'])('names exactly the broken pieces of %s', (size) => {
  for (const exercise of make({ size, copies: 40, task: 'mistake' })) {
    const { grid, swapped, broken } = exercise.mistake;
    const [a, b] = swapped;
    const cols = Number(exercise.tiling.board.cols);
    expect(grid.with(a, grid[b]).with(b, grid[a])).toEqual(exercise.tiling.grid());
    const isBroken = (number) => {
      const alone = grid.map((cell) => Number(cell === number));
      return faultIn(alone, grid.length / cols, cols, (row, col) => alone[row * cols + col] === 1);
    };
    expect(broken.length).toBeGreaterThan(0);
    expect([...new Set(grid)].filter((number) => number && isBroken(number)).sort((x, y) => x - y)).toEqual(broken);
  }
});

it('takes an order to mean numbering', () => {
  expect(make({ size: 8, order: 'queue' })[0].task).toBe('number');
});

it.each([
  [{ size: 8, task: 'tile', difficulty: 'hard' }, /Only the task "puzzle"/],
  [{ size: 8, task: 'puzzle', order: 'queue' }, /takes no order/],
  [{ size: 5, hole: '0,1' }, /cannot be tiled/],
  [{ size: 8, hole: '0,0;1,1;2,2;3,3', order: 'queue' }, /Only a 2\^k square/],
  [{ size: 32, copies: 1001 }, /limit of 1000/],
  [{ size: 64 }, /does not fit a page/],
  [{ size: 5, task: 'number' }, /Only a 2\^k square/],
  [{ size: 2, task: 'mistake' }, /too small/],
  [{ size: '1x2' }, /too small/],
])('refuses %o', (options, message) => expect(() => make(options)).toThrow(message));
