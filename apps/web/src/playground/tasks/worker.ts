import { TrominoError, text } from '@tromino/core';
import { TASKS, type TaskName, type TaskState } from './tasks';

const tell = (state: TaskState<unknown>): void => postMessage(state);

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
