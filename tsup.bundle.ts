import { cpSync, rmSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { bundleCli } from './scripts/bundle-cli';

/** The published package: every workspace bundled from source, with third-party packages left outside. */
export default defineConfig(async () => {
  rmSync('dist', { recursive: true, force: true });
  cpSync('apps/web/dist', 'dist/web', { recursive: true });
  await bundleCli();
  return {
    entry: {
      index: 'entries/index.ts',
      render: 'entries/render.ts',
      server: 'entries/server.ts',
      worker: 'apps/server/src/worker.ts',
    },
    format: 'esm',
    target: 'node20',
    tsconfig: 'tsconfig.base.json',
    removeNodeProtocol: false,
    silent: true,
  };
});
