import {
  badInput,
  LIMITS,
  log2,
  type Parsed,
  type PICTURE_OPTIONS,
  pastLimit,
  plural,
  quote,
  Tiling,
  text,
} from '@tromino/core';
import type { Format } from '@tromino/render/formats';
import type { Trace } from '@tromino/render/text/trace';
import { save, tell } from './output';
import { withProgress } from './progress';

/** `%d`, or `%03d` for leading zeros. */
export const FRAME_NUMBER = /%(?:0?(\d))?d/g;

/** Writes a file for each step or level. Frame N is what `--step N` or `--level N` draws. */
export async function writeFrames(
  { board, layout, last }: Trace,
  by: 'step' | 'level',
  pattern: string,
  format: Format,
  options: Parsed<typeof PICTURE_OPTIONS>,
): Promise<void> {
  const [first, count] = by === 'step' ? [1, last] : [0, Math.min(log2(board.rows), (options.level ?? Infinity) + 1)];
  if (count > LIMITS.frames) {
    throw pastLimit(
      text(
        `${count} frames is past the limit of ${LIMITS.frames}. Use --by level, or stop early with --step ${LIMITS.frames}.`,
        `${count} 帧超出 ${LIMITS.frames} 帧的上限。请改用 --by level，或用 --step ${LIMITS.frames} 提前结束。`,
      ),
    );
  }
  const frames = Number(count);
  if (frames === 0)
    throw badInput(text('No piece is placed, so there is no frame to write.', '没有放置任何骨牌，因此没有可写的帧。'));

  const tiling = new Tiling(board, layout);
  const nameOf = (frame: number): string =>
    pattern.replace(FRAME_NUMBER, (_, digits = 0) => String(first + frame).padStart(Number(digits), '0'));
  await withProgress(text('Drawing', '正在绘制')[board.lang], async (onProgress) => {
    // The last frame is the fullest, so if any is past a limit, it is refused before a file is written.
    for (let frame = frames - 1; frame >= 0; frame--) {
      await save(await format.write(tiling, { ...options, [by]: first + frame }, { limits: LIMITS }), nameOf(frame));
      onProgress(1 - frame / frames);
    }
  });
  const [from, to] = [nameOf(0), nameOf(frames - 1)].map(quote);
  tell(
    text(`Wrote ${plural(frames, 'frame')}, ${from} to ${to}.`, `已写入 ${frames} 帧：${from} 至 ${to}。`)[board.lang],
  );
}
