import {
  formatLength,
  formatSize,
  type Lang,
  LIMITS,
  type Limits,
  max,
  min,
  pastLimit,
  sentences,
  type Text,
  text,
} from '@tromino/core';
import type { HolesReport, Table } from '@tromino/core/count';
import { lineOutline } from '../scene/outline';
import type { Label, Scene, SceneNode } from '../scene/scene';
import { THEME } from '../scene/theme';
import { cellOutlines, drawGrid } from './cells';
import { cellPixelsFor, frame } from './frame';
import { LEGIBLE_PIXELS, labelSize } from './labels';

export interface HeatMapOptions {
  readonly lang?: Lang;
  /** In pixels. */
  readonly width?: number;
}

/** From the fewest tilings to the most. Lightness alone carries the order, so it reads in grey too. */
const SHADES = ['#eaf3fb', '#d3e6f6', '#b9d7f0', '#9bc4e7', '#77aadd', '#3878b8', '#2b64a3', '#1f508b', '#153c70'];
const FIRST_DARK = 5;
const GOOD = '#9fdcc6';
const BAD = '#fbe0e4';

/** The board with its bad holes crossed out, and the others shaded by their counts where the report has them. */
export function holesScene(report: HolesReport, options: HeatMapOptions = {}, limits: Limits = LIMITS): Scene {
  const { lang = 'en', width } = options;
  const grid = listed(report);
  const [rows, cols, size] = [grid.length, grid[0].length, formatSize(report)];
  if (rows * cols > limits.detailCells) {
    const most = formatLength(limits.detailCells);
    throw pastLimit(
      text(
        `${size} is too large to draw hole by hole: the limit is ${most} cells. Ask for text or JSON.`,
        `${size} 太大，无法逐格绘制：上限为 ${most} 格。请改用文本或 JSON。`,
      ),
    );
  }
  const window = { row: 0n, col: 0n, rows: report.rows, cols: report.cols };
  const cellPixels = cellPixelsFor(window, width);
  const paint = (fill: string, value: boolean | null): SceneNode => ({
    kind: 'path',
    fill,
    outlines: cellOutlines(rows, cols, (row, col) => grid[row][col] === value),
  });
  const crosses = grid.flatMap((line, row) =>
    line.flatMap((works, col) =>
      works === false
        ? [lineOutline(col + 0.3, row + 0.3, 0.4, 0.4), lineOutline(col + 0.7, row + 0.3, -0.4, 0.4)]
        : [],
    ),
  );
  const heat = report.counts && report.total ? heatOf(report.counts, report.total, cellPixels) : undefined;
  const legend = heat?.legend ?? text('Green cells can be the hole.', '绿色的格子可以作缺口。');
  const axis = (count: number) => ({ first: BigInt(report.base), unit: 1n, count });
  return frame({
    title: text(`Single holes of the ${size} board`, `${size} 棋盘的单个缺口`)[lang],
    description: report.summary,
    caption: [report.summary, ...(report.good > 0n ? [legend[lang]] : [])],
    rows: axis(rows),
    cols: axis(cols),
    axes: true,
    cellPixels,
    width,
    theme: THEME,
    content: [
      ...(heat?.nodes ?? [paint(GOOD, true)]),
      paint(BAD, false),
      paint(THEME.wall, null),
      { ...drawGrid(window, cellPixels, THEME), stroke: THEME.paper },
      { kind: 'path', outlines: crosses, stroke: THEME.accent, strokeWidth: Math.max(0.06, 1 / cellPixels) },
    ],
  });
}

function heatOf(counts: Table<bigint>, total: bigint, cellPixels: number): { nodes: SceneNode[]; legend: Text } {
  const positive = counts.flat().filter((count): count is bigint => Boolean(count));
  const [least, most] = [positive.reduce(min), positive.reduce(max)];
  const steps = BigInt(SHADES.length);
  const shades = counts.map((line) =>
    line.map((count) =>
      count ? Math.min(SHADES.length - 1, Number(((count - least) * steps) / (most - least || 1n))) : -1,
    ),
  );
  const items = counts.flatMap((line, row) =>
    line.flatMap((count, col) =>
      count ? [{ x: col + 0.5, y: row + 0.5, text: brief(count), shade: shades[row][col] }] : [],
    ),
  );
  const size = Math.min(
    0.32,
    labelSize(items.reduce((longest, item) => Math.max(longest, Math.min(6, item.text.length)), 0)),
  );
  const labels = (fill: string, some: Label[]): SceneNode => ({
    kind: 'labels',
    size,
    fill,
    anchor: 'middle',
    items: some,
  });
  const nodes = SHADES.map(
    (fill, shade): SceneNode => ({
      kind: 'path',
      fill,
      outlines: cellOutlines(counts.length, counts[0].length, (row, col) => shades[row][col] === shade),
    }),
  );
  if (size * cellPixels >= LEGIBLE_PIXELS) {
    nodes.push(
      labels(
        THEME.ink,
        items.filter(({ shade }) => shade < FIRST_DARK),
      ),
      labels(
        THEME.paper,
        items.filter(({ shade }) => shade >= FIRST_DARK),
      ),
    );
  }
  const [from, to] = [least, most].map(brief);
  const range = text(
    `A darker hole has more tilings, from ${from} to ${to}.`,
    `颜色越深，铺法越多：从 ${from} 到 ${to} 种。`,
  );
  return {
    nodes,
    legend: sentences(least < most && range, totalOf(total < 10n ** 24n ? String(total) : brief(total))),
  };
}

/** Exact up to six digits, and then like `3.0e29`. */
function brief(count: bigint): string {
  const digits = String(count);
  if (digits.length <= 6) return digits;
  const [mantissa, carried] = Number(`${digits[0]}.${digits.slice(1, 9)}`)
    .toExponential(1)
    .split('e');
  return `${mantissa}e${digits.length - 1 + Number(carried)}`;
}

export const totalOf = (total: string): Text => text(`Tilings in all: ${total}.`, `共 ${total} 种铺法。`);

/** The grid, for formats that cannot do without it. */
export function listed({ grid, ...size }: HolesReport): NonNullable<HolesReport['grid']> {
  if (grid) return grid;
  throw pastLimit(
    text(
      `A ${formatSize(size)} board is too large to show hole by hole. Ask for text or JSON, which give the rule.`,
      `${formatSize(size)} 棋盘太大，无法逐格显示。请改用文本或 JSON，它们会给出规律。`,
    ),
  );
}
