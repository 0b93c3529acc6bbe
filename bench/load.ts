import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { CLI, type Figure, holeOn, randomBelow, scratch } from './harness';

export interface Target {
  readonly url: string;
  /** The memory of the server and its workers. */
  megabytes(): number;
  isAlive(): boolean;
  stop(): void;
}

/** Resident memory, summed over a process and its children. Pages that they share, such as Node's own, count in each. */
function megabytesOf(pid: string): number {
  try {
    const kilobytes = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    return children.reduce((sum: number, child: string) => sum + megabytesOf(child), Number(kilobytes) / 1024);
  } catch {
    // A worker can end at any moment.
    return 0;
  }
}

/** Starts a server on loopback with its log on, as in production, but thrown away. */
export async function start(...args: string[]): Promise<Target> {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  process.once('exit', () => child.kill());
  const [url] = /http:\S+/.exec(String(await once(child.stderr, 'data'))) ?? [''];
  child.stderr.pipe(process.stderr);
  return {
    url,
    megabytes: () => megabytesOf(String(child.pid)),
    isAlive: () => child.exitCode === null && child.signalCode === null,
    stop: () => child.kill(),
  };
}

/** Runs wrk, taking each path from a Lua expression in which `n` counts the requests. */
export async function wrk(
  url: string,
  path: string,
  seconds: number,
  connections: number,
): Promise<{ rate: number; p99: number }> {
  const script = join(scratch, 'requests.lua');
  writeFileSync(
    script,
    `n = ${randomBelow(1e6)}
     request = function() n = n + 1 return wrk.format("GET", ${path}) end
     done = function(summary, latency)
       print(summary.requests / summary.duration * 1e6, latency:percentile(99) / 1000, summary.errors.status + summary.errors.timeout)
     end`,
  );
  const { stdout } = await promisify(execFile)('wrk', ['-t1', `-c${connections}`, `-d${seconds}s`, '-s', script, url]);
  const [rate, p99, failures] = (stdout.trim().split('\n').at(-1) ?? '').split('\t').map(Number);
  if (failures !== 0) throw new Error(`Requests failed:\n${stdout}`);
  return { rate, p99 };
}

const pepperedMap = (): string =>
  Array.from({ length: 512 }, () => Array.from({ length: 512 }, () => (randomBelow(100) ? '.' : '#')).join('')).join(
    '\n',
  );
const MAPS = Array.from({ length: 6 }, pepperedMap);
const LONG_OUTPUT = `${'123456\t'.repeat(1024)}\n`.repeat(1024);

export type Request = readonly [path: string, body?: string];

/** Counts that take seconds, each different from the last, so that they share no job. */
export const longCount = (): Request => [`/api/count?size=12x${1100 + randomBelow(100)}`];

/** The most expensive requests that the default limits allow. */
export const HEAVY: readonly (() => Request)[] = [
  () => [`/board.txt?size=2048&hole=${holeOn(2048)}`],
  () => [`/board.json?size=2^128&window=2^127,${randomBelow(1e9)},2048,2048`],
  () => [`/board.png?size=1024&width=2048&hole=${holeOn(1024)}`],
  () => [`/board.svg?size=256&labels&hole=${holeOn(256)}`],
  () => [`/board.png?size=64&labels&width=2048&hole=${holeOn(64)}`],
  () => [`/api/count?size=14x${420 + 3 * randomBelow(10)}`],
  () => ['/board.svg', MAPS[randomBelow(MAPS.length)]],
  () => ['/api/check', LONG_OUTPUT],
  () => [`/board.gif?size=128&width=2000&hole=${holeOn(128)}`],
  () => [`/board.svg?size=510&seed=${randomBelow(1e6)}`],
  () => [`/list.txt?size=9&limit=${50_000 + randomBelow(1000)}`],
  () => ['/api/puzzle?size=30&difficulty=hard'],
];

/** Sends a request, drops the answer's bytes, and gives its status. A 503 without Retry-After counts as a 500. */
export async function statusOf(url: string, [path, body]: Request, signal?: AbortSignal): Promise<number> {
  const response = await fetch(url + path, { method: body ? 'POST' : 'GET', body, signal });
  await response.body?.pipeTo(new WritableStream());
  return response.status === 503 && !response.headers.has('retry-after') ? 500 : response.status;
}

export async function timeOf(url: string, request: Request): Promise<number> {
  const begun = performance.now();
  const status = await statusOf(url, request);
  if (status !== 200) throw new Error(`${request[0]} got ${status}.`);
  return performance.now() - begun;
}

/** Runs a suite against the built server, with its default settings. */
export async function* withServer(suite: (url: string) => AsyncIterable<Figure>): AsyncIterable<Figure> {
  const server = await start(CLI, 'serve', '--port', '0');
  try {
    yield* suite(server.url);
  } finally {
    server.stop();
  }
}

/** For `wrk`. Side 8 has only 64 holes, so a timeout, which changes nothing, keeps every URL new. */
export const SMALL_QUERY = '"?size=8&hole=" .. n % 8 .. "," .. math.floor(n / 8) % 8 .. "&timeout=1." .. n';
