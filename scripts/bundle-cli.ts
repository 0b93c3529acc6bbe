import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { build } from 'vite';

const manifestIn = (folder: string): { type?: string; dependencies: Record<string, string> } =>
  JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));

/** Every Node that we support can `require` an ES module. That gives all of its exports, and not only the default. */
function interopOf(id: string | null): 'esModule' | 'default' {
  const folder = `node_modules/${id?.match(/^(@[^/]+\/)?[^/]+/)?.[0]}`;
  return existsSync(folder) && manifestIn(folder).type === 'module' ? 'esModule' : 'default';
}

/**
 * Minified CommonJS starts in about half the time of the same code as ES modules. Rollup, inside Vite, gives each
 * `import()` a file with only the code that it uses, so a command does not pay for the others.
 */
async function bundle(entry: string): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: [/^@tromino\//], external: Object.keys(manifestIn('.').dependencies) },
    build: {
      ssr: `apps/cli/src/${entry}.ts`,
      target: 'node20',
      minify: true,
      emptyOutDir: false,
      rollupOptions: {
        output: {
          format: 'cjs',
          interop: interopOf,
          hoistTransitiveImports: false,
          entryFileNames: `${entry}.cjs`,
          chunkFileNames: `${entry}-[name].cjs`,
        },
      },
    },
  });
}

export async function bundleCli(): Promise<void> {
  for (const entry of ['cli', 'cli-tile', 'cli-all']) await bundle(entry);
  chmodSync('dist/cli.cjs', 0o755);
}
