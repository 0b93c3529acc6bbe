/** Five minutes of mixed, slow, abandoned and malformed requests to the built server on loopback, sampling its memory. */
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { atMost, CLI, type Figure, median, randomBelow, skipped } from '../harness';
import { HEAVY, type Request, start, statusOf } from '../load';

const SECONDS = Number(process.env.TROMINO_SOAK_SECONDS ?? 300);
const anyOf = <T>(items: readonly T[]): T => items[randomBelow(items.length)];

const PATHS = [
  '/board.svg',
  '/board.png',
  '/board.gif',
  '/board.txt',
  '/board.json',
  '/board.tex',
  '/api/at',
  '/api/count',
  '/api/holes',
  '/api/list',
  '/api/puzzle',
  '/puzzle.png',
  '/embed',
  '/%ff',
];
const NAMES = [
  'hole',
  'window',
  'step',
  'level',
  'order',
  'color',
  'labels',
  'axes',
  'guides',
  'animate',
  'width',
  'cell',
  'base',
  'counts',
  'explain',
  'placed',
  'seed',
  'index',
  'distinct',
  'limit',
  'x',
];
const VALUES = [
  '',
  '0',
  '1',
  '3',
  '-1',
  '1,1',
  '1,1;2,2',
  '1,1,br',
  '0,0,5,5',
  '2^64',
  '1e9',
  'queue',
  'level',
  'any',
  '%00',
  '%E4%B8',
];
const SIZES = ['1', '4', '5', '8', '9x7', '10', '64', '2^40', '1000000x1000003', 'abc'];

const oddPath = (): string =>
  `${anyOf(PATHS)}?size=${anyOf(SIZES)}${Array.from({ length: randomBelow(3) }, () => `&${anyOf(NAMES)}=${anyOf(VALUES)}`).join('')}`;

/** Not HTTP, headers that never end, a body that never ends, and a large answer that is never read. */
const STALLS = [
  '\0\xff nonsense\r\n\r\n',
  'GET /healthz HTTP/1.1\r\nHost: localhost\r\n',
  'POST /api/check HTTP/1.1\r\nHost: localhost\r\nContent-Length: 500000\r\n\r\n1 1',
  'GET /board.txt?size=2048 HTTP/1.1\r\nHost: localhost\r\n\r\n',
];

export default async function* (): AsyncIterable<Figure> {
  if (process.platform !== 'linux') return yield skipped('The soak', 'Linux');
  const server = await start(CLI, 'serve', '--port', '0');
  const end = Date.now() + SECONDS * 1000;
  const statuses: number[] = [];
  const memory: number[] = [];
  const send = async (request: Request, patience: number): Promise<unknown> =>
    statuses.push(await statusOf(server.url, request, AbortSignal.timeout(patience)).catch(() => 0));
  const repeat = (clients: number, pause: number, act: () => unknown): Promise<void>[] =>
    Array.from({ length: clients }, async () => {
      while (Date.now() < end && server.isAlive()) {
        await act();
        await sleep(pause);
      }
    });
  await Promise.all([
    ...repeat(1, 250, () => memory.push(server.megabytes())),
    ...repeat(4, 2, () => send([`/board.svg?size=${2 ** randomBelow(9)}`], 20_000)),
    ...repeat(8, 5, () => send([oddPath()], 20_000)),
    ...repeat(3, 100, () => send(anyOf(HEAVY)(), 20_000)),
    ...repeat(3, 300, () => send(anyOf(HEAVY)(), randomBelow(800))),
    ...repeat(8, 0, async () => {
      const socket = connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => {});
      socket.write(anyOf(STALLS));
      await sleep(Math.min(randomBelow(40_000), Math.max(0, end - Date.now())));
      socket.destroy();
    }),
  ]);
  const survived = server.isAlive();
  const failed = statuses.filter((status) => status === 500).length;
  server.stop();
  yield {
    work: `${SECONDS} s of mixed, slow, abandoned and malformed requests`,
    result: `${statuses.length} requests, ${failed} got 500, ${survived ? 'no crash' : 'a crash'}`,
    target: 'no 500, no crash',
    met: survived && failed === 0,
  };
  yield atMost('Peak memory of the server and its workers', Math.max(...memory), 500, 'MB');
  const fifth = (index: number): number =>
    Math.round(median(memory.slice((index * memory.length) / 5, ((index + 1) * memory.length) / 5)));
  yield {
    work: 'Median memory in each fifth of the run',
    result: `${[0, 1, 2, 3, 4].map(fifth).join(', ')} MB`,
    target: 'level',
  };
}
