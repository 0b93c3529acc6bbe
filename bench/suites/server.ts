/** The built server on loopback: its rate beside two rivals, the time of each route, and cheap requests under load. */
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { textbookGrid } from '../baselines/textbook';
import { atMost, CLI, type Figure, holeOn, installed, median, ms, randomBelow, skipped } from '../harness';
import { HEAVY, longCount, type Request, start, statusOf, wrk } from '../load';

/** Side 8 has only 64 holes, so a timeout, which changes nothing, keeps every URL new. No answer is cached. */
const SMALL = '"?size=8&hole=" .. n % 8 .. "," .. math.floor(n / 8) % 8 .. "&timeout=1." .. n';
const LARGE = '"?size=256&hole=" .. n % 256 .. "," .. math.floor(n / 256) % 256';

export default async function* (): AsyncIterable<Figure> {
  const server = await start(CLI, 'serve', '--port', '0');
  try {
    yield* eachRoute(server.url);
    yield* behindLongCounts(server.url);
    if (!installed('wrk')) return yield skipped('Requests a second', 'wrk');
    yield* againstRivals(server.url);
    yield* whenOverloaded(server.url);
  } finally {
    server.stop();
  }
}

async function timeOf(url: string, request: Request): Promise<number> {
  const begun = performance.now();
  const status = await statusOf(url, request);
  if (status !== 200) throw new Error(`${request[0]} got ${status}.`);
  return performance.now() - begun;
}

/** Runs the work while this many clients keep sending requests, and gives its result and the statuses that they got. */
async function underLoad<Result>(
  url: string,
  clients: number,
  next: () => Request,
  work: () => Promise<Result>,
): Promise<{ result: Result; statuses: number[] }> {
  const finished = new AbortController();
  const statuses: number[] = [];
  const sending = Array.from({ length: clients }, async () => {
    while (!finished.signal.aborted) {
      statuses.push(await statusOf(url, next(), finished.signal).catch(() => 0));
      await sleep(250);
    }
  });
  await sleep(1000);
  const result = await work().finally(() => finished.abort());
  await Promise.all(sending);
  return { result, statuses };
}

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
    for (let round = 0; round < 9; round++) times.push(await timeOf(url, next()));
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

const CHEAP: readonly Request[] = [['/board.png?size=8'], ['/api/count?size=2x3'], ['/api/check', '0 1\n1 1\n']];

async function* behindLongCounts(url: string): AsyncIterable<Figure> {
  const times = CHEAP.map((): number[] => []);
  // More clients than any default number of workers.
  await underLoad(url, 12, longCount, async () => {
    for (let round = 0; round < 300; round++) {
      for (const [index, request] of CHEAP.entries()) times[index].push(await timeOf(url, request));
    }
  });
  for (const [index, [path]] of CHEAP.entries()) {
    const sorted = times[index].toSorted((a, b) => a - b);
    const p99 = sorted[Math.ceil(0.99 * sorted.length) - 1];
    yield atMost(`p99 of \`${path}\` while long counts fill the pool`, p99, 100, 'ms');
  }
}

/** We and a rival take turns, five runs each after two to warm up, and the median counts. */
async function* againstRivals(url: string): AsyncIterable<Figure> {
  const bytes = (await (await fetch(`${url}/board.svg?size=8&hole=2,5`)).text()).length;
  const script = fileURLToPath(new URL('../baselines/server.ts', import.meta.url));
  const rival = await start('--import', 'tsx', script, String(bytes));
  try {
    for (const [work, query, path, least] of [
      ['`/board.svg`, side 8, against a fixed buffer from Express tuned as ours is', SMALL, '/fixed.svg', 0.6],
      ['`/board.svg`, side 256, against a rect for each cell', LARGE, '/textbook.svg', 20],
    ] as const) {
      const ours: number[] = [];
      const theirs: number[] = [];
      for (let round = 0; round < 7; round++) {
        ours.push((await wrk(url, `"/board.svg" .. ${query}`, 3, 8)).rate);
        theirs.push((await wrk(rival.url, `"${path}" .. ${query}`, 3, 8)).rate);
      }
      const rate = Math.round(median(ours.slice(2)));
      const baseline = Math.round(median(theirs.slice(2)));
      yield {
        work,
        result: `${(rate / baseline).toFixed(2)}× the rate (${rate} against ${baseline} a second)`,
        target: `≥ ${least}×`,
        met: rate / baseline >= least,
      };
    }
  } finally {
    rival.stop();
  }
}

async function* whenOverloaded(url: string): AsyncIterable<Figure> {
  const { result, statuses } = await underLoad(
    url,
    48,
    () => HEAVY[randomBelow(HEAVY.length)](),
    () => wrk(url, `n % 2 == 0 and "/healthz" or "/board.svg" .. ${SMALL}`, 15, 8),
  );
  yield atMost('p99 of `/healthz` and small boards while 48 clients send the heaviest requests', result.p99, 50, 'ms');
  const busy = statuses.filter((status) => status === 503).length;
  const failed = statuses.filter((status) => status === 500).length;
  yield {
    work: 'Their overflow',
    result: `${busy} got 503 with Retry-After, ${failed} got 500`,
    target: 'only 503',
    met: busy > 0 && failed === 0,
  };
}
