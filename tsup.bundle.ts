import { defineConfig } from 'tsup';

/** The published package: every workspace bundled from source, with third-party packages left outside. */
export default defineConfig({
  entry: { index: 'entries/index.ts' },
  format: 'esm',
  target: 'node20',
  tsconfig: 'tsconfig.base.json',
  removeNodeProtocol: false,
  clean: true,
  silent: true,
});
