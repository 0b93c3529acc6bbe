import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { tromino: 'src/index.ts', element: 'src/index.ts' },
  format: 'esm',
  splitting: false,
  silent: true,
});
