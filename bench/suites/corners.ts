/*
 * The costliest things that one can ask of the formats, each as a whole process with a random hole. Text goes into
 * a pipe that is emptied and counted. Times are medians of three runs, taken in turns; memory is the largest peak.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { asFast, asLong, atMost, CLI, type Figure, holeOn, median, ms, scratch } from '../harness';

const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';
const FRAMES = 40;

interface Cost {
  readonly time: number;
  readonly megabytes: number;
  readonly bytes: number;
}

async function costOf(words: string): Promise<Cost> {
  const start = performance.now();
  const child = spawn(process.execPath, ['--import', REPORT_PEAK, CLI, ...words.split(' ')], { cwd: scratch });
  let bytes = 0;
  let messages = '';
  child.stdout.on('data', (chunk: Buffer) => {
    bytes += chunk.length;
  });
  child.stderr.on('data', (chunk: Buffer) => {
    messages += chunk;
  });
  const [status] = await once(child, 'close');
  if (status !== 0) throw new Error(`tromino ${words}: ${messages}`);
  return { time: performance.now() - start, megabytes: Number(/peak (\d+)/.exec(messages)?.[1]) / 1024, bytes };
}

async function costsOf(...commands: string[]): Promise<Cost[]> {
  const runs = commands.map((): Cost[] => []);
  for (let round = 0; round < 3; round++) {
    for (const [index, command] of commands.entries()) runs[index].push(await costOf(command));
  }
  return runs.map((costs) => ({
    time: median(costs.map(({ time }) => time)),
    megabytes: Math.max(...costs.map(({ megabytes }) => megabytes)),
    bytes: costs[0].bytes,
  }));
}

const board = (side: number): string => `${side} --hole ${holeOn(side)}`;

export default async function* (): AsyncGenerator<Figure> {
  const [queue, recursive] = await costsOf(`steps ${board(1024)} --order queue`, `steps ${board(1024)}`);
  yield asLong('`steps 1024 --order queue`, against the recursive order', queue.time, recursive.time, 2);
  yield atMost('The same, peak memory', queue.megabytes, 150, 'MB');

  for (const [side, option] of [
    [256, '--labels'],
    [4096, '--detail'],
  ] as const) {
    const { time, megabytes } = await costOf(`${board(side)} ${option} -o a.png`);
    yield atMost(`\`${side} ${option} -o a.png\` in ${ms(time)}, peak memory`, megabytes, 400, 'MB');
  }

  const large = board(1024);
  const [series, alone, startUp] = await costsOf(
    `steps ${large} --step ${FRAMES - 1} -o frame-%d.png`,
    `${large} --step ${FRAMES / 2} -o a.png`,
    '2 -o a.png',
  );
  const frameTime = (series.time - startUp.time) / FRAMES;
  yield asFast('A frame of `steps 1024 -o %d.png`, against drawing it alone', frameTime, alone.time - startUp.time, 2);

  const OUTLINED = ['ascii', 'unicode'];
  const [grid, ...outlined] = await costsOf(...['grid', ...OUTLINED].map((format) => `${large} --format ${format}`));
  const megabyteTime = ({ time, bytes }: Cost): number => (time / bytes) * 1e6;
  for (const [index, format] of OUTLINED.entries()) {
    yield asLong(
      `A megabyte of side 1024 as ${format}, against grid`,
      megabyteTime(outlined[index]),
      megabyteTime(grid),
      3,
    );
  }

  const GIF_SIDES = [8, 32, 128];
  const gifs = await costsOf(...GIF_SIDES.map((side) => `${board(side)} -o ${side}.gif`));
  yield { work: `gif at ${GIF_SIDES.join(' / ')}`, result: gifs.map(({ time }) => ms(time)).join(' / ') };
  yield atMost('The GIF of side 8', statSync(join(scratch, '8.gif')).size / 1000, 200, 'KB');
}
