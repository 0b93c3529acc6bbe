import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { type BuildOptions, build, type Plugin, transform } from 'esbuild';
import { minify } from 'terser';
import { defineConfig, type Options } from 'tsup';

const SMALL = { minify: true, charset: 'utf8', target: 'es2022', legalComments: 'none' } satisfies BuildOptions;

const LIT_MODULES = [
  'lit-element/lit-element.js',
  'lit-html',
  '@lit/reactive-element',
  '@lit/reactive-element/css-tag.js',
];

/** Page and worker take their short names in one order, so that gzip finds the code that they share. */
const LETTERS = 'etnrisoalcuhdfpmgwbyvkxjqzETNRISOALCUHDFPMGWBYVKXJQZ';
const shortName = (index: number): string =>
  LETTERS[index % LETTERS.length] + (index < LETTERS.length ? '' : shortName(Math.floor(index / LETTERS.length) - 1));

/** Every word in the typings of the DOM and in Lit. Terser knows the language's own names. */
async function foreignNames(): Promise<string[]> {
  const fromHere = createRequire(import.meta.url);
  const fromLit = createRequire(fromHere.resolve('lit'));
  const files = [fromHere.resolve('typescript/lib/lib.dom.d.ts'), ...LIT_MODULES.map((name) => fromLit.resolve(name))];
  return [...new Set((await Promise.all(files.map((file) => readFile(file, 'utf8')))).join().match(/\w+/g))];
}

/**
 * Terser gets a few kilobytes more out of what esbuild has minified. It also shortens our properties in camel case:
 * each name that leaves the script, as an option, in an event or in a worker's message, is one lower-case word.
 */
async function shrink(code: string): Promise<string> {
  const names = { nth_identifier: { get: shortName } };
  const quoted = code.match(/(?<=["'`])\w+(?=["'`])/g) ?? [];
  const properties = { ...names, regex: /^[a-z]+[A-Z]/, reserved: [...quoted, ...(await foreignNames())] };
  const options = { module: true, ecma: 2020, compress: { passes: 3 }, format: { comments: false } } as const;
  return (await minify(code, { ...options, mangle: { ...names, properties } })).code ?? code;
}

/** The solver as text: a worker made from a blob starts on any origin, and in a page opened from a file. */
async function workerSource(): Promise<string> {
  const { outputFiles } = await build({ ...SMALL, entryPoints: ['src/element/worker.ts'], bundle: true, write: false });
  return shrink(outputFiles[0].text);
}

const minifyStyles: Plugin = {
  name: 'minify-styles',
  setup(bundler) {
    bundler.onLoad({ filter: /element[\\/]styles\.ts$/ }, async ({ path }) => {
      const [before, css, after] = (await readFile(path, 'utf8')).split('`');
      const { code } = await transform(css, { loader: 'css', minify: true });
      return { contents: [before, code.trim(), after].join('`'), loader: 'ts' };
    });
  },
};

/** In minified code, only the HTML templates still have indented lines. */
async function finish(file: string): Promise<void> {
  const code = await readFile(file, 'utf8');
  await writeFile(file, await shrink(code.replace(/(?<=[>}`])\n {2,}(?=[<$`])/g, '').replace(/\n {2,}/g, ' ')));
}

async function writeManifest(): Promise<void> {
  const source = await readFile('src/element/tromino-board.ts', 'utf8');
  const manifest = create({
    modules: [ts.createSourceFile('dist/web/element.js', source, ts.ScriptTarget.ES2022, true)],
  });
  await writeFile('dist/custom-elements.json', JSON.stringify(manifest, null, 2));
}

export default defineConfig(async (): Promise<Options[]> => {
  const shared: Options = {
    format: 'esm',
    platform: 'neutral',
    target: 'es2022',
    splitting: false,
    silent: true,
    define: { WORKER_SOURCE: JSON.stringify(await workerSource()) },
    esbuildPlugins: [minifyStyles],
  };
  return [
    {
      ...shared,
      entry: { tromino: 'src/index.ts' },
      noExternal: [/./],
      // Lit's build for Node is its browser build with a guard for a missing document.
      esbuildOptions: (options) =>
        Object.assign(options, SMALL, {
          // Gzip looks only 32 KB back, so the worker's text goes right after core, which it partly repeats.
          inject: ['src/element/searcher.ts'],
          conditions: ['node'],
          alias: { '@lit-labs/ssr-dom-shim': './src/element/no-dom.ts' },
        }),
      onSuccess: () => finish('dist/tromino.js'),
    },
    {
      ...shared,
      entry: { element: 'src/index.ts' },
      noExternal: [/^@tromino\//],
      onSuccess: writeManifest,
    },
  ];
});
