import { build } from 'esbuild';
import { defineConfig, type Options } from 'tsup';

/** The worker as text, since a page opened from a file can start one only from a blob. */
async function workerSource(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: ['src/playground/jobs/worker.ts'],
    bundle: true,
    minify: true,
    charset: 'utf8',
    target: 'es2022',
    write: false,
  });
  return outputFiles[0].text;
}

/** Classic scripts, since a page opened from a file cannot load modules. `board.js` is the built element as one. */
export default defineConfig(
  async (): Promise<Options> => ({
    entry: { board: 'dist/tromino.js', playground: 'src/playground/main.ts' },
    publicDir: 'public',
    format: 'iife',
    platform: 'browser',
    target: 'es2022',
    minify: true,
    silent: true,
    noExternal: [/./],
    outExtension: () => ({ js: '.js' }),
    define: { JOBS_SOURCE: JSON.stringify(await workerSource()) },
    esbuildOptions: (options) => Object.assign(options, { charset: 'utf8' }),
  }),
);
