import { text } from '@tromino/core';
import type { InputOf, ResultOf, TaskName, TaskState } from './tasks';

const NO_WORKER = text(
  'This could not run. Reload the page, and check that it may start workers from blob: URLs.',
  '无法运行。请刷新页面，并确认页面允许从 blob: 地址启动后台线程。',
);

let workerUrl: string | undefined;

/** The worker comes as text, since a page opened from a file can start one only from a blob. */
async function startWorker(): Promise<Worker> {
  const { default: source } = await import('virtual:worker');
  workerUrl ??= URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  return new Worker(workerUrl);
}

/** Runs a task in a worker of its own, since ending the worker is the one way to stop it. */
export class BackgroundTask<Name extends TaskName> {
  state: TaskState<ResultOf<Name>> = {};
  #running?: AbortController;

  constructor(
    private readonly name: Name,
    private readonly onChange: () => void,
  ) {}

  /** Takes the place of any run that is under way. */
  start(input: InputOf<Name>): void {
    this.reset();
    this.#running = new AbortController();
    const { signal } = this.#running;
    const enter = (state: TaskState<ResultOf<Name>>): unknown => signal.aborted || this.#enter(state);
    const fail = (): unknown => enter({ failure: NO_WORKER });
    this.#enter({ isRunning: true });
    startWorker()
      .then((worker) => {
        if (signal.aborted) return worker.terminate();
        signal.onabort = () => worker.terminate();
        worker.onmessage = ({ data }) => enter(data);
        worker.onerror = fail;
        worker.postMessage([this.name, input]);
      })
      .catch(fail);
  }

  cancel(): void {
    this.#enter({});
  }

  /** It tells nobody, so a view may call it while it is drawn. */
  reset(): void {
    this.#running?.abort();
    this.state = {};
  }

  #enter(state: TaskState<ResultOf<Name>>): void {
    if (!state.isRunning) this.reset();
    this.state = state;
    this.onChange();
  }
}
