import { inspect } from 'node:util';
import { constants, createGzip } from 'node:zlib';
import type { Chunks } from '@tromino/render/formats';
import type { WorkerMessage } from './pool/messages';
import { doJob, type Job, type Pack, packPlain } from './routes/job';
import { isBitmap, ROUTES } from './routes/routes';

/** Resolves once the message has left. It can fail only if the server has gone, and then `disconnect` follows. */
const tell = (message: WorkerMessage): Promise<unknown> => new Promise((sent) => process.send?.(message, sent));

/** Text is compressed as it is made, so that a large answer never exists at full size in either process. */
async function compress(chunks: Chunks, onPart: (part: Uint8Array) => unknown, flush?: number): Promise<void> {
  const gzip = createGzip({ level: 2, chunkSize: 1 << 17, flush }).on('data', onPart);
  for (const chunk of chunks) await new Promise((written) => gzip.write(chunk, written));
  await new Promise((ended) => gzip.end().once('end', ended));
}

const packGzipped: Pack = async (chunks) => {
  const body: Uint8Array[] = [];
  await compress(chunks, (part) => body.push(part));
  return { body, isGzipped: true };
};

const packStreamed: Pack = async (chunks) => {
  await compress(chunks, (part) => tell({ kind: 'part', part }), constants.Z_SYNC_FLUSH);
  return { body: [], isGzipped: true };
};

function packFor({ path }: Job): Pack {
  const route = ROUTES[path];
  if (route.isStreamed) return packStreamed;
  return isBitmap(route) ? packPlain : packGzipped;
}

process.on('message', async (job: Job) => {
  try {
    const reply = await doJob(job, packFor(job));
    await tell({ kind: 'done', reply, memoryBytes: process.memoryUsage.rss() });
  } catch (error) {
    await tell({ kind: 'failed', cause: inspect(error) });
  }
});

// Ctrl-C and service managers signal every process of the server. A worker goes on until the server has drained.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']) process.on(signal, () => {});
process.on('disconnect', () => process.exit());
