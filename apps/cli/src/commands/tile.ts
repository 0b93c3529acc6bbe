import {
  badInput,
  boardFrom,
  describe,
  flag,
  LIMITS,
  type Parsed,
  PICTURE_OPTIONS,
  pastLimit,
  pick,
  TILE_OPTIONS,
  type Tiling,
  TrominoError,
  text,
  tile,
  VIEW_OPTIONS,
  withDefaultHole,
} from '@tromino/core';
import { outlineWidth, reasonScene, viewOf } from '@tromino/render';
import { FORMAT_OPTIONS, FORMATS, refuseMisfits } from '@tromino/render/formats';
import { withBoard } from '../board-input';
import { defineCommand, EXIT } from '../command';
import { chosenFormat, FORMAT_HELP, OUTPUT_OPTIONS, refuseGarbling } from '../format-choice';
import { isTerminal, save } from '../output';
import { withProgress } from '../progress';

const OPTIONS = { ...TILE_OPTIONS, ...FORMAT_OPTIONS, ...OUTPUT_OPTIONS, explain: flag };
type Picture = Parsed<typeof FORMAT_OPTIONS>;

const readScript = async (): Promise<string> =>
  (await import('node:fs/promises')).readFile(new URL('./web/tromino.js', import.meta.url), 'utf8');

export default defineCommand({
  usage: '[tile] SIZE | --map FILE [options]',
  summary: text('Print a tiling, or write it to a file', '打印一种覆盖方案，或写入文件'),
  mostOperands: 1,
  options: OPTIONS,
  help: {
    format: FORMAT_HELP,
    mode: describe(
      'MODE',
      'For html: view, steps, play or explore (view)',
      '用于 html：view、steps、play 或 explore（默认 view）',
    ),
    explain: describe(
      undefined,
      'If it cannot be tiled, draw why (picture formats)',
      '无法覆盖时，画出原因（仅限图片格式）',
    ),
  },
  examples: [
    'tromino 8 --hole 2,5',
    'tromino 16 --hole 3,12 --order queue --color level -o board.svg',
    'tromino 8 --hole 3,6 --base 1 --format grid',
    'tromino 8 --hole 2,5 --level 1 --guides -o proof.tex',
    'tromino 16 --mode steps -o demo.html',
    'tromino 2^64 --hole 5,7 -o big.svg',
    'tromino 1000000x1000003 --hole 5,7 --window 0,0,20,40',
    'tromino --map room.txt --explain -o room.svg',
  ],
  async run({ options, operands, lang }) {
    const toTerminal = (options.output ?? '-') === '-' && isTerminal();
    const asked = chosenFormat(options);
    const name = asked ?? (toTerminal ? 'unicode' : 'ascii');
    const format = FORMATS[name];
    refuseMisfits(name, options);
    refuseGarbling(name, options.output);
    if (options.explain && !format.writeScene) {
      throw badInput(text('--explain draws a picture: add -o why.svg.', '--explain 用于生成图片：请加上 -o why.svg。'));
    }
    const board = await withBoard(pick(options, TILE_OPTIONS), operands[0]);
    let picture: Picture = pick(options, FORMAT_OPTIONS);
    if (name === 'unicode' && process.env.NO_COLOR) picture = { color: 'mono', ...picture };

    let tiling: Tiling;
    try {
      tiling = await withProgress(text('Searching', '正在搜索')[lang], (onProgress) => tile({ ...board, onProgress }));
    } catch (error) {
      if (options.explain && format.writeScene && error instanceof TrominoError && error.reason) {
        const scene = reasonScene(
          withDefaultHole(boardFrom(board)),
          error.text,
          error.reason,
          pick(picture, PICTURE_OPTIONS),
        );
        await save(await format.writeScene(scene, picture, { limits: LIMITS }), options.output);
      }
      throw error;
    }

    if (toTerminal && !asked) picture = fitTerminal(tiling, picture);
    await withProgress(text('Writing', '正在写入')[lang], async (onProgress) => {
      const context = { limits: LIMITS, onProgress: toTerminal ? undefined : onProgress, readScript };
      await save(await format.write(tiling, picture, context), options.output);
    });
    return EXIT.done;
  },
});

/** Drops the numbers if that makes the board fit; a board that would still wrap gets a hint instead. */
function fitTerminal(tiling: Tiling, picture: Picture): Picture {
  const room = process.stdout.columns || 80;
  const widthOf = (options: Picture): bigint => outlineWidth(tiling, pick(options, VIEW_OPTIONS));
  const fitting = [picture, { labels: false, ...picture }].find((options) => widthOf(options) <= room);
  if (fitting) return fitting;
  const { window } = viewOf(tiling, picture);
  const side = Math.max(1, Math.min(16, Math.floor((room - 1) / 4)));
  const part = [window.row + BigInt(tiling.board.base), window.col + BigInt(tiling.board.base), side, side].join();
  throw pastLimit(
    text(
      `The board is too wide for this terminal's ${room} columns. Show a part with --window ${part}, draw it with -o board.svg, or print it anyway with --format unicode.`,
      `棋盘太宽，当前终端只有 ${room} 列。可用 --window ${part} 显示一部分，用 -o board.svg 生成图片，或用 --format unicode 强制打印。`,
    ),
  );
}
