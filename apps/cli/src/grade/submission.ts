import { cpSync, readdirSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { type Board, badInput, LIMITS } from '@tromino/core';
import { fill, type Plan, type Program, printable, type Run, type Values, valuesOf } from '@tromino/core/grade';
import { explained } from '../system-error';
import { anchored, type Commands, type Template } from './commands';
import { MESSAGES } from './messages';
import type { Job, Workshop } from './workshop';

/** How `env`, `timeout`, shells and version managers say that they found no such command. */
const NOT_FOUND = 127;

/** A file to grade. With no file, the commands alone are the program. */
export function submission(file: string | undefined, commands: Commands, plan: Plan, workshop: Workshop): Program {
  const home = workshop.newFolder();
  const path = resolve(file ?? '');
  // Neither can be taken for an option: the path is absolute, and a name that could be is made a path.
  const name = parse(path).name.replace(/^[-@+]/, './$&');
  const values = { file: path, name, dir: home, exe: join(home, 'program.exe') };
  const shownValues = { file: file ?? '', name, dir: '.', exe: './program' };

  async function start(template: Template, words: string[], more: Values, job: Omit<Job, 'words'>): Promise<Run> {
    const { option } = template;
    const shown = { ...shownValues, ...more };
    const command = template.words.map((word) => quoted(fill(word, shown))).join(' ');
    const filled = { ...values, ...more };
    const result = await workshop.run({ ...job, words: words.map((word) => fill(word, filled)) }).catch((error) => {
      const refusal = explained(
        error,
        MESSAGES.cannotStart(fill(template.words[0], shown)),
        MESSAGES.installIt(option),
      );
      // A file that is run directly, or what was built from it, is the student's to answer for.
      const isOwn = /\{(file|name|exe|dir)\}/.test(words[0]) && ['ENOENT', 'EACCES', 'ENOEXEC'].includes(error.code);
      if (!isOwn) throw refusal;
      return { stdout: '', stderr: `${fill(template.words[0], shown)}: ${error.code}`, status: 126 };
    });
    if (result.status === NOT_FOUND) refuseMissingTool(template, result.stderr);
    return { ...result, command };
  }

  // Each run has a copy of the built folder to itself. One that is left as it was found serves again.
  const idle: string[] = [];
  let built: { readonly words: string[]; readonly listing: string } | undefined;
  const newCopy = (): string => {
    const folder = workshop.newFolder();
    cpSync(home, folder, { recursive: true });
    return folder;
  };

  const { build, run } = commands;
  const seconds = Math.max(plan.seconds, LIMITS.seconds);
  return {
    file: file ?? (build ?? run).words.join(' '),
    build: build && (() => start(build, anchored(build, home), {}, { folder: home, stdin: '', seconds })),
    async run(board: Board) {
      built ??= { words: anchored(run, home), listing: listingOf(home) };
      const folder = idle.pop() ?? newCopy();
      const job = { folder, stdin: plan.stdinFor(board), seconds: plan.seconds };
      const result = await start(run, built.words, valuesOf(board), job);
      if (listingOf(folder) === built.listing) idle.push(folder);
      else workshop.remove(folder);
      return result;
    },
  };
}

/** No listing is a lone slash, so a folder that its program has removed matches none. */
function listingOf(folder: string): string {
  try {
    return readdirSync(folder).join('/');
  } catch {
    return '/';
  }
}

/** A wrapper that cannot find a program of the teacher's command names it. A student's own script names another. */
function refuseMissingTool({ option, words }: Template, stderr: string): void {
  const tools = words.flatMap((word) => word.split(/\s+/)).filter((word) => /^[\w./+-]+$/.test(word));
  const isAbout = (line: string): boolean =>
    !/\bline \d+:|^\/.*: \d+:/.test(line) &&
    line
      .split(/[\s:'"‘’`]+/)
      .slice(1)
      .some((word) => !/^\d+$/.test(word) && tools.includes(word));
  const complaint = stderr.slice(0, 1000).split('\n').find(isAbout);
  if (complaint) throw badInput(MESSAGES.notFound(option, printable(complaint)));
}

/** For showing a command that can be pasted into a shell. */
const quoted = (word: string): string =>
  /^[\p{L}\p{N}_./:=,+@%-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
