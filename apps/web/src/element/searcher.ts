import { type Board, type Layout, LIMITS, layoutOf, type Solution, type TrominoError, text } from '@tromino/core';

/** `worker.ts`, bundled; the build supplies it. */
declare const WORKER_SOURCE: string;

export type Failure = Pick<TrominoError, 'code' | 'text' | 'reason'>;

export interface Outcome {
  readonly layout?: Layout;
  readonly failure?: Failure;
}

const NO_WORKER: Failure = {
  code: 'undecided',
  text: text(
    'The search could not run. This page must allow workers from blob: URLs.',
    '搜索无法运行。页面需要允许来自 blob: URL 的 worker。',
  ),
};

/** Runs one search at a time off the main thread. A worker lives only as long as its search. */
export class Searcher {
  #stop?: () => void;
  /** Settles when the latest search ends or is stopped. */
  done?: Promise<void>;

  get isBusy(): boolean {
    return Boolean(this.#stop);
  }

  start(board: Board, seconds: number | undefined, report: (outcome: Outcome) => void): void {
    this.stop();
    const url = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));
    const worker = new Worker(url);
    const finish = (outcome: Outcome): void => {
      this.stop();
      report(outcome);
    };
    worker.onmessage = ({ data }: MessageEvent<Solution | Failure>) =>
      finish('code' in data ? { failure: data } : { layout: layoutOf(data) });
    worker.onerror = () => finish({ failure: NO_WORKER });
    worker.postMessage([board, seconds ?? LIMITS.seconds]);
    this.done = new Promise((resolve) => {
      this.#stop = () => {
        worker.onmessage = worker.onerror = null;
        worker.terminate();
        URL.revokeObjectURL(url);
        resolve();
      };
    });
  }

  stop(): void {
    this.#stop?.();
    this.#stop = undefined;
  }
}
