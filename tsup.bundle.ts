import { cp } from 'node:fs/promises';
import { defineConfig } from 'tsup';

/** The published package: every workspace bundled from source, with third-party packages left outside. */
export default defineConfig({
  entry: {
    index: 'entries/index.ts',
    render: 'entries/render.ts',
    server: 'entries/server.ts',
    cli: 'apps/cli/src/main.ts',
    worker: 'apps/server/src/worker.ts',
  },
  format: 'esm',
  target: 'node20',
  tsconfig: 'tsconfig.base.json',
  removeNodeProtocol: false,
  clean: true,
  silent: true,
  onSuccess: () => cp('apps/web/dist', 'dist/web', { recursive: true }),
});
