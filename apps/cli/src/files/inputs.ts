import { type BigIntStats, fstatSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { badInput, quote, text } from '@tromino/core';

/** The same for every name of one file, links included. Some network drives number no files, and leave only the name. */
export const identityOf = (path: string, { dev, ino }: BigIntStats): string => (ino ? `${dev}:${ino}` : resolve(path));

const inputs = new Set<string>();

/** Notes that this command reads a file, or stdin for `-`, so that no output replaces it. */
export function protectInput(path: string): void {
  const stats = path === '-' ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true });
  if (stats.isFile()) inputs.add(identityOf(path, stats));
}

export function refuseInput(path: string, identity: string): void {
  if (!inputs.has(identity)) return;
  throw badInput(
    text(
      `Cannot write ${quote(path)}: this command reads that file, and it would be lost. Choose another name.`,
      `无法写入 ${quote(path)}：它是本命令的输入文件，写入会使其丢失。请换一个文件名。`,
    ),
  );
}
