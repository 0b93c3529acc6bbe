import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';

const root = resolve(import.meta.dirname, '..');
const manifest = (folder) => JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));

/** Which of our packages each may import, and in which files it may import Node. */
const RULES = {
  'packages/core': { ours: [], node: /^$/ },
  'packages/render': { ours: ['core'], node: /^formats\/png\// },
  'packages/classroom': { ours: ['core', 'render'], node: /^$/ },
  'packages/runner': { ours: ['core', 'classroom'], node: /./ },
  'apps/web': { ours: ['core', 'render', 'classroom'], node: /^$/ },
  'apps/server': { ours: ['core', 'render', 'classroom'], node: /./ },
  'apps/cli': { ours: ['core', 'render', 'classroom', 'runner', 'server'], node: /./ },
};

function importsOf(workspace) {
  const source = join(root, workspace, 'src');
  return readdirSync(source, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) =>
      ts.preProcessFile(readFileSync(join(source, file), 'utf8')).importedFiles.map(({ fileName: name }) => ({
        file,
        name,
        path: relative(root, resolve(source, dirname(file), name)),
      })),
    );
}

describe.each(Object.entries(RULES))('%s', (workspace, { ours, node }) => {
  it('imports only what it may', () => {
    const declared = Object.keys(manifest(workspace).dependencies ?? {});
    const isAllowed = ({ file, name, path }) => {
      if (name.startsWith('.')) return path.startsWith(workspace) || path === 'package.json';
      if (name.startsWith('node:')) return node.test(file);
      if (name === '@tromino/server') return ours.includes('server') && file === 'commands/serve.ts';
      if (name.startsWith('@tromino/')) return ours.includes(name.split('/')[1]);
      return name.startsWith('virtual:') || declared.some((each) => name === each || name.startsWith(`${each}/`));
    };
    expect(importsOf(workspace).filter((entry) => !isAllowed(entry))).toEqual([]);
  });
});

it('publishes with exactly the third-party dependencies of its workspaces', () => {
  const used = Object.keys(RULES).flatMap((workspace) => Object.entries(manifest(workspace).dependencies ?? {}));
  const thirdParty = used.filter(([name]) => !name.startsWith('@tromino/'));
  expect(new Set(thirdParty.map(String))).toEqual(new Set(Object.entries(manifest('.').dependencies).map(String)));
});
