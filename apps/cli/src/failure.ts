import { inspect } from 'node:util';
import { type Text, text } from '@tromino/core';
import { engines } from '../../../package.json';
import { langIn } from './language';
import { tell } from './output';

const OLD_NODE = text(
  `This is Node ${process.versions.node}, and tromino needs Node ${engines.node}. Please update Node.`,
  `当前的 Node 版本是 ${process.versions.node}，而 tromino 需要 ${engines.node}。请升级 Node。`,
);

const ownFault = (cause: string): Text =>
  text(
    `Internal failure. This is no verdict on your input. Please report it, with these lines:\n${cause}`,
    `内部故障，这不是对输入的判定。请附上以下内容反馈问题：\n${cause}`,
  );

/** Says why the program is ending, after an error that nothing expected. */
export function explainFailure(error: unknown): void {
  // This came with Node 20.19 and 22.12, so it tells the versions that are too old.
  const isSupported = 'require_module' in process.features && process.features.require_module;
  const message = isSupported ? ownFault(inspect(error)) : OLD_NODE;
  tell(message[langIn(process.argv.slice(2))]);
}
