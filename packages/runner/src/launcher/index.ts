import { createInterface } from 'node:readline';
import { runChild, unrunnable } from './child';
import type { Exit, Launch, Setup } from './protocol';
import { hasTooManyFiles, otherProcesses } from './usage';
import { WorkingCopy } from './working-copy';

/** The whole life of a launcher. It ends, and ends its run, when its stdin closes. */
export async function serveLaunches(): Promise<void> {
  // SIGUSR1 would open Node's debugger to the program. The others would end the launcher before its run.
  for (const signal of ['SIGUSR1', 'SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
  const lines = createInterface({ input: process.stdin }).on('close', () => process.exit());
  let served: { setup: Setup; copy: WorkingCopy } | undefined;
  for await (const line of lines) {
    if (served) {
      const exit = await answer(JSON.parse(line), served.setup, served.copy);
      process.stdout.write(`${JSON.stringify(exit)}\n`);
    } else {
      const setup: Setup = JSON.parse(line);
      served = { setup, copy: new WorkingCopy(setup.folder, setup.files) };
    }
  }
}

async function answer(launch: Launch, setup: Setup, copy: WorkingCopy): Promise<Exit> {
  const run = async (): ReturnType<typeof runChild> => {
    copy.prepare(launch.files);
    return runChild(launch, setup);
  };
  const ending = await run().catch(unrunnable);
  try {
    const { watched } = setup;
    const isLast = watched !== undefined && (otherProcesses().length > 0 || hasTooManyFiles(watched));
    return { ...ending, written: copy.written(), isLast };
  } catch {
    return { ...ending, written: [], isLast: true };
  }
}
