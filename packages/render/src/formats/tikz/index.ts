import { LIMITS, type PictureOptions, pastLimit, text } from '@tromino/core';
import { type Outline, trace } from '../../scene/outline';
import {
  BASELINE_DROP,
  type Group,
  hasChinese,
  type Labels,
  type Paint,
  type Path,
  round,
  type Scene,
  type SceneNode,
} from '../../scene/scene';
import { documentOf, escapeLatex, oneLine } from './latex';

type Nodes = readonly SceneNode[];

const POINTS_A_PIXEL = 0.75;
/** The text block of a default article, in points. */
const PAGE = { width: 340, height: 500 };
/** TeX holds no larger number or length. */
const LARGEST = 16000;
/** TeX's memory goes by the corners of paths, and a piece has six. */
const MOST_CORNERS = 6 * LIMITS.tikzPieces;
const CORNERS_A_LABEL = 16;
/** TikZ takes quadratic time over one path, so long ones are cut. */
const OUTLINES_A_PATH = 12;
const ANCHORS = { start: 'base west', middle: 'base', end: 'base east' };

/** Unless its width is fixed, the picture shrinks to fit a page. */
export function tikzOf(scene: Scene, { standalone }: Pick<PictureOptions, 'standalone'>): string {
  const fitting = Math.min(PAGE.width / scene.width, PAGE.height / scene.height);
  const unit = scene.isWidthFixed ? POINTS_A_PIXEL : Math.min(POINTS_A_PIXEL, fitting);
  if (Math.max(scene.width, scene.height) > LARGEST) throw tooLarge();
  const writer = new TikzWriter();
  const body = writer.write(scene.children, unit);
  const isChinese = hasChinese(scene.children);
  const needs = isChinese ? '\\usepackage{tikz} and, for the caption, \\usepackage{ctex}' : '\\usepackage{tikz}';
  const picture = [
    `% ${oneLine(scene.title)}\n`,
    standalone ? '' : `% Needs ${needs}.\n`,
    `\\begin{tikzpicture}[${units(unit)}, inner sep=0pt, outer sep=0pt, font=\\sffamily\\fontsize{10}{12}\\selectfont]\n`,
    isChinese && !standalone ? '\\providecommand\\trominozh[1]{#1}\n' : '',
    ...[...writer.colors].map((hex) => `\\definecolor{tromino${hex}}{HTML}{${hex}}\n`),
    `\\useasboundingbox (0,0) rectangle ${point(scene.width, scene.height)};\n`,
    body,
    '\\end{tikzpicture}\n',
  ].join('');
  return standalone ? documentOf(picture, isChinese) : picture;
}

const points = (length: number): string => `${Number(length.toFixed(5))}pt`;
const units = (unit: number): string => `x=${points(unit)}, y=${points(-unit)}`;
const point = (x: number, y: number): string => `(${round(x)},${round(y)})`;
const scope = (options: string, body: string): string =>
  `\\begin{scope}${options && `[${options}]`}\n${body}\\end{scope}\n`;

/** TikZ rounds corners itself, which keeps the figure short and easy to edit. */
function cornersOf(outline: Outline): string {
  const parts: string[] = [];
  const add = (x: number, y: number): void => void parts.push(point(x, y));
  trace(
    { ...outline, shape: { ...outline.shape, radius: 0 } },
    { moveTo: add, lineTo: add, quadraticCurveTo: add, closePath: () => parts.push('cycle') },
  );
  return parts.join('--');
}

/** `unit` is always the length, in points, of 1 in the coordinates at hand. */
class TikzWriter {
  readonly colors = new Set<string>();
  private corners = 0;

  write(nodes: Nodes, unit: number): string {
    let tex = '';
    for (const node of nodes) {
      if (node.kind === 'group') tex += this.group(node, unit);
      else if (node.kind === 'labels') tex += this.labels(node, unit);
      else if (node.kind === 'path') tex += this.path(node, unit);
      else {
        this.count(CORNERS_A_LABEL);
        tex += `\\path[${this.paint(node, unit)}] ${point(node.x, node.y)} circle[radius=${round(node.radius)}];\n`;
      }
    }
    return tex;
  }

  private group({ x = 0, y = 0, scale = 1, clip, children }: Group, outer: number): string {
    const unit = outer * scale;
    if (clip && Math.max(clip.width, clip.height) > LARGEST) throw tooLarge();
    const body =
      (clip ? `\\clip (0,0) rectangle ${point(clip.width, clip.height)};\n` : '') + this.write(children, unit);
    const shift = x || y ? [`shift={${point(x, y)}}`] : [];
    const options = scale === 1 ? shift : [...shift, units(unit)];
    return options.length > 0 || clip ? scope(options.join(', '), body) : body;
  }

  private path(path: Path, unit: number): string {
    const paint = this.paint(path, unit);
    let tex = '';
    for (const [index, outline] of path.outlines.entries()) {
      const { corners, radius = 0 } = outline.shape;
      this.count(corners.length * (radius > 0 ? 4 : 1));
      const startsPath = index % OUTLINES_A_PATH === 0 || radius !== (path.outlines[index - 1].shape.radius ?? 0);
      if (startsPath) {
        const rounding = radius > 0 ? `, rounded corners=${points(radius * unit)}` : '';
        tex += `${tex && ';\n'}\\path[${paint}${rounding}]`;
      }
      tex += `\n  ${cornersOf(outline)}`;
    }
    return tex && `${tex};\n`;
  }

  private labels({ size, fill, anchor, items }: Labels, unit: number): string {
    if (items.length === 0) return '';
    this.count(items.length * CORNERS_A_LABEL);
    const style = `anchor=${ANCHORS[anchor]}, text=${this.color(fill)}, transform shape, scale=${round((size * unit) / 10)}`;
    const nodes = items.map(({ x, y, text, fill: own }) => {
      const color = own ? `[text=${this.color(own)}]` : '';
      return `\\node${color} at ${point(x, y + size * BASELINE_DROP)} {${escapeLatex(text)}};\n`;
    });
    return scope(`every node/.style={${style}}`, nodes.join(''));
  }

  private paint({ fill, stroke, strokeWidth = 1, dash, opacity }: Paint, unit: number): string {
    return [
      fill && `fill=${this.color(fill)}`,
      stroke && `draw=${this.color(stroke)}, line width=${points(strokeWidth * unit)}`,
      dash && `dash pattern=on ${points(dash * unit)} off ${points(dash * unit)}`,
      opacity !== undefined && `opacity=${opacity}`,
    ]
      .filter(Boolean)
      .join(', ');
  }

  private color(color: string): string {
    const hex = color.slice(1).toUpperCase();
    this.colors.add(hex);
    return `tromino${hex}`;
  }

  private count(corners: number): void {
    this.corners += corners;
    if (this.corners > MOST_CORNERS) throw tooLarge();
  }
}

const tooLarge = (): Error =>
  pastLimit(
    text(
      `This picture is past what TeX can hold: the limit is about ${LIMITS.tikzPieces} pieces, fewer with labels, and ${LARGEST} pixels a side. Set \`window\` to draw a part, or use PNG or SVG.`,
      `这张图超出了 TeX 的容量：上限约为 ${LIMITS.tikzPieces} 块骨牌（带编号时更少），单边 ${LARGEST} 像素。请用 \`window\` 指定其中一部分，或改用 PNG 或 SVG。`,
    ),
  );
