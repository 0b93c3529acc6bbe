/**
 * Listing, random tilings and puzzles, through the library. dancing-links gets a ready matrix, and gives each solution
 * as a list of rows. A listed tiling of ours holds its pieces but lays them out only when it is read, so both are timed.
 */
import { DancingLinks } from 'dancing-links';
import { allBut, faultIn } from '../../test/support/validator';
import { asFast, atMost, type Figure, library, ms, race, randomBelow } from '../harness';

const SIDE = 9;

/** A row for each 2×2 box less one of its cells. */
function matrixOf(side: number): number[][] {
  const boxes = Array.from({ length: side * (side - 1) }, (_, cell) => cell).filter((cell) => cell % side < side - 1);
  return boxes.flatMap((box) => {
    const cells = [box, box + 1, box + side, box + side + 1];
    return cells.map((left) => cells.filter((cell) => cell !== left));
  });
}

function listWithLinks(matrix: number[][]): number {
  const solver = new DancingLinks<number>().createSolver({ columns: SIDE * SIDE });
  solver.addSparseConstraints(matrix.map((columnIndices, data) => ({ data, columnIndices })));
  let count = 0;
  for (const _ of solver.createGenerator()) count++;
  return count;
}

export default async function* (): AsyncIterable<Figure> {
  const { tile, tilings, puzzle, count } = await library();
  const matrix = matrixOf(SIDE);
  const into = new Int32Array(SIDE * SIDE);
  function list(isRead: boolean): number {
    let listed = 0;
    for (const tiling of tilings({ size: SIDE })) {
      if (isRead) tiling.grid({ into });
      listed++;
    }
    return listed;
  }
  const totals = new Set<number>();
  const [ours, read, links] = race(
    3,
    () => totals.add(list(false)),
    () => totals.add(list(true)),
    () => totals.add(listWithLinks(matrix)),
  );
  if (totals.size !== 1) throw new Error(`The lists differ in length: ${[...totals].join(', ')}`);
  yield asFast('Listing 9×9, against dancing-links', ours, links, 3);
  yield asFast('The same, reading the grid of each', read, links);

  const seed = (): number => randomBelow(2 ** 30);
  const drawn: ReturnType<typeof tile>[] = [];
  const [wide, long] = race(
    3,
    () => drawn.push(tile({ size: [1000, 1002], seed: seed() })),
    () => drawn.push(tile({ size: [16, 9999], seed: seed() })),
  );
  for (const tiling of drawn.slice(0, 2)) {
    const fault = faultIn(tiling.grid(), Number(tiling.board.rows), Number(tiling.board.cols), allBut());
    if (fault) throw new Error(`A random tiling is wrong: ${fault}`);
  }
  yield atMost('A seeded 1000×1002', wide / 1000, 3, 's');
  yield { work: 'A seeded 16×9999, uniform', result: ms(long) };

  const middle = count({ size: 16, hole: [0, 0] }) / 2n;
  yield {
    work: 'The middle tiling of 16×16, by index',
    result: ms(race(3, () => tile({ size: 16, index: middle }))[0]),
  };

  const slowest = (size: number, runs: number): number =>
    Math.max(...Array.from({ length: runs }, () => race(1, () => puzzle({ size, difficulty: 'hard' }))[0]));
  yield atMost('A hard 12×12 puzzle, the slowest of 50', slowest(12, 50) / 1000, 0.5, 's');
  yield { work: 'A hard 32×32 puzzle, the slowest of 5', result: ms(slowest(32, 5)) };
}
