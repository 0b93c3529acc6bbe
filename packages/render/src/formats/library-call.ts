import { badInput, inLanguage, type Lang, type Tiling, text } from '@tromino/core';

/** Runs a call that a user's program made: it checks the tiling, and errors speak the caller's language. */
export function libraryCall<Result>(tiling: Tiling, options: { lang?: Lang } | undefined, work: () => Result): Result {
  if (tiling?.layout) return inLanguage(options?.lang ?? tiling.board.lang, work);
  throw badInput(text('The first argument must be what tile() gave.', '第一个参数必须是 tile() 的返回值。'));
}
