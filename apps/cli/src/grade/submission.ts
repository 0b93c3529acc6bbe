import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { fill, type Plan, type Program, type Run, type Values, valuesOf } from '@tromino/classroom/grade';
import { type Board, LIMITS, type TrominoError } from '@tromino/core';
import { explained } from '../system-error';
import { anchored, type Commands, mentions, type Template } from './commands';
import { MESSAGES } from './messages';
import { HAS_SHELL, runSeries } from './series';
import type { Job, Workshop } from './workshop';

const UNRUNNABLE = ['ENOENT', 'EACCES', 'ENOEXEC'];
/** What a shell gives for a file that it cannot run. */
const UNRUNNABLE_STATUS = 126;

/** A file to grade. With no file, the commands alone are the program. */
export class Submission implements Program {
  readonly file: string;
  /** Where it is built. */
  private readonly home: string;
  private readonly values: Values;
  private readonly idleFolders: string[] = [];
  private runWords?: readonly string[];
  private link?: string;

  constructor(
    file: string | undefined,
    private readonly commands: Commands,
    private readonly plan: Plan,
    private readonly workshop: Workshop,
  ) {
    this.file = file ?? (commands.build ?? commands.run).words.join(' ');
    this.home = workshop.newFolder();
    // Neither can be taken for an option: the path is absolute, and a name that could be is made a path.
    const name = parse(this.file).name.replace(/^[-@+]/, './$&');
    this.values = { file: resolve(this.file), name, dir: this.home, exe: join(this.home, 'program.exe') };
  }

  async build(): Promise<Run | undefined> {
    const { build } = this.commands;
    const job = { folder: this.home, stdin: '', seconds: Math.max(this.plan.seconds, LIMITS.seconds) };
    return build && this.start(build, { ...job, words: this.filled(anchored(build, this.home), {}) }, {});
  }

  async run(board: Board): Promise<Run> {
    const { plan } = this;
    const values = valuesOf(board);
    const job = { words: this.filled(this.words, values), stdin: plan.stdinFor(board), seconds: plan.seconds };
    const [run] = await this.inFolder((folder) => this.start(this.commands.run, { ...job, folder }, values));
    return run;
  }

  /** A series goes through a shell, so it is only for commands that can do without the file's name. */
  get runsInSeries(): boolean {
    const [first, ...rest] = this.commands.run.words;
    return HAS_SHELL && !mentions(first === '{file}' ? rest : [first, ...rest], 'file', 'name');
  }

  async runSeries(boards: readonly Board[]): Promise<Run[]> {
    const { plan, workshop } = this;
    if (!this.link) {
      this.link = join(workshop.newFolder(), 'program');
      symlinkSync(this.values.file, this.link);
    }
    const file = this.link;
    const steps = boards.map((board) => ({
      words: this.filled(this.words, { ...valuesOf(board), file }),
      stdin: plan.stdinFor(board),
    }));
    const [results, isTidy] = await this.inFolder((folder) =>
      runSeries(workshop, steps, { folder, seconds: plan.seconds }),
    );
    // Files that one run left behind may have helped the next.
    return isTidy
      ? results.map((result, i) => ({ ...result, command: this.shown(this.commands.run, valuesOf(boards[i])) }))
      : [];
  }

  private get words(): readonly string[] {
    this.runWords ??= anchored(this.commands.run, this.home);
    return this.runWords;
  }

  private filled(words: readonly string[], more: Values): string[] {
    const values = { ...this.values, ...more };
    return words.map((word) => fill(word, values));
  }

  /** The command as its user could paste it into a shell. */
  private shown({ words }: Pick<Template, 'words'>, more: Values): string {
    return this.filled(words, { ...more, file: this.file, dir: '.', exe: './program' })
      .map(quoted)
      .join(' ');
  }

  private async start(template: Template, job: Job, values: Values): Promise<Run> {
    const command = this.shown(template, values);
    try {
      return { ...(await this.workshop.run(job)), command };
    } catch (error) {
      const words = template.words.slice(0, 1);
      const attempt = MESSAGES.cannotStart(this.shown({ words }, values));
      const { code = '' } = error as NodeJS.ErrnoException;
      // A file that is run directly, or what was built from it, is the student's to answer for.
      if (!mentions(words, 'file', 'name', 'exe', 'dir') || !UNRUNNABLE.includes(code))
        throw explained(error, attempt, MESSAGES.installIt(template.option));
      const stderr = (explained(error, attempt) as TrominoError).text[this.plan.lang];
      return { command, stdout: '', stderr, status: UNRUNNABLE_STATUS };
    }
  }

  /** Lends a copy of the built folder. One that comes back with the files it had is tidy, and serves again. */
  private async inFolder<T>(work: (folder: string) => Promise<T>): Promise<[result: T, isTidy: boolean]> {
    const folder = this.idleFolders.pop() ?? this.newCopy();
    const before = listingOf(folder);
    const result = await work(folder);
    const isTidy = listingOf(folder) === before;
    if (isTidy) this.idleFolders.push(folder);
    else this.workshop.remove(folder);
    return [result, isTidy];
  }

  private newCopy(): string {
    const folder = this.workshop.newFolder();
    if (listingOf(this.home)) cpSync(this.home, folder, { recursive: true });
    return folder;
  }
}

/** Undefined for a folder that its program has removed. */
function listingOf(folder: string): string | undefined {
  try {
    return readdirSync(folder).join('/');
  } catch {
    return undefined;
  }
}

const quoted = (word: string): string =>
  /^[\p{L}\p{N}_./:=,+@%-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
