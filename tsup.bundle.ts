import { cpSync, rmSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';

const shared: Options = { target: 'node20', tsconfig: 'tsconfig.base.json', removeNodeProtocol: false, silent: true };

/** The published package: every workspace bundled from source, with third-party packages left outside. */
export default defineConfig(() => {
  rmSync('dist', { recursive: true, force: true });
  cpSync('apps/web/dist', 'dist/web', { recursive: true });
  // One minified CommonJS file starts in half the time of the same code as ES modules.
  const command: Options = { ...shared, format: 'cjs', external: [/\.cjs$/], shims: true, minify: true };
  return [
    {
      ...shared,
      entry: {
        index: 'entries/index.ts',
        render: 'entries/render.ts',
        server: 'entries/server.ts',
        worker: 'apps/server/src/worker.ts',
      },
      format: 'esm',
    },
    { ...command, entry: ['apps/cli/src/cli.ts', 'apps/cli/src/cli-tile.ts', 'apps/cli/src/cli-all.ts'] },
  ];
});
