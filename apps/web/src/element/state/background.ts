import { text } from '@tromino/core';
import { NOT_LOADED } from './on-demand';
import type { Failure, Running } from './state';
import type { Tasks } from './tasks';

const NO_WORKER: Failure = {
  code: 'undecided',
  text: text(
    'The search could not run. This page must allow workers from blob: URLs.',
    '搜索无法运行。页面需要允许来自 blob: URL 的 worker。',
  ),
};

interface Answer<Name extends keyof Tasks> {
  readonly result?: ReturnType<Tasks[Name]>;
  readonly failure?: Failure;
}

/** Runs a task off the main thread, in a worker that lives only as long as the task. */
export function inBackground<Name extends keyof Tasks>(
  name: Name,
  inputs: Parameters<Tasks[Name]>,
  report: (answer: Answer<Name>) => void,
): Running {
  const stopper = new AbortController();
  const { signal } = stopper;
  const finish = (answer: Answer<Name>): void => {
    if (signal.aborted) return;
    stopper.abort();
    report(answer);
  };
  const start = ({ source }: { source: string }): void => {
    if (signal.aborted) return;
    const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    const worker = new Worker(url);
    worker.onmessage = ({ data }) => finish(data);
    worker.onerror = () => finish({ failure: NO_WORKER });
    worker.postMessage({ name, inputs });
    signal.addEventListener('abort', () => {
      worker.terminate();
      URL.revokeObjectURL(url);
    });
  };
  import('./worker-source')
    .then(start, () => finish({ failure: NOT_LOADED }))
    // Safari throws where other browsers send an error event.
    .catch(() => finish({ failure: NO_WORKER }));
  return {
    done: new Promise((resolve) => signal.addEventListener('abort', () => resolve())),
    stop: () => stopper.abort(),
  };
}
