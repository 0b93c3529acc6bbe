import { cpSync, rmSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';

const shared: Options = { target: 'node20', tsconfig: 'tsconfig.base.json', removeNodeProtocol: false, silent: true };

const library: Options = {
  ...shared,
  entry: {
    index: 'entries/index.ts',
    render: 'entries/render.ts',
    server: 'entries/server.ts',
    worker: 'apps/server/src/worker.ts',
  },
  format: 'esm',
};

const commands: Options = { ...shared, entry: ['apps/cli/src/cli-all.ts'], format: 'esm', minify: true };

/** The launcher, and the one file that prints a plain board. Neither holds any code that is behind an `import()`. */
const quickStart: Options = {
  ...shared,
  entry: ['apps/cli/src/cli.ts', 'apps/cli/src/cli-print.ts', 'apps/cli/src/cli-launcher.ts'],
  format: 'cjs',
  minify: true,
  external: [/\.cjs$/],
  esbuildPlugins: [
    {
      name: 'leave-out-import-calls',
      setup: (build) =>
        build.onResolve({ filter: /./ }, ({ kind }) => (kind === 'dynamic-import' ? { external: true } : undefined)),
    },
  ],
};

/** The published package: every workspace bundled from source, with third-party packages left outside. */
export default defineConfig(() => {
  rmSync('dist', { recursive: true, force: true });
  cpSync('apps/web/dist', 'dist/web', { recursive: true });
  return [library, commands, quickStart];
});
