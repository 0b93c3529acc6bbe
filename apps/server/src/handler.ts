import {
  badInput,
  givenTwice,
  type Lang,
  type Limits,
  langFor,
  pastLimit,
  quote,
  TrominoError,
  text,
} from '@tromino/core';
import express, { type Request, type RequestHandler, type Response } from 'express';
import { etagOf } from './etag';
import { doJob, type Job, packPlain } from './job';
import { BUSY, type Pool } from './pool';
import { type Problem, problemOf, type Reply } from './problem';
import { readQuery } from './query';
import { ROUTES } from './routes';
import { send, setCaching } from './send';

export const queryOf = ({ url }: Request): URLSearchParams =>
  new URLSearchParams(url.includes('?') ? url.slice(url.indexOf('?')) : '');

export const langOf = (query: URLSearchParams): Lang => langFor(query.get('lang'));

/** Parses a request, answers from the cache, on this thread or in the pool, and sends the reply. */
export function handlerFor(path: string, pool: Pool, limits: Limits, build: string): RequestHandler {
  const route = ROUTES[path];
  const mostBytes = route.body === 'map' ? limits.inputBytes : limits.checkBytes;
  const readBody = bodyReader(mostBytes);

  /** A message is drawn at once as SVG, which any `<img>` shows; only a PNG needs the pool. */
  async function refuse(job: Job, problem: Problem, response: Response): Promise<Reply> {
    const failed = { ...job, problem };
    if (!job.wantsImage) return doJob(failed, packPlain);
    const drawn = route.mediaType === 'image/png' ? await pool.run(failed, response) : undefined;
    return drawn ?? doJob({ ...failed, path: '/board.svg' }, packPlain);
  }

  return async (request, response) => {
    const query = queryOf(request);
    const wantsImage = route.mediaType.startsWith('image/') && /\bimage\//i.test(request.headers.accept ?? '');
    const bare: Job = { path, options: {}, lang: langOf(query), wantsImage, limits };
    try {
      const options = readQuery(query, route.options, limits);
      let job: Job = { path, options, lang: bare.lang, wantsImage, limits };
      let etag: string | undefined;
      if (request.method === 'POST') {
        if (route.body === 'map' && options.map !== undefined) throw givenTwice('map');
        const { 'content-length': length = mostBytes, 'content-encoding': encoding } = request.headers;
        if (Number(length) > mostBytes) throw tooLarge(mostBytes);
        if (!pool.hold(encoding ? mostBytes : Number(length), response))
          return send(request, response, await refuse(bare, BUSY, response));
        job = { ...job, body: await readBody(request, response) };
      } else {
        etag = etagOf(build, path, route.identity?.(options, limits) ?? options);
        // Not `request.fresh`, which gives up when a client adds `Cache-Control: no-cache`, as fetch() does.
        if (request.headers['if-none-match']?.includes(etag.slice(2))) {
          setCaching(response, etag);
          return void response.status(304).end();
        }
      }
      const reply =
        !job.body && route.isLight?.(options, limits) ? await doJob(job, packPlain) : await pool.run(job, response);
      send(request, response, reply ?? (await refuse(bare, BUSY, response)), etag);
    } catch (error) {
      if (!(error instanceof TrominoError)) throw error;
      send(request, response, await refuse(bare, problemOf(error), response));
    }
  };
}

const tooLarge = (mostBytes: number): TrominoError =>
  pastLimit(
    text(
      `The body is past this server's limit of ${mostBytes} bytes. The command-line tool takes more.`,
      `请求体超出本服务器 ${mostBytes} 字节的上限。命令行工具可以处理更大的输入。`,
    ),
  );

function bodyReader(mostBytes: number): (request: Request, response: Response) => Promise<Uint8Array> {
  const parse = express.raw({ type: () => true, limit: mostBytes });
  return (request, response) =>
    new Promise((resolve, reject) => {
      parse(request, response, (error?: Error & { status?: number }) => {
        if (!error) return resolve(request.body ?? new Uint8Array());
        const cause = quote(error.message);
        reject(
          error.status === 413
            ? tooLarge(mostBytes)
            : badInput(text(`Cannot read the body: ${cause}.`, `无法读取请求体：${cause}。`)),
        );
      });
    });
}
