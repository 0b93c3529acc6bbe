/**
 * Drawn regions. Every map is generated from one seed, so runs can be repeated; set TROMINO_SEED to try other maps.
 * Our time is `tile({ map })` in this process, parsing included, and every tiling is validated afterwards.
 * cadical gets a ready DIMACS file (a variable per placement, exactly one per cell) and its time is that of its process
 * less that of an empty problem. dancing-links gets a ready matrix in a child process, and times only its search.
 * The hard maps are those on which cadical takes 50 ms or more.
 * A peer that runs out of time counts as its limit against cadical, and is left out against dancing-links.
 * The 1000x1000 map is a whole run of the command, with its peak memory.
 */
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as maps from '../../test/support/maps';
import { FAMILIES, staggeredPillars } from '../../test/support/patterns';
import { faultIn } from '../../test/support/validator';
import { atMost, CLI, type Figure, installed, library, race, scratch, skipped } from '../harness';

const CADICAL_SECONDS = 2;
const LINKS_MS = 700;
const HARD_MS = 50;
const random = maps.seeded(Number(process.env.TROMINO_SEED ?? 1));

interface Run {
  readonly map: maps.Drawing;
  readonly tiled: boolean;
  readonly time: number;
}

function ordinaryMaps(): maps.Drawing[] {
  const near = (size: number): number => size + maps.below(random, 6);
  return [
    ...[30, 100].flatMap((side) => [0.01, 0.03, 0.05, 0.1].map((share) => maps.holes(side, share, random))),
    ...[30, 60, 96].flatMap((side) => [0.05, 0.15, 0.3].map((share) => maps.planted(side, share, random))),
    ...[12, 55].map((order) => maps.evened(maps.aztec(near(order)), random)),
    ...[0, 30, 45].map((inner) => maps.ring(near(50), inner, random)),
    ...[1, 2].flatMap((width) => [1, 2].map((length) => maps.neck(near(30), width, length, random))),
    ...[1, 2].map((door) => maps.rooms(3, near(12), door, random)),
    maps.isolatedHoles(100, 0.1, random),
    maps.arm(near(60), near(20), random),
    maps.pocket(100, random),
    maps.rectangle(3, 2 * near(50) + 1),
    maps.rectangle(5, 3 * near(30)),
    maps.rectangle(99, near(96)),
  ];
}

function regularMaps(): maps.Drawing[] {
  const sides = [25, 45, 50, 70, 99];
  return [...Object.values(FAMILIES), staggeredPillars].flatMap((family) => sides.map((side) => family(side, random)));
}

async function solve(map: maps.Drawing): Promise<Run> {
  const { tile, TrominoError } = await library();
  const drawing = maps.textOf(map);
  const start = performance.now();
  try {
    const tiling = tile({ map: drawing });
    const time = performance.now() - start;
    const fault = faultIn(tiling.grid(), map.length, map[0].length, (row, col) => map[row][col]);
    if (fault) throw new Error(`${fault} in\n${drawing}`);
    return { map, tiled: true, time };
  } catch (error) {
    if (!(error instanceof TrominoError && error.code === 'untileable')) throw error;
    return { map, tiled: false, time: performance.now() - start };
  }
}

/** Each placement as three cell numbers, counting only open cells. */
function matrixOf(map: maps.Drawing): number[][] {
  let next = 0;
  const numbers = map.map((row) => row.map((open) => (open ? next++ : -1)));
  return maps.placements(map).map((piece) => piece.map(([row, col]) => numbers[row][col]));
}

function agree({ map, tiled }: Run, peerTiled: boolean): void {
  if (tiled !== peerTiled) throw new Error(`A peer disagrees about\n${maps.textOf(map)}`);
}

function cadicalTime(run: Run): number {
  const onCell = Array.from({ length: maps.areaOf(run.map) }, (): number[] => []);
  const matrix = matrixOf(run.map);
  for (const [index, piece] of matrix.entries()) for (const cell of piece) onCell[cell].push(index + 1);
  const pairs = (pieces: number[]): string[] =>
    pieces.flatMap((a, i) => pieces.slice(i + 1).map((b) => `-${a} -${b} 0`));
  const clauses = [...new Set(onCell.flatMap((pieces) => [`${pieces.join(' ')} 0`, ...pairs(pieces)]))];
  const problem = join(scratch, 'map.cnf');
  const empty = join(scratch, 'empty.cnf');
  writeFileSync(problem, `p cnf ${matrix.length} ${clauses.length}\n${clauses.join('\n')}\n`);
  writeFileSync(empty, 'p cnf 0 0\n');
  const cadical = (file: string): number | null =>
    spawnSync('cadical', ['-q', '-n', '-t', `${CADICAL_SECONDS}`, file]).status;
  const [whole, launch] = race(
    1,
    () => {
      const status = cadical(problem);
      if (status === 10 || status === 20) agree(run, status === 10);
    },
    () => cadical(empty),
  );
  return Math.max(whole - launch, 1);
}

const LINKS_PROGRAM = `
  import { readFileSync } from 'node:fs';
  import { DancingLinks } from 'dancing-links';
  const { columns, matrix } = JSON.parse(readFileSync(0, 'utf8'));
  const solver = new DancingLinks().createSolver({ columns });
  solver.addSparseConstraints(matrix.map((columnIndices, data) => ({ data, columnIndices })));
  const start = performance.now();
  const tiled = solver.findOne().length > 0;
  console.log(JSON.stringify({ tiled, time: performance.now() - start }));`;

function linksTime(run: Run): number | undefined {
  const input = JSON.stringify({ columns: maps.areaOf(run.map), matrix: matrixOf(run.map) });
  const { status, stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', LINKS_PROGRAM], {
    input,
    timeout: LINKS_MS,
  });
  if (status !== 0) return undefined;
  const { tiled, time } = JSON.parse(String(stdout));
  agree(run, tiled);
  return time;
}

function against(peer: string, runs: Run[], timeOf: (run: Run) => number | undefined): Figure {
  const ratios = runs.map((run) => (timeOf(run) ?? 0) / run.time).filter(Boolean);
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  return {
    work: `Against ${peer} (${ratios.length} maps)`,
    result: `${mean.toFixed(1)}× as fast, geometric mean`,
    target: '≥ 2×',
    met: mean >= 2,
  };
}

function* millionCells(): Iterable<Figure> {
  const file = join(scratch, 'million.txt');
  writeFileSync(file, maps.textOf(maps.isolatedHoles(1000, 0.01, random)));
  const reportPeak = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  let kilobytes = 0;
  const [time] = race(3, () => {
    const command = ['--import', reportPeak, CLI, '--map', file, '--format', 'grid'];
    const { status, stderr } = spawnSync(process.execPath, command, { stdio: ['ignore', 'ignore', 'pipe'] });
    if (status !== 0) throw new Error(String(stderr));
    kilobytes = Number(String(stderr).trim().split('\n').at(-1));
  });
  yield atMost('1000×1000 with 1% isolated holes, whole command', time, 1000, 'ms');
  yield atMost('The same, peak memory', kilobytes / 1024, 500, 'MB');
}

function* againstCadical(ordinary: Run[], regular: Run[]): Iterable<Figure> {
  const times = new Map([...ordinary, ...regular].map((run) => [run, cadicalTime(run)]));
  const timeOf = (run: Run): number => times.get(run) as number;
  const runs = [...times.keys()];
  const large = ordinary.filter((run) => maps.areaOf(run.map) >= 3000);
  yield against('cadical, ordinary maps from 3,000 cells', large, timeOf);
  yield against(
    'cadical, hard regular maps',
    regular.filter((run) => timeOf(run) >= HARD_MS),
    timeOf,
  );
  const lags = runs.map((run) => run.time - timeOf(run));
  yield atMost(`Furthest behind cadical on any of ${runs.length} maps`, Math.max(0, ...lags), 200, 'ms');
}

export default async function* regions(): AsyncIterable<Figure> {
  const ordinary: Run[] = [];
  const regular: Run[] = [];
  for (const map of ordinaryMaps()) ordinary.push(await solve(map));
  for (const map of regularMaps()) regular.push(await solve(map));
  for (const [kind, runs] of Object.entries({ ordinary, regular })) {
    const slowest = Math.max(...runs.map((run) => run.time));
    yield atMost(`Slowest of ${runs.length} ${kind} maps, all decided`, slowest, 1000, 'ms');
  }
  if (installed('cadical')) yield* againstCadical(ordinary, regular);
  else yield skipped('Against cadical', 'cadical');
  yield against('dancing-links, on the ordinary maps that it finishes', ordinary, linksTime);
  yield* millionCells();
}
