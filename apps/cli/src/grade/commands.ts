import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { BOARD_PLACEHOLDERS, placeholdersIn, refuseUnknownPlaceholders } from '@tromino/classroom/grade';
import { badInput } from '@tromino/core';
import { parseArgsStringToArgv } from 'string-argv';
import { explained } from '../system-error';
import { MESSAGES } from './messages';

/** A command, split into words before anything is put in for its placeholders. */
export interface Template {
  readonly option: 'run' | 'build';
  readonly words: readonly string[];
}

export interface Commands {
  readonly build?: Template;
  readonly run: Template;
}

const FILE_PLACEHOLDERS = ['file', 'name', 'exe', 'dir'];
const SHELL_OPERATOR = /^(&&?|\|\|?|;|\d?>>?(&\d)?|<)$/;
const SHELL = /(^|\/)(ba|da|z|k)?sh$/;

export const mentions = (words: readonly string[] = [], ...names: string[]): boolean =>
  placeholdersIn(words.join(' ')).some((name) => names.includes(name));

export function commandsFrom(options: { run?: string; build?: string }, files: readonly string[]): Commands {
  if (options.run === undefined && options.build === undefined) throw badInput(MESSAGES.needsRun);
  const build = options.build === undefined ? undefined : split('build', options.build, FILE_PLACEHOLDERS);
  const run = split('run', options.run ?? '{exe}', [...FILE_PLACEHOLDERS, ...BOARD_PLACEHOLDERS]);
  if (mentions(run.words, 'exe') && !mentions(build?.words, 'exe'))
    throw badInput(build ? MESSAGES.exeUnwritten : MESSAGES.needsBuild);
  const takesFiles = mentions([...run.words, ...(build?.words ?? [])], 'file', 'name');
  if (takesFiles !== files.length > 0) throw badInput(takesFiles ? MESSAGES.needsFiles : MESSAGES.filesUnused);
  return { build, run };
}

function split(option: Template['option'], command: string, known: readonly string[]): Template {
  refuseUnknownPlaceholders(command, known);
  const words = parseArgsStringToArgv(command);
  if (!words[0]) throw badInput(MESSAGES.empty(option));
  const operator = words.find((word) => SHELL_OPERATOR.test(word));
  if (operator) throw badInput(MESSAGES.noShell(option, operator));
  const shell = words.findIndex((word) => SHELL.test(word));
  const script = shell < 0 ? 0 : 1 + words.findIndex((word, i) => i > shell && /^-[a-z]*c$/.test(word));
  if (script > 0 && mentions([words[script]], 'file', 'name')) throw badInput(MESSAGES.nameInScript);
  return { option, words };
}

/**
 * Commands run in a scratch folder, so paths from the teacher's folder are made absolute. What the build has made in
 * `home` comes first, and where a command writes is left alone, or a stale ./a.out would stand in for every student.
 */
export function anchored({ words }: Template, home: string): string[] {
  return words.map((word, index) => {
    const [, flag = '', path] = /^(-[IL])?(.*)$/s.exec(word) as RegExpExecArray;
    const isPath = /[\\/]/.test(path) || (index > 0 && /.\.[^.]/.test(path)) || flag !== '';
    const isOutput = /^-[od]$/.test(words[index - 1] ?? '') || (words[0] === 'cp' && index === words.length - 1);
    if (!isPath || isOutput || /^\.[\\/]?$/.test(word) || (!flag && existsSync(join(home, path)))) return word;
    return existsSync(path) ? flag + resolve(path) : word;
  });
}

/** Refuses a file that is not there, which is the teacher's slip and not a student's failure. */
export function refuseMissing(file: string): void {
  try {
    statSync(file);
  } catch (error) {
    throw explained(error, MESSAGES.cannotRead(file));
  }
}
