import { badInput, choice, describe, flag, type Lang, LIMITS, PICTURE_OPTIONS, text, toJson } from '@tromino/core';
import { HOLES_OPTIONS, type HolesReport, holes } from '@tromino/core/count';
import { FORMAT_NAMES, FORMATS, type FormatName } from '@tromino/render/formats';
import { holesScene, holesText, holesValues } from '@tromino/render/holes';
import { withBoard } from '../board-input';
import { defineCommand, EXIT } from '../command';
import { chosenFormat, OUTPUT_OPTIONS } from '../format-choice';
import { save } from '../output';
import { withProgress } from '../progress';

const { width, standalone } = PICTURE_OPTIONS;
const NAMES = FORMAT_NAMES.filter((name) => name !== 'html');

export default defineCommand({
  usage: 'holes SIZE | --map FILE [options]',
  summary: text('Show which single holes leave a board that can be tiled', '显示哪些位置作缺口时棋盘可以覆盖'),
  mostOperands: 1,
  options: { ...HOLES_OPTIONS, ...OUTPUT_OPTIONS, width, standalone, json: flag },
  help: {
    format: describe('FORMAT', NAMES.join(', '), NAMES.join('、')),
    hole: describe('R,C', 'A cell that is missing already; may be repeated', '已经挖去的格子；可重复'),
  },
  examples: ['tromino holes 5x8', 'tromino holes 8 --counts', 'tromino holes 13 --counts -o heat.svg'],
  async run({ options: { json, format, output, width, standalone, ...options }, operands, lang }) {
    const name = chosenFormat({ format: format ?? (json ? 'json' : undefined), output }) ?? 'ascii';
    if (json && name !== 'json') {
      throw badInput(text('Give --json or --format, not both.', '--json 和 --format 只能指定一个。'));
    }
    choice(NAMES).read(name, 'format');
    const { writeScene } = FORMATS[name];
    const given = await withBoard(options, operands[0]);
    const report = await withProgress(text('Trying holes', '正在检查各个缺口')[lang], (onProgress) =>
      holes({ ...given, onProgress }),
    );
    const content = writeScene
      ? await writeScene(holesScene(report, { lang, width }), { standalone }, { limits: LIMITS })
      : textOf(report, name, lang);
    await save(content, output);
    return EXIT.done;
  },
});

function textOf(report: HolesReport, format: FormatName, lang: Lang): string {
  if (format === 'json') return `${toJson(report)}\n`;
  if (format === 'csv' || format === 'grid') return holesValues(report, format === 'csv' ? ',' : '\t');
  return holesText(report, lang);
}
