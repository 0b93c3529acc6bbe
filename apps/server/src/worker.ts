import { createGzip } from 'node:zlib';
import { type Claim, TO_FINISH, take } from './claim';
import { doJob, type Job, type Pack, packPlain } from './job';
import type { Reply } from './problem';
import { ROUTES } from './routes';

/** Text is compressed as it is made, so that a large answer never exists at full size on either thread. */
const packGzipped: Pack = async (chunks) => {
  const gzip = createGzip({ level: 2, chunkSize: 1 << 17 });
  const parts = gzip.toArray();
  for (const chunk of chunks) await new Promise((written) => gzip.write(chunk, written));
  gzip.end();
  return { body: Buffer.concat(await parts), isGzipped: true };
};

export default ([job, claim]: [Job, Claim]): Promise<Reply> =>
  doJob(job, ROUTES[job.path].mediaType === 'image/png' ? packPlain : packGzipped, () => {
    if (!take(claim, TO_FINISH)) throw new Error('The job was stopped.');
  });
