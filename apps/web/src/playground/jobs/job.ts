import { type Text, text } from '@tromino/core';
import type { InputOf, ResultOf, TaskName } from './tasks';

/** `worker.ts`, bundled; the build supplies it. */
declare const JOBS_SOURCE: string;

const WORKER_URL = URL.createObjectURL(new Blob([JOBS_SOURCE], { type: 'text/javascript' }));

const NO_WORKER = text(
  'This could not run. The page must be allowed to start workers from blob: URLs.',
  '无法运行。页面需要允许来自 blob: URL 的 worker。',
);

/** Empty before a job starts and after it is cancelled. */
export interface JobState<Result> {
  readonly isRunning?: boolean;
  readonly fraction?: number;
  readonly result?: Result;
  readonly failure?: Text;
}

/** Runs a task in a worker of its own, since ending the worker is the one way to stop it. */
export class Job<Name extends TaskName> {
  state: JobState<ResultOf<Name>> = {};
  #worker?: Worker;

  constructor(
    private readonly name: Name,
    private readonly onChange: () => void,
  ) {}

  /** Takes the place of any run that is under way. */
  start(input: InputOf<Name>): void {
    this.reset();
    this.state = { isRunning: true };
    this.#worker = new Worker(WORKER_URL);
    this.#worker.onmessage = ({ data }) => this.#enter(data);
    this.#worker.onerror = () => this.#enter({ failure: NO_WORKER });
    this.#worker.postMessage([this.name, input]);
  }

  cancel(): void {
    this.#enter({});
  }

  /** Like `start`, it tells nobody, so a view may call it while it is drawn. */
  reset(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.state = {};
  }

  #enter(state: JobState<ResultOf<Name>>): void {
    if (!state.isRunning) this.reset();
    this.state = state;
    this.onChange();
  }
}
