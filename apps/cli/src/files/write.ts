import { constants, writeFileSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { badInput, quote, text } from '@tromino/core';
import { withCleanUp } from '../interrupt';
import { explained } from '../system-error';
import { type Destination, destinationOf, type FileDestination } from './destination';
import { Draft } from './draft';
import { identityOf, refuseInput } from './inputs';
import { type Content, chunksOf, print } from './stdout';

export interface OutputFile {
  /** `-` is stdout. */
  readonly path: string;
  readonly content: Content;
}

/** Nothing is created or emptied. */
const DEVICE_FLAGS = constants.O_WRONLY | constants.O_APPEND;

/** Writes a draft of every file, then whatever goes to a pipe or device, and only then puts the drafts in place. */
export async function writeFiles(files: Iterable<OutputFile> | AsyncIterable<OutputFile>): Promise<void> {
  const drafts = new Map<string, Draft>();
  const identities = new Set<string>();
  const streams: (() => Promise<void>)[] = [];

  async function prepare({ path, content }: OutputFile): Promise<void> {
    const destination = destinationOf(path);
    if (destination.kind !== 'file') {
      streams.push(() => writing(path, () => writeStream(destination, content)));
      return;
    }
    const identity = destination.existing ? identityOf(path, destination.existing) : destination.path;
    refuseInput(path, identity);
    if (identities.has(identity)) throw writtenTwice(path);
    identities.add(identity);
    const draft = new Draft(destination);
    drafts.set(path, draft);
    await fill(await draft.create(), content);
  }

  const discardDrafts = (): void => {
    for (const draft of drafts.values()) draft.discard();
  };
  await withCleanUp(discardDrafts, async () => {
    for await (const file of files) await writing(file.path, () => prepare(file));
    for (const write of streams) await write();
    for (const [path, draft] of drafts) await writing(path, async () => draft.commit());
  });
}

async function writing(path: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    throw explained(error, text(`Cannot write ${quote(path)}`, `无法写入 ${quote(path)}`));
  }
}

async function writeStream(destination: Exclude<Destination, FileDestination>, content: Content): Promise<void> {
  if (destination.kind === 'device') await fill(await open(destination.path, DEVICE_FLAGS), content);
  else if (destination.descriptor === 1) await print(content);
  else for (const chunk of chunksOf(content)) writeFileSync(destination.descriptor, chunk);
}

async function fill(file: FileHandle, content: Content): Promise<void> {
  try {
    for (const chunk of chunksOf(content)) await file.writeFile(chunk);
  } finally {
    await file.close();
  }
}

const writtenTwice = (path: string): Error =>
  badInput(
    text(
      `Two outputs would go to one file, ${quote(path)}. Give each its own.`,
      `有两份输出要写入同一个文件 ${quote(path)}。请分别指定不同的文件。`,
    ),
  );
