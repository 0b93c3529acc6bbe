import {
  CHECK_MESSAGES,
  type CheckJson,
  type CheckOptions,
  type CheckReport,
  check,
  checkJson,
} from '@tromino/classroom';
import { checkScene } from '@tromino/classroom/report/check';
import {
  LIMITS,
  type OnProgress,
  PICTURE_OPTIONS,
  type PictureOptions,
  pastLimit,
  pick,
  TAB_LIMITS,
  TILE_OPTIONS,
  type TileOptions,
  TrominoError,
  text,
  tile,
} from '@tromino/core';
import { type CountOptions, type CountReport, countReport, type HolesOptions, holes } from '@tromino/core/count';
import { bitmapScale, holesScene, type Scene, sceneOf, svgOf } from '@tromino/render';
import { paint } from '@tromino/render/canvas';
import { attempt } from '../query';

/** Only workers have it. */
declare const FileReaderSync: new () => { readAsText(file: Blob): string };

const TOO_LONG = text(
  'This board is too long for a PNG. Download the SVG, or set a window.',
  '棋盘太长，无法生成 PNG。请下载 SVG，或设置窗口。',
);

const LEGEND = {
  sound: text('The board as it was read.', '识别出的棋盘。'),
  faulty: text('Cells at fault are red.', '有错的格子标为红色。'),
  unclear: text('Unclear cells are amber.', '无法确定的格子标为橙色。'),
  call: text('Dashes mark the first call that went wrong.', '虚线框是第一个出错的递归调用。'),
};

export interface Checked extends CheckJson {
  readonly picture?: string;
}

export interface HolesSeen {
  readonly summary: string;
  readonly total?: bigint;
  readonly picture?: string;
}

type Drawing = TileOptions & PictureOptions;

const urlOf = (scene: Scene): string => `data:image/svg+xml,${encodeURIComponent(svgOf(scene))}`;

const draw = (options: Drawing, onProgress: OnProgress): Scene =>
  sceneOf(tile({ ...pick(options, TILE_OPTIONS), onProgress }), pick(options, PICTURE_OPTIONS));

/** All the work that could hold up the page. */
export const TASKS = {
  count: (options: CountOptions, onProgress: OnProgress): CountReport =>
    countReport({ ...options, onProgress }, TAB_LIMITS),

  holes(options: HolesOptions, onProgress: OnProgress): HolesSeen {
    let report = attempt(() => holes({ ...options, counts: true, onProgress }, TAB_LIMITS));
    if (report instanceof TrominoError) {
      if (report.code !== 'past-limit') throw report;
      // Which holes work is known for boards far too large to count.
      report = holes({ ...options, onProgress }, TAB_LIMITS);
    }
    const { summary, total, grid } = report;
    return { summary, total, picture: grid && urlOf(holesScene(report, { lang: options.lang })) };
  },

  check({ output, ...options }: CheckOptions & { output: string | File }): Checked {
    const report = check(typeof output === 'string' ? output : textOf(output), options);
    return { ...checkJson(report), picture: report.grid && urlOf(checkScene(withLegend(report))) };
  },

  svg: (options: Drawing, onProgress: OnProgress): Blob =>
    new Blob([svgOf(draw(options, onProgress))], { type: 'image/svg+xml' }),

  png(options: Drawing, onProgress: OnProgress): Promise<Blob> {
    const { width, height, children } = draw(options, onProgress);
    if (Math.max(width, height) > TAB_LIMITS.bitmapSide) throw pastLimit(TOO_LONG);
    const scale = bitmapScale({ width, height });
    const canvas = new OffscreenCanvas(width * scale, height * scale);
    paint(canvas.getContext('2d') as OffscreenCanvasRenderingContext2D, [{ kind: 'group', scale, children }]);
    return canvas.convertToBlob();
  },
};

/** The page gives the report's words as text, so the picture's caption only explains its marks. */
function withLegend(report: CheckReport): CheckReport {
  const { verdict, lang, firstWrongCall: call } = report;
  const summary = (verdict === 'valid' ? LEGEND.sound : verdict === 'invalid' ? LEGEND.faulty : LEGEND.unclear)[lang];
  const firstWrongCall = call && { ...call, message: LEGEND.call[lang] };
  return { ...report, summary, firstWrongCall, faults: [], hints: [], method: undefined };
}

/** UTF-8, unless a byte-order mark says otherwise. */
function textOf(file: File): string {
  if (file.size > LIMITS.checkBytes) throw pastLimit(CHECK_MESSAGES.pastLimit(LIMITS.checkBytes / 2 ** 20));
  return new FileReaderSync().readAsText(file);
}

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
