import { escapeMarkup } from '../escape';
import { BASELINE_DROP, FONT, type Group, type Labels, type Paint, round, type Scene, type SceneNode } from './scene';
import { Timeline } from './timeline';

type Nodes = readonly SceneNode[];

/** Stands for the id prefix until the definitions are known. Escaped text cannot contain it. */
const PREFIX = '\0';
/** Some renderers space tiny fonts badly, so text is set at this size and scaled. */
const FONT_SIZE = 20;

export function svgOf(scene: Scene): string {
  const shared = sharedChildren(scene.children);
  const ids = new Map<Nodes, string>();
  const timeline = scene.loopSeconds ? new Timeline(scene.loopSeconds) : undefined;
  let definitions = '';

  const define = (children: Nodes): string => {
    let id = ids.get(children);
    if (!id) {
      id = PREFIX + ids.size.toString(36);
      ids.set(children, id);
      const body = write(children);
      definitions += `<g id="${id}">${body}</g>`;
    }
    return id;
  };

  const group = ({ x = 0, y = 0, scale = 1, clip, entersAt, children }: Group): string => {
    if (timeline && entersAt !== undefined) {
      return `<g class="${timeline.classFor(entersAt)}">${group({ kind: 'group', x, y, scale, clip, children })}</g>`;
    }
    const isShared = shared.has(children);
    if (isShared && scale === 1 && !clip) {
      return `<use href="#${define(children)}"${attribute('x', x || undefined)}${attribute('y', y || undefined)}/>`;
    }
    let body = isShared ? `<use href="#${define(children)}"/>` : write(children);
    // A nested svg clips without an id, which another picture on the page could capture.
    if (clip) body = `<svg width="${clip.width}" height="${clip.height}" overflow="hidden">${body}</svg>`;
    const transform =
      (x || y ? `translate(${round(x)} ${round(y)})` : '') + (scale === 1 ? '' : `scale(${precise(scale)})`);
    return transform ? `<g transform="${transform}">${body}</g>` : body;
  };

  const write = (nodes: Nodes): string => {
    let svg = '';
    for (const node of nodes) {
      if (node.kind === 'group') svg += group(node);
      else if (node.kind === 'labels') svg += labels(node);
      else if (node.kind === 'path') svg += node.d && `<path${paint(node)} d="${node.d}"/>`;
      else svg += `<circle${paint(node)} cx="${round(node.x)}" cy="${round(node.y)}" r="${round(node.radius)}"/>`;
    }
    return svg;
  };

  let body = write(scene.children);
  // Ids come from the content: two pictures on a page share one only when it names the same shapes.
  if (definitions) body = `<defs>${definitions}</defs>${body}`.replaceAll(PREFIX, `t${hash(definitions)}-`);
  const [width, height] = [round(scene.width), round(scene.height)];
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="${FONT}">` +
    `<title>${escapeMarkup(scene.title)}</title><desc>${escapeMarkup(scene.description)}</desc>${timeline?.style ?? ''}${body}</svg>\n`
  );
}

function sharedChildren(root: Nodes): Set<Nodes> {
  const [seen, shared] = [new Set<Nodes>(), new Set<Nodes>()];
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

const precise = (value: number): number => (Number.isInteger(value) ? value : Number(value.toPrecision(7)));

const attribute = (name: string, value: string | number | undefined): string =>
  value === undefined ? '' : ` ${name}="${typeof value === 'number' ? round(value) : value}"`;

const paint = ({ fill = 'none', stroke, strokeWidth, dash, opacity, isCrisp }: Paint): string =>
  attribute('fill', fill) +
  attribute('stroke', stroke) +
  attribute('stroke-width', strokeWidth) +
  attribute('stroke-dasharray', dash) +
  attribute('opacity', opacity) +
  (isCrisp ? ' shape-rendering="crispEdges"' : '');

function labels({ size, fill, anchor, items }: Labels): string {
  if (items.length === 0) return '';
  const scaled = (value: number): number => Math.round((value * FONT_SIZE * 10) / size) / 10;
  let svg = `<g transform="scale(${precise(size / FONT_SIZE)})" font-size="${FONT_SIZE}" fill="${fill}" text-anchor="${anchor}">`;
  for (const { x, y, text } of items) {
    svg += `<text x="${scaled(x)}" y="${scaled(y + size * BASELINE_DROP)}">${escapeMarkup(text)}</text>`;
  }
  return `${svg}</g>`;
}

/** 32-bit FNV-1a. */
function hash(content: string): string {
  let value = 0x811c9dc5;
  for (let i = 0; i < content.length; i++) value = Math.imul(value ^ content.charCodeAt(i), 0x01000193);
  return (value >>> 0).toString(36);
}
