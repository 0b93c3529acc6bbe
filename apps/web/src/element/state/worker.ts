import { TrominoError } from '@tromino/core';
import { TASKS, type Tasks } from './tasks';

self.onmessage = ({ data: { name, inputs } }: MessageEvent<{ name: keyof Tasks; inputs: unknown[] }>) => {
  try {
    postMessage({ result: Reflect.apply(TASKS[name], undefined, inputs) });
  } catch (error) {
    if (!(error instanceof TrominoError)) throw error;
    postMessage({ failure: { code: error.code, text: error.text, reason: error.reason } });
  }
};
