import { defineConfig } from 'vitest/config';

/** Apart from the other tests, because it needs the npm registry and a committed tree. */
export default defineConfig({
  test: { include: ['test/package/*.test.ts'], testTimeout: 120_000, hookTimeout: 900_000 },
});
