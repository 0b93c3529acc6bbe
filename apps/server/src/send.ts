import type { Writable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type { Request, Response } from 'express';
import { lengthOf, type Reply } from './routes/problem';

const RETRY_SECONDS = 2;

/** The cache policy: an answer depends only on its URL and the build, and no failure is kept. */
function setCaching(response: Response, etag: string | undefined): void {
  response.setHeader('Cache-Control', etag ? 'public, max-age=86400' : 'no-store');
  if (etag) response.setHeader('ETag', etag);
}

export function sendNotModified(response: Response, etag: string): void {
  setCaching(response, etag);
  response.status(304).end();
}

/** Sets the headers, and gives the stream that takes the body. That unzips it for a client that takes no gzip. */
function begin(request: Request, response: Response, reply: Reply, etag?: string): Writable {
  const { status, mediaType, isGzipped } = reply;
  response.statusCode = status;
  response.setHeader('Content-Type', mediaType);
  setCaching(response, status === 200 ? etag : undefined);
  if (status === 503) response.setHeader('Retry-After', RETRY_SECONDS);
  if (!isGzipped) return response;
  if (request.acceptsEncodings('gzip')) return response.setHeader('Content-Encoding', 'gzip');
  const gunzip = createGunzip({ chunkSize: 1 << 17 });
  // Not `pipeline`, which adds so many listeners to the response that Node warns of a leak.
  gunzip.on('error', () => response.destroy()).pipe(response);
  response.once('close', () => gunzip.destroy());
  return gunzip;
}

export function send(request: Request, response: Response, reply: Reply, etag?: string): void {
  const sink = begin(request, response, reply, etag);
  if (sink === response) response.setHeader('Content-Length', lengthOf(reply));
  for (const part of reply.body.slice(0, -1)) sink.write(part);
  sink.end(reply.body.at(-1));
}
