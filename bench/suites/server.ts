/** The built server under wrk on loopback. Rivals take turns, five runs each after two to warm up, and the median counts. */
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { atMost, CLI, type Figure, installed, median, randomBelow, skipped } from '../harness';
import { HEAVY, start, statusOf, type Target, wrk } from '../load';

/** Side 8 has only 64 holes, so a timeout, which changes nothing, keeps every URL new. No answer is cached. */
const SMALL = '"?size=8&hole=" .. n % 8 .. "," .. math.floor(n / 8) % 8 .. "&timeout=1." .. n';
const LARGE = '"?size=256&hole=" .. n % 256 .. "," .. math.floor(n / 256) % 256';

export default async function* (): AsyncIterable<Figure> {
  if (!installed('wrk')) return yield skipped('The server', 'wrk');
  const ours = await start(CLI, 'serve', '--port', '0');
  const bytes = (await (await fetch(`${ours.url}/board.svg?size=8&hole=2,5`)).text()).length;
  const startRival = (kind: string): Promise<Target> =>
    start('--import', 'tsx', fileURLToPath(new URL('../baselines/server.ts', import.meta.url)), String(bytes), kind);
  const [stock, tuned] = [await startRival('stock'), await startRival('tuned')];
  try {
    for (const [work, query, rival, path, least] of [
      ['`/board.svg`, side 8, against a fixed buffer from stock Express', SMALL, stock, '/fixed.svg', 0.6],
      ['The same, with Express tuned as ours is', SMALL, tuned, '/fixed.svg', 0.6],
      ['`/board.svg`, side 256, against a rect for each cell', LARGE, tuned, '/textbook.svg', 20],
    ] as const) {
      const rates: [number[], number[]] = [[], []];
      for (let round = 0; round < 7; round++) {
        rates[0].push((await wrk(ours.url, `"/board.svg" .. ${query}`, 3, 8)).rate);
        rates[1].push((await wrk(rival.url, `"${path}" .. ${query}`, 3, 8)).rate);
      }
      const [rate, baseline] = rates.map((runs) => Math.round(median(runs.slice(2))));
      yield {
        work,
        result: `${(rate / baseline).toFixed(2)}× the rate (${rate} against ${baseline} a second)`,
        target: `≥ ${least}×`,
        met: rate / baseline >= least,
      };
    }

    const finished = new AbortController();
    const statuses: number[] = [];
    const clients = Array.from({ length: 48 }, async () => {
      while (!finished.signal.aborted) {
        statuses.push(await statusOf(ours.url, HEAVY[randomBelow(HEAVY.length)](), finished.signal).catch(() => 0));
        await sleep(250);
      }
    });
    await sleep(1000);
    const { p99 } = await wrk(ours.url, `n % 2 == 0 and "/healthz" or "/board.svg" .. ${SMALL}`, 15, 8);
    finished.abort();
    await Promise.all(clients);
    yield atMost('p99 of `/healthz` and small boards while 48 clients send the heaviest requests', p99, 50, 'ms');
    const [busy, failed] = [503, 500].map((code) => statuses.filter((status) => status === code).length);
    yield {
      work: 'Their overflow',
      result: `${busy} got 503 with Retry-After, ${failed} got 500`,
      target: 'only 503',
      met: busy > 0 && failed === 0,
    };
  } finally {
    for (const server of [ours, stock, tuned]) server.stop();
  }
}
