import { createGzip } from 'node:zlib';
import { noteGarbage } from '@tromino/core';
import { move, transferableSymbol, valueSymbol } from 'piscina';
import { type Claim, TO_FINISH, take } from './claim';
import { doJob, type Job, type Pack, packPlain } from './job';
import { ROUTES } from './routes';

/** About what a heavy job leaves behind. */
const GARBAGE_PER_MS = 2 ** 16;

/** Text is compressed as it is made, so that a large answer never exists at full size on either thread. */
const packGzipped: Pack = async (chunks) => {
  const gzip = createGzip({ level: 2, chunkSize: 1 << 17 });
  const parts = gzip.toArray();
  for (const chunk of chunks) await new Promise((written) => gzip.write(chunk, written));
  gzip.end();
  return { body: await parts, isGzipped: true };
};

export default async function ([job, claim]: [Job, Claim]): Promise<object> {
  const start = performance.now();
  const reply = await doJob(job, ROUTES[job.path].mediaType === 'image/png' ? packPlain : packGzipped, () => {
    if (!take(claim, TO_FINISH)) throw new Error('The job was stopped.');
  });
  noteGarbage(GARBAGE_PER_MS * (performance.now() - start));
  // A PNG's bytes belong to the rasteriser, and can only be copied.
  const buffers = new Set(reply.isGzipped ? reply.body.map((part) => part.buffer) : []);
  return move({ [valueSymbol]: reply, [transferableSymbol]: [...buffers] });
}
