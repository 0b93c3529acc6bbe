import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type { Request, Response } from 'express';
import { lengthOf, type Reply } from './problem';

const RETRY_SECONDS = 2;

/** The cache policy: an answer depends only on its URL and the build, and no failure is kept. */
export function setCaching(response: Response, etag: string | undefined): void {
  response.setHeader('Cache-Control', etag ? 'public, max-age=86400' : 'no-store');
  if (etag) response.setHeader('ETag', etag);
}

export function send(request: Request, response: Response, reply: Reply, etag?: string): void {
  const { status, mediaType, body, isGzipped } = reply;
  response.statusCode = status;
  response.setHeader('Content-Type', mediaType);
  setCaching(response, status === 200 ? etag : undefined);
  if (status === 503) response.setHeader('Retry-After', RETRY_SECONDS);
  if (isGzipped) {
    if (!request.acceptsEncodings('gzip')) {
      // The only failure is a client that leaves, and nobody is left to tell.
      pipeline(Readable.from(body), createGunzip({ chunkSize: 1 << 17 }), response, () => {});
      return;
    }
    response.setHeader('Content-Encoding', 'gzip');
  }
  response.setHeader('Content-Length', lengthOf(reply));
  for (const part of body.slice(0, -1)) response.write(part);
  response.end(body.at(-1));
}
