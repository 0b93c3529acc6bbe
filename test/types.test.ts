import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';

it("the library's types take what works and refuse what cannot", { timeout: 120_000 }, () => {
  const root = resolve(import.meta.dirname, '..');
  const { config } = ts.readConfigFile(resolve(root, 'tsconfig.base.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, root);
  const file = resolve(root, 'test/fixtures/library-calls.ts');
  const program = ts.createProgram([file], { ...options, types: [] });
  const complaints = program.getSemanticDiagnostics(program.getSourceFile(file));
  expect(complaints.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
});
