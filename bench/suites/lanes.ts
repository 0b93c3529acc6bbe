/** How long cheap requests wait while costly ones fill the server, on loopback. */
import { setTimeout as sleep } from 'node:timers/promises';
import { atMost, type Figure, installed, randomBelow, skipped } from '../harness';
import { HEAVY, longCount, type Request, SMALL_QUERY, statusOf, timeOf, withServer, wrk } from '../load';

export default async function* (): AsyncIterable<Figure> {
  yield* withServer(behindLongCounts);
  if (installed('wrk')) yield* withServer(whenOverloaded);
  else yield skipped('The heaviest requests', 'wrk');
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

async function* whenOverloaded(url: string): AsyncIterable<Figure> {
  const { result, statuses } = await underLoad(
    url,
    48,
    () => HEAVY[randomBelow(HEAVY.length)](),
    () => wrk(url, `n % 2 == 0 and "/healthz" or "/board.svg" .. ${SMALL_QUERY}`, 15, 8),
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
