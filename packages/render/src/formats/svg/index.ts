import { outlinesOf } from '../../scene/path-strings';
import {
  BASELINE_DROP,
  type Circle,
  FONT,
  type Group,
  type Labels,
  type Paint,
  round,
  type Scene,
  type SceneNode,
} from '../../scene/scene';
import { escapeMarkup } from '../escape';
import { pathData, type Spellings } from './path-data';
import { Timeline } from './timeline';

type Nodes = readonly SceneNode[];

/** Adds markup to the picture's `<defs>` the first time that it sees `key`, and gives the markup's id. */
export type Define = (key: unknown, markup: (id: string) => string) => string;
export type LabelWriter = (labels: Labels, define: Define) => string;

/** Stands for the id prefix until the whole picture is known. Escaped text cannot contain it. */
const PREFIX = '\0';
/** Some renderers space tiny fonts badly, so text is set at this size and scaled. */
export const FONT_SIZE = 20;

export function svgOf(scene: Scene, writeLabels: LabelWriter = textElements): string {
  const writer = new SvgWriter(scene, writeLabels);
  const content = writer.content(scene.children);
  const width = round(scene.width);
  const height = round(scene.height);
  const namespaces = `xmlns="http://www.w3.org/2000/svg"${writer.definitions && ' xmlns:xlink="http://www.w3.org/1999/xlink"'}`;
  return (
    `<svg ${namespaces} width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="${FONT}">` +
    `<title>${escapeMarkup(scene.title)}</title><desc>${escapeMarkup(scene.description)}</desc>${content}</svg>\n`
  );
}

/** Inkscape 1.2 knows only `xlink:href`, which browsers read too. */
export const useElement = (id: string, x = 0, y = 0): string =>
  `<use xlink:href="#${id}"${attribute('x', x || undefined)}${attribute('y', y || undefined)}/>`;

class SvgWriter {
  definitions = '';
  private readonly ids = new Map<unknown, string>();
  private readonly spellings: Spellings = new Map();
  private readonly shared: Set<Nodes>;
  private readonly timeline?: Timeline;

  constructor(
    { children, loopSeconds }: Scene,
    private readonly writeLabels: LabelWriter,
  ) {
    this.shared = sharedChildren(children);
    this.timeline = loopSeconds ? new Timeline(loopSeconds) : undefined;
  }

  content(nodes: Nodes): string {
    const body = this.nodes(nodes);
    const style = this.timeline?.style ?? '';
    if (!this.definitions) return style + body;
    // Ids come from the content, so two pictures on a page share one only if they are the same picture.
    const content = `${style}<defs>${this.definitions}</defs>${body}`;
    return content.replaceAll(PREFIX, `t${hash(content)}-`);
  }

  private readonly define: Define = (key, markup) => {
    let id = this.ids.get(key);
    if (!id) {
      id = PREFIX + this.ids.size.toString(36);
      this.ids.set(key, id);
      // Writing it may add definitions of its own.
      const written = markup(id);
      this.definitions += written;
    }
    return id;
  };

  private nodes(nodes: Nodes): string {
    let svg = '';
    for (const node of nodes) {
      if (node.kind === 'group') svg += this.group(node);
      else if (node.kind === 'circle') svg += circleElement(node);
      else if (node.kind === 'labels') svg += node.items.length > 0 ? this.writeLabels(node, this.define) : '';
      else {
        const data = pathData(outlinesOf(node), this.spellings);
        svg += data && `<path${paintAttributes(node)} d="${data}"/>`;
      }
    }
    return svg;
  }

  private group(group: Group): string {
    const { x = 0, y = 0, scale = 1, clip, entersAt, children } = group;
    if (this.timeline && entersAt !== undefined) {
      return `<g class="${this.timeline.classFor(entersAt)}">${this.group({ ...group, entersAt: undefined })}</g>`;
    }
    const id = this.shared.has(children) && this.define(children, (id) => `<g id="${id}">${this.nodes(children)}</g>`);
    const isOnlyMoved = scale === 1 && !clip;
    if (id && isOnlyMoved) return useElement(id, x, y);
    const body = id ? useElement(id) : this.nodes(children);
    const move = x || y ? `translate(${round(x)} ${round(y)})` : '';
    const resize = scale === 1 ? '' : `scale(${precise(scale)})`;
    const attributes = attribute('transform', move + resize || undefined) + (clip ? this.clipAttribute(clip) : '');
    return attributes ? `<g${attributes}>${body}</g>` : body;
  }

  /** A nested `<svg>` would clip without an id, but Inkscape ignores that clip. */
  private clipAttribute({ width, height }: NonNullable<Group['clip']>): string {
    const box = `<rect width="${width}" height="${height}"/>`;
    return ` clip-path="url(#${this.define(box, (id) => `<clipPath id="${id}">${box}</clipPath>`)})"`;
  }
}

function sharedChildren(root: Nodes): Set<Nodes> {
  const seen = new Set<Nodes>();
  const shared = new Set<Nodes>();
  const visit = (nodes: Nodes): void => {
    if (seen.has(nodes)) {
      shared.add(nodes);
      return;
    }
    seen.add(nodes);
    for (const node of nodes) if (node.kind === 'group') visit(node.children);
  };
  visit(root);
  return shared;
}

export const precise = (value: number): number => (Number.isInteger(value) ? value : Number(value.toPrecision(7)));

export const attribute = (name: string, value: string | number | undefined): string =>
  value === undefined ? '' : ` ${name}="${typeof value === 'number' ? round(value) : value}"`;

const paintAttributes = ({ fill = 'none', stroke, strokeWidth, dash, opacity, isCrisp }: Paint): string =>
  attribute('fill', fill) +
  attribute('stroke', stroke) +
  attribute('stroke-width', strokeWidth) +
  attribute('stroke-dasharray', dash) +
  attribute('opacity', opacity) +
  (isCrisp ? ' shape-rendering="crispEdges"' : '');

const circleElement = (circle: Circle): string =>
  `<circle${paintAttributes(circle)} cx="${round(circle.x)}" cy="${round(circle.y)}" r="${round(circle.radius)}"/>`;

export function textElements({ size, fill, anchor, items }: Labels): string {
  const scaled = (value: number): number => Math.round((value * FONT_SIZE * 10) / size) / 10;
  let svg = `<g transform="scale(${precise(size / FONT_SIZE)})" font-size="${FONT_SIZE}" fill="${fill}" text-anchor="${anchor}">`;
  for (const item of items) {
    const place = `x="${scaled(item.x)}" y="${scaled(item.y + size * BASELINE_DROP)}"`;
    svg += `<text ${place}${attribute('fill', item.fill)}>${escapeMarkup(item.text)}</text>`;
  }
  return `${svg}</g>`;
}

/** 32-bit FNV-1a. */
function hash(content: string): string {
  let value = 0x811c9dc5;
  for (let i = 0; i < content.length; i++) value = Math.imul(value ^ content.charCodeAt(i), 0x01000193);
  return (value >>> 0).toString(36);
}
