import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { type Limits, quote, SERVER_LIMITS, text } from '@tromino/core';
import express, { type ErrorRequestHandler, type Request, type Response } from 'express';
import { buildId } from './etag';
import { handlerFor, langOf, queryOf } from './handler';
import { type Log, middleware } from './middleware';
import { openApi } from './openapi';
import { Pool } from './pool';
import { type Problem, problemReply } from './problem';
import { ROUTES } from './routes';
import { send } from './send';

export interface AppOptions {
  /** Threads for searching, counting, checking and large pictures. */
  workers?: number;
  /** Jobs that may wait for a worker; any more get a 503. */
  queue?: number;
  limits?: Partial<Limits>;
  log?: Log;
}

/** An Express application, typed so that users need not install Express's typings. */
export interface App {
  (request: IncomingMessage, response: ServerResponse): void;
  listen: Server['listen'];
  /** Stops the workers. */
  close(): Promise<void>;
}

const fail = (request: Request, response: Response, problem: Problem): void =>
  send(request, response, problemReply(problem, langOf(queryOf(request))));

export function createApp(options: AppOptions = {}): App {
  const { workers = Math.max(1, Math.min(8, availableParallelism() - 1)), queue = 32 * workers, log } = options;
  const limits = { ...SERVER_LIMITS, ...options.limits };
  const pool = new Pool(workers, queue);
  const build = buildId();
  const app = express().disable('x-powered-by').use(middleware(log));

  for (const [path, { body }] of Object.entries(ROUTES)) {
    const handler = handlerFor(path, pool, limits, build);
    const allowed = body === 'map' ? 'GET, HEAD, POST' : 'POST';
    const route = app.route(path).post(handler);
    if (body === 'map') route.get(handler);
    route.all((request, response) => {
      const message = text(`${path} takes only ${allowed}.`, `${path} 只接受 ${allowed} 请求。`);
      fail(request, response.set('Allow', allowed), { status: 405, code: 'wrong-method', text: message });
    });
  }
  app.get('/healthz', (_request, response) => response.set('Cache-Control', 'no-store').json({ status: 'ok' }));
  app.get('/openapi.json', (_request, response) => response.json(openApi()));
  app.use(
    express.static(fileURLToPath(new URL('./web', import.meta.url)), { extensions: ['html'], acceptRanges: false }),
  );

  app.use((request, response) => {
    const [path, known] = [quote(request.path), Object.keys(ROUTES)];
    const message = text(
      `There is nothing at ${path}. Try ${known.join(', ')}.`,
      `${path} 不存在。可用的有：${known.join('、')}。`,
    );
    fail(request, response, { status: 404, code: 'not-found', text: message });
  });
  const onError: ErrorRequestHandler = (error: Error & { status?: number }, request, response, _next) => {
    const { status = 500 } = error;
    if (status >= 500) log?.({ url: request.originalUrl, error: error.stack });
    if (response.headersSent) return void response.destroy();
    const problem: Problem =
      status < 500
        ? { status, code: 'bad-input', text: text(`${error.message}.`, `请求有误：${error.message}。`) }
        : {
            status,
            code: 'internal',
            text: text('The server failed; its log has the cause.', '服务器出错，原因见其日志。'),
          };
    fail(request, response, problem);
  };
  return Object.assign(app.use(onError), { close: () => pool.close() }) as App;
}
