import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import {
  boardFrom,
  type Lang,
  type Limits,
  type Parsed,
  PICTURE_OPTIONS,
  pick,
  TrominoError,
  withDefaultHole,
} from '@tromino/core';
import { messageScene, reasonScene } from '@tromino/render';
import type { Chunks, WriteContext } from '@tromino/render/formats';
import { type Problem, problemOf, problemReply, type Reply } from './problem';
import type { Options } from './query';
import { type DRAWING_OPTIONS, ROUTES } from './routes';

/** A parsed request. It is plain data, so either thread can do it. */
export interface Job {
  readonly path: string;
  readonly options: Options;
  readonly body?: Uint8Array;
  readonly lang: Lang;
  readonly wantsImage: boolean;
  readonly limits: Limits;
  /** Set when the request has failed already, and only the picture of that is left to draw. */
  readonly problem?: Problem;
}

export type Pack = (chunks: Chunks) => Promise<Pick<Reply, 'body' | 'isGzipped'>>;

export const packPlain: Pack = async (chunks) => ({
  body: Array.isArray(chunks) ? chunks : Array.from(chunks, (chunk) => chunk.slice()),
});

export async function doJob(job: Job, pack: Pack, onRasterise?: () => void): Promise<Reply> {
  const context = { limits: job.limits, onRasterise };
  const route = ROUTES[job.path];
  const body = job.body && legacyHookDecode(job.body, 'utf-8');
  const options = route.body === 'map' && body !== undefined ? { ...job.options, map: body } : job.options;
  if (job.problem) return failure(job, options, job.problem, pack, context);
  try {
    const { body: bytes, isGzipped } = await pack(await route.answer(options, context, body ?? ''));
    return { status: 200, mediaType: route.mediaType, body: bytes, isGzipped };
  } catch (error) {
    if (!(error instanceof TrominoError)) throw error;
    return failure(job, options, problemOf(error), pack, context);
  }
}

async function failure(
  job: Job,
  options: Parsed<typeof DRAWING_OPTIONS>,
  problem: Problem,
  pack: Pack,
  context: WriteContext,
): Promise<Reply> {
  const { picture, mediaType } = ROUTES[job.path];
  const { limits, lang } = job;
  if (!picture || !(job.wantsImage || (options.explain && problem.reason)))
    return problemReply(problem, lang, options.base);
  try {
    const scene = problem.reason
      ? reasonScene(
          withDefaultHole(boardFrom(options, limits)),
          problem.text,
          problem.reason,
          pick(options, PICTURE_OPTIONS),
          limits,
        )
      : messageScene(problem.text[lang]);
    return { status: problem.status, mediaType, ...(await pack(await picture(scene, {}, context))) };
  } catch (error) {
    // The picture's own options can be at fault too; then the message alone is drawn.
    if (!(error instanceof TrominoError && problem.reason)) throw error;
    return failure({ ...job, wantsImage: true }, options, { ...problem, reason: undefined }, pack, context);
  }
}
