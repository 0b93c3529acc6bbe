import { cpSync, readFileSync, rmSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

const manifestIn = (folder: string): { type?: string; dependencies: Record<string, string> } =>
  JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));

const esModules = Object.keys(manifestIn('.').dependencies).filter(
  (name) => manifestIn(`node_modules/${name}`).type === 'module',
);
const ES_MODULE = new RegExp(`^(${esModules.join('|')})(/|$)`);

/**
 * Every Node that we support can `require` an ES module, and marks the result with `__esModule`. esbuild heeds that
 * mark only in files outside a `"type": "module"` package. So each such import goes through a file of that kind;
 * otherwise a default import would be the whole module.
 */
const requireEsModules: Plugin = {
  name: 'require-es-modules',
  setup(build) {
    build.onResolve({ filter: ES_MODULE }, ({ path, namespace, kind }) =>
      kind === 'import-statement' && namespace === 'file' ? { path, namespace: 'required' } : { path, external: true },
    );
    build.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      contents: `export * from '${path}'; export { default } from '${path}';`,
    }));
  },
};

const shared: Options = { target: 'node20', tsconfig: 'tsconfig.base.json', removeNodeProtocol: false, silent: true };

/** The published package: every workspace bundled from source, with third-party packages left outside. */
export default defineConfig(() => {
  rmSync('dist', { recursive: true, force: true });
  cpSync('apps/web/dist', 'dist/web', { recursive: true });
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
    {
      ...shared,
      entry: ['apps/cli/src/cli*.ts'],
      // One minified CommonJS file starts in half the time of the same code as ES modules.
      format: 'cjs',
      minify: true,
      shims: true,
      external: [/\.cjs$/],
      // This only hands them to the plugin, which leaves them outside too.
      noExternal: [ES_MODULE],
      esbuildPlugins: [requireEsModules],
    },
  ];
});
