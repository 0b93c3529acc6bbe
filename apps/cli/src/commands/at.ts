import { AT_OPTIONS, flag, formatCell, type Piece, questionOf, type Text, text, tile, toJson } from '@tromino/core';
import { defineCommand, EXIT } from '../command';
import { print } from '../output';
import { FROM_HELP, FROM_OPTIONS, tilingOrOptions } from '../placed-input';
import { withProgress } from '../progress';

const ELBOWS = {
  tl: text('top left', '左上'),
  tr: text('top right', '右上'),
  bl: text('bottom left', '左下'),
  br: text('bottom right', '右下'),
};

function report({ number, cells, orientation, level }: Piece): Text {
  if (!orientation) return text('piece        0 (a hole)\n', '骨牌  0（缺口）\n');
  const where = cells.map((cell) => formatCell(cell, 0)).join('  ');
  const elbow = ELBOWS[orientation];
  return text(
    `piece        ${number}\ncells        ${where}\norientation  ${orientation} (elbow at the ${elbow.en})\nlevel        ${level}\n`,
    `骨牌  ${number}\n格子  ${where}\n朝向  ${orientation}（拐角在${elbow.zh}）\n深度  ${level}\n`,
  );
}

export default defineCommand({
  usage: 'at SIZE --cell R,C | --piece N [options]',
  summary: text('Find the piece on a cell, or a piece by its number', '查询某一格上的骨牌，或按编号查找骨牌'),
  mostOperands: 1,
  options: { ...AT_OPTIONS, ...FROM_OPTIONS, json: flag },
  help: { from: FROM_HELP },
  examples: ['tromino at 8 --hole 2,5 --cell 4,4', 'tromino at "2^100" --order queue --piece 1000000 --json'],
  async run({ options: { json, cell, piece: number, ...options }, operands, lang }) {
    const ask = questionOf({ cell, piece: number });
    const given = await tilingOrOptions(options, operands[0]);
    const piece = await withProgress(text('Searching', '正在搜索')[lang], (onProgress) =>
      ask('tiling' in given ? given.tiling : tile({ ...given, onProgress })),
    );
    await print(json ? `${toJson(piece)}\n` : report(piece)[lang]);
    return EXIT.done;
  },
});
