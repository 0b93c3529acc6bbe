import {
  LIMITS,
  type Limits,
  type OnProgress,
  PICTURE_OPTIONS,
  type PictureOptions,
  pastLimit,
  pick,
  TILE_OPTIONS,
  type TileOptions,
  TrominoError,
  tile,
} from '@tromino/core';
import { CHECK_MESSAGES, type CheckJson, type CheckOptions, check, checkJson } from '@tromino/core/check';
import { type CountOptions, type CountReport, countReport, type HolesOptions, holes } from '@tromino/core/count';
import { type Scene, sceneOf, svgOf } from '@tromino/render';
import { paint } from '@tromino/render/canvas';
import { checkScene } from '@tromino/render/check';
import { holesScene } from '@tromino/render/holes';
import { attempt } from '../query';

/** Only workers have it. */
declare const FileReaderSync: new () => { readAsText(file: Blob): string };

/** A tab that takes much more memory is closed by the browser, above all on a phone. */
const IN_A_TAB: Limits = { ...LIMITS, countBytes: 2 ** 29 };

/** The largest canvas that every browser allows has this side. */
const CANVAS_SIDE = 4096;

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
    countReport({ ...options, onProgress }, IN_A_TAB),

  holes(options: HolesOptions, onProgress: OnProgress): HolesSeen {
    let report = attempt(() => holes({ ...options, counts: true, onProgress }, IN_A_TAB));
    if (report instanceof TrominoError) {
      if (report.code !== 'past-limit') throw report;
      // Which holes work is known for boards far too large to count.
      report = holes({ ...options, onProgress }, IN_A_TAB);
    }
    const { summary, total, grid } = report;
    return { summary, total, picture: grid && urlOf(holesScene(report, { lang: options.lang })) };
  },

  check({ output, ...options }: CheckOptions & { output: string | File }): Checked {
    const report = check(typeof output === 'string' ? output : textOf(output), options);
    const { grid, firstWrongCall: call } = report;
    // The page gives the words as text, so the picture goes without them.
    const wordless = { ...report, summary: '', faults: [], hints: [], method: undefined };
    const picture = grid && urlOf(checkScene({ ...wordless, firstWrongCall: call && { ...call, message: '' } }));
    return { ...checkJson(report), picture };
  },

  svg: (options: Drawing, onProgress: OnProgress): Blob =>
    new Blob([svgOf(draw(options, onProgress))], { type: 'image/svg+xml' }),

  png(options: Drawing, onProgress: OnProgress): Promise<Blob> {
    const { width, height, children } = draw(options, onProgress);
    const scale = Math.min(2, CANVAS_SIDE / Math.max(width, height));
    const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
    paint(canvas.getContext('2d') as OffscreenCanvasRenderingContext2D, [{ kind: 'group', scale, children }]);
    return canvas.convertToBlob();
  },
};

/** UTF-8, unless a byte-order mark says otherwise. */
function textOf(file: File): string {
  if (file.size > LIMITS.checkBytes) throw pastLimit(CHECK_MESSAGES.pastLimit(LIMITS.checkBytes / 2 ** 20));
  return new FileReaderSync().readAsText(file);
}

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type ResultOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
