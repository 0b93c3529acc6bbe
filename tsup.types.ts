import { defineConfig } from 'tsup';

/** Declarations take most of a build's time and only the published package needs them, so they are built apart. */
export default defineConfig({
  entry: ['entries/*.ts'],
  outDir: 'types',
  format: 'esm',
  tsconfig: 'entries/tsconfig.json',
  dts: { only: true },
  clean: true,
});
