import { badInput, pastLimit, quote, type TrominoError, text } from '@tromino/core';
import express, { type Request, type Response } from 'express';

/** The most that a request's body can come to, known from its headers. */
export function bodyBytesOf({ headers }: Request, mostBytes: number): number {
  const length = Number(headers['content-length'] ?? mostBytes);
  if (length > mostBytes) throw tooLarge(mostBytes);
  return headers['content-encoding'] ? mostBytes : length;
}

const tooLarge = (mostBytes: number): TrominoError =>
  pastLimit(
    text(
      `The body is past this server's limit of ${mostBytes} bytes. The command-line tool takes more.`,
      `请求体超出本服务器 ${mostBytes} 字节的上限。命令行工具可以处理更大的输入。`,
    ),
  );

export function bodyReader(mostBytes: number): (request: Request, response: Response) => Promise<Uint8Array> {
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
