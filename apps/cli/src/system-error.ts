import { getSystemErrorMap } from 'node:util';
import { badInput, type Text, text } from '@tromino/core';

const CHINESE: Readonly<Record<string, string>> = {
  ENOENT: '文件或目录不存在',
  EACCES: '没有权限',
  EISDIR: '这是一个目录',
  ENOTDIR: '路径中有一段不是目录',
  ENOSPC: '磁盘空间不足',
  EADDRINUSE: '地址已被占用',
  EADDRNOTAVAIL: '本机没有这个地址',
};

/** Turns the system's refusal into one line for the user; any other error is passed on as it is. */
export function explained(error: unknown, attempt: Text, advice: Text = text('', '')): unknown {
  const { errno, code } = error as NodeJS.ErrnoException;
  if (errno === undefined || code === undefined) return error;
  const cause = getSystemErrorMap().get(errno)?.[1] ?? code;
  return badInput(
    text(`${attempt.en}: ${cause}. ${advice.en}`.trim(), `${attempt.zh}：${CHINESE[code] ?? cause}。${advice.zh}`),
  );
}
