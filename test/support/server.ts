import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../dist/cli.cjs', import.meta.url));

/** Starts the built server on a free loopback port. `stop` sends SIGTERM and gives the exit code. */
export async function startServer(args = [], env = {}, node = process.execPath, cli = CLI) {
  const child = spawn(node, [cli, 'serve', '--port', '0', ...args], { env: { ...process.env, ...env } });
  const exited = once(child, 'exit');
  let log = '';
  let said = '';
  child.stdout.on('data', (chunk) => {
    log = (log + chunk).slice(-100_000);
  });
  const url = await new Promise<string>((resolve, reject) => {
    child.stderr.on('data', (chunk) => {
      said += chunk;
      const found = /http:\/\/[\d.]+:\d+/.exec(said);
      if (found) resolve(found[0]);
    });
    exited.then(() => reject(new Error(said)));
  });
  const stop = async () => {
    child.kill('SIGTERM');
    return (await exited)[0];
  };
  return { url, pid: child.pid, stop, log: () => log, said: () => said };
}
