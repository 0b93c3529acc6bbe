import { Resvg, type ResvgRenderOptions } from '@resvg/resvg-js';
import { pastLimit, text } from '@tromino/core';
import { BASELINE_DROP, type Group, type Labels, type SceneNode } from '../scene/scene';

type Nodes = readonly SceneNode[];

/** Outlines are taken at this font size. */
const EM = 20;
/** Every digit of DejaVu Sans is this wide. */
const ADVANCE = (EM * 1303) / 2048;
const SHARE_BEFORE = { start: 0, middle: 0.5, end: 1 };

let glyphs: string[] | undefined;

function glyphsOf(options: ResvgRenderOptions): string[] {
  const digits = Array.from({ length: 10 }, (_, digit) => `<text font-size="${EM}">${digit}</text>`).join('');
  const outlined = new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1">${digits}</svg>`, options);
  return [...outlined.toString().matchAll(/ d="([^"]+)"/g)].map(([, d]) => d);
}

/** resvg opens the font again for every character, so numbers are drawn as copies of ten outlines instead. */
export function withOutlinedNumbers(root: Nodes, options: ResvgRenderOptions, mostDigits: number): Nodes {
  let room = mostDigits;
  const outline = ({ size, fill, anchor, items }: Labels): Group => {
    room -= items.reduce((sum, item) => sum + item.text.length, 0);
    if (room < 0) throw tooManyDigits(mostDigits);
    glyphs ??= glyphsOf(options);
    const inked = glyphs.map((d): Nodes => [{ kind: 'path', d, fill }]);
    const scale = size / EM;
    const children = items.flatMap(({ x, y, text: number }) =>
      Array.from(
        number,
        (digit, place): Group => ({
          kind: 'group',
          x: x / scale + (place - SHARE_BEFORE[anchor] * number.length) * ADVANCE,
          y: y / scale + BASELINE_DROP * EM,
          children: inked[Number(digit)],
        }),
      ),
    );
    return { kind: 'group', scale, children };
  };

  // Groups that shared their children still do.
  const done = new Map<Nodes, Nodes>();
  const visit = (nodes: Nodes): Nodes => {
    const changed =
      done.get(nodes) ??
      nodes.map((node) => {
        if (node.kind === 'group') return { ...node, children: visit(node.children) };
        return node.kind === 'labels' && node.items.length > 10 && node.items.every(isNumber) ? outline(node) : node;
      });
    done.set(nodes, changed);
    return changed;
  };
  return visit(root);
}

const isNumber = (label: { text: string }): boolean => /^\d+$/.test(label.text);

const tooManyDigits = (limit: number): Error =>
  pastLimit(
    text(
      `These labels are past the limit of ${limit} digits in a PNG. Set a window, or use svg.`,
      `编号太多，超出 PNG 中 ${limit} 个数字的上限。请指定 window，或改用 svg。`,
    ),
  );
