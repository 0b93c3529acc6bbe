import { TrominoError, text } from '@tromino/core';
import type { JobState } from './job';
import { TASKS, type TaskName } from './tasks';

const tell = (state: JobState<unknown>): void => postMessage(state);

self.onmessage = async ({ data: [name, input] }: MessageEvent<[TaskName, never]>) => {
  try {
    tell({ result: await TASKS[name](input, (fraction) => tell({ isRunning: true, fraction })) });
  } catch (error) {
    const failure =
      error instanceof TrominoError
        ? error.text
        : text(`The browser could not finish this. ${error}`, `浏览器未能完成此操作。${error}`);
    tell({ failure });
  }
};
