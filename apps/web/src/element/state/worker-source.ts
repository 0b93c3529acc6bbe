declare const WORKER_SOURCE: string;

/** `worker.ts`, bundled by the build. A worker made from text starts on any origin, and in a page opened from a file. */
export const source: string = WORKER_SOURCE;
