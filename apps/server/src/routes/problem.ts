import { STATUS_CODES } from 'node:http';
import {
  type Cell,
  type ErrorCode,
  type Lang,
  nameOptions,
  type Reason,
  shiftCell,
  type Text,
  type TrominoError,
  text,
  toJson,
} from '@tromino/core';
import { bytesOf } from '@tromino/render';

export interface Reply {
  readonly status: number;
  readonly mediaType: string;
  /** In parts, as joining a large one would hold it twice. */
  readonly body: readonly Uint8Array[];
  readonly isGzipped?: boolean;
}

export const lengthOf = ({ body }: Reply): number => body.reduce((sum, part) => sum + part.length, 0);

export interface Problem {
  readonly status: number;
  readonly code: ErrorCode | 'busy' | 'not-found' | 'wrong-method' | 'internal';
  readonly text: Text;
  readonly reason?: Reason;
}

export const BUSY: Problem = {
  status: 503,
  code: 'busy',
  text: text('The server is busy. Try again in a moment.', '服务器繁忙，请稍后再试。'),
};

const STATUS: Readonly<Record<ErrorCode, number>> = {
  'bad-input': 400,
  'past-limit': 413,
  untileable: 422,
  undecided: 503,
};

export const problemOf = ({ code, text, reason }: TrominoError): Problem => ({
  status: STATUS[code],
  code,
  text: nameOptions(text),
  reason,
});

/** RFC 9457. Cells are counted from `base`, as in the message. */
export function problemReply({ status, code, text, reason }: Problem, lang: Lang, base = 0): Reply {
  const fromBase = (cells?: readonly Cell[]): Cell[] | undefined => cells?.map((cell) => shiftCell(cell, base));
  const fields = {
    title: STATUS_CODES[status],
    status,
    detail: text[lang],
    code,
    reason: reason && { kind: reason.kind, cells: fromBase(reason.cells), remedy: fromBase(reason.remedy) },
  };
  return { status, mediaType: 'application/problem+json', body: [bytesOf(`${toJson(fields)}\n`)] };
}
