/** The time of each of the server's routes on loopback, at a usual size and a large one. */
import { textbookGrid } from '../baselines/textbook';
import { type Figure, holeOn, median, ms, randomBelow } from '../harness';
import { type Request, timeOf, withServer } from '../load';

export default (): AsyncIterable<Figure> => withServer(eachRoute);

function printedBoard(side: number): string {
  const grid = new Int32Array(side * side);
  textbookGrid(side, ...holeOn(side), grid);
  return Array.from({ length: side }, (_, row) => grid.subarray(row * side, (row + 1) * side).join(' ')).join('\n');
}

const square =
  (path: string) =>
  (side: number): Request => [`${path}?size=${side}&hole=${holeOn(side)}`];

/** A name, a usual size, one with at least ten times the work, and the request for a size. */
const ROUTES: readonly (readonly [string, number, number, (size: number) => Request])[] = [
  ...['svg', 'png', 'tex', 'txt', 'tsv', 'csv', 'json'].map(
    (extension) => [`\`/board.${extension}\`, side`, 16, 128, square(`/board.${extension}`)] as const,
  ),
  ['`/board.gif`, side', 4, 16, square('/board.gif')],
  ['`/board.svg` of a map, side', 12, 120, (side) => ['/board.svg', `${'.'.repeat(side)}\n`.repeat(side)]],
  ['`/board.svg` with `seed`, side', 9, 90, (side) => [`/board.svg?size=${side}&seed=${randomBelow(1e6)}`]],
  ['`/board.svg` with `placed`, side', 9, 90, (side) => [`/board.svg?size=${side}&placed=2,2,tl`]],
  ['`/board.svg` with `index`, side', 6, 12, (side) => [`/board.svg?size=${side}&index=${1 + randomBelow(100)}`]],
  ['`/api/at`, side 2 to the power', 10, 100, (power) => [`/api/at?size=2^${power}&cell=${holeOn(1024)}`]],
  ['`/api/count`, 12 rows by', 12, 120, (cols) => [`/api/count?size=12x${cols}`]],
  ['`/api/count` with `distinct`, side', 6, 9, (side) => [`/api/count?size=${side}&distinct`]],
  ['`/api/holes` with `counts`, side', 8, 13, (side) => [`/api/holes?size=${side}&counts`]],
  ['`/api/list` of 9×9, `limit`', 100, 10_000, (limit) => [`/api/list?size=9&limit=${limit}`]],
  ['`/api/puzzle`, side', 6, 12, (side) => [`/api/puzzle?size=${side}&seed=${randomBelow(1e6)}`]],
  ['`/api/check`, side', 16, 256, (side) => ['/api/check', printedBoard(side)]],
];

async function* eachRoute(url: string): AsyncIterable<Figure> {
  const medianTime = async (next: () => Request): Promise<number> => {
    const times: number[] = [];
    for (let round = 0; round < 7; round++) times.push(await timeOf(url, next()));
    return median(times);
  };
  const floor = await medianTime(() => ['/healthz']);
  yield { work: '`/healthz`, one request at a time', result: ms(floor) };
  for (const [name, usual, large, requestFor] of ROUTES) {
    const usualTime = await medianTime(() => requestFor(usual));
    const largeTime = await medianTime(() => requestFor(large));
    yield { work: `${name} ${usual}; ${large}`, result: `${ms(usualTime)}; ${ms(largeTime)}` };
  }
}
