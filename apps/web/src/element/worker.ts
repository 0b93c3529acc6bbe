import { type Board, Budget, LIMITS, search, TrominoError } from '@tromino/core';

self.onmessage = ({ data: [board, seconds] }: MessageEvent<[Board, number]>) => {
  try {
    postMessage(search(board, new Budget(seconds), LIMITS));
  } catch (error) {
    if (!(error instanceof TrominoError)) throw error;
    postMessage({ code: error.code, text: error.text, reason: error.reason });
  }
};
