import type { Reply } from '../routes/problem';

/** What a worker says about a job. Only a streamed answer has parts before it is done. */
export type WorkerMessage =
  | { readonly kind: 'part'; readonly part: Uint8Array }
  | { readonly kind: 'done'; readonly reply: Reply; readonly memoryBytes: number }
  | { readonly kind: 'failed'; readonly cause: string };

export type OnPart = (part: Uint8Array) => void;
