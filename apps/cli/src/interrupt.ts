import { constants } from 'node:os';

/** Ctrl-C, `kill` and a closed terminal; on Windows also Ctrl-Break. */
export const STOP_SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];

/** Ends the process as the signal would have, had nothing listened for it. */
export function endBy(signal: NodeJS.Signals): void {
  // Windows has no signals to send: there `kill` ends a process with 1, which is a verdict.
  if (process.platform === 'win32') process.exit(128 + constants.signals[signal]);
  process.kill(process.pid, signal);
}

/** Runs the work, then `cleanUp`: also if the work fails, the process crashes, or a signal stops it. */
export async function withCleanUp<Result>(cleanUp: () => void, work: () => Promise<Result>): Promise<Result> {
  const finish = (): void => {
    process.off('exit', finish);
    for (const signal of STOP_SIGNALS) process.off(signal, onSignal);
    cleanUp();
  };
  const onSignal = (signal: NodeJS.Signals): void => {
    finish();
    endBy(signal);
  };
  process.on('exit', finish);
  for (const signal of STOP_SIGNALS) process.on(signal, onSignal);
  try {
    return await work();
  } finally {
    finish();
  }
}
