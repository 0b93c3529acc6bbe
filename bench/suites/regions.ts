/**
 * Drawn regions. Maps are drawn afresh from each family on every run; set TROMINO_MAPS to a folder to add its .txt maps.
 * Our time is `tile({ map })` in this process, parsing included, and every tiling is validated afterwards.
 * cadical gets a ready DIMACS file (a variable per placement, exactly one per cell) and its time is that of its process
 * less that of an empty problem. dancing-links gets a ready matrix in a child process, and times only its search.
 * A peer that runs out of time counts as its limit against cadical, and is left out against dancing-links.
 * The 1000x1000 map is a whole run of the command, with its peak memory.
 */
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as maps from '../../test/support/maps';
import { faultIn } from '../../test/support/validator';
import { atMost, CLI, type Figure, installed, library, race, randomBelow, scratch, skipped } from '../harness';

const CADICAL_SECONDS = 2;
const LINKS_MS = 700;

interface Run {
  readonly map: maps.Drawing;
  readonly tiled: boolean;
  readonly time: number;
}

function freshMaps(): maps.Drawing[] {
  const random = maps.seeded(randomBelow(2 ** 30));
  const near = (size: number): number => size + randomBelow(6);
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

function givenMaps(folder: string | undefined): maps.Drawing[] {
  if (!folder) return [];
  const files = readdirSync(folder).filter((file) => file.endsWith('.txt'));
  return files.map((file) => maps.drawingOf(readFileSync(join(folder, file), 'utf8')));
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
  writeFileSync(file, maps.textOf(maps.isolatedHoles(1000, 0.01, maps.seeded(randomBelow(2 ** 30)))));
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

export default async function* regions(): AsyncIterable<Figure> {
  const runs: Run[] = [];
  for (const map of [...freshMaps(), ...givenMaps(process.env.TROMINO_MAPS)]) runs.push(await solve(map));
  yield atMost(`Slowest of ${runs.length} maps, all decided`, Math.max(...runs.map((run) => run.time)), 1000, 'ms');
  const large = runs.filter((run) => maps.areaOf(run.map) >= 3000);
  yield installed('cadical')
    ? against('cadical, from 3,000 cells', large, cadicalTime)
    : skipped('Against cadical', 'cadical');
  yield against('dancing-links, where it finishes', runs, linksTime);
  yield* millionCells();
}
