import { type PathSink, trace } from '../scene/outline';
import { BASELINE_DROP, FONT, type SceneNode } from '../scene/scene';

/** The part of a 2D canvas context that is used here, so that this package needs no DOM. */
export interface Context {
  fillStyle: unknown;
  strokeStyle: unknown;
  lineWidth: number;
  globalAlpha: number;
  font: string;
  textAlign: string;
  save(): void;
  restore(): void;
  transform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  setLineDash(segments: number[]): void;
  clip(path: object): void;
  fill(path: object): void;
  stroke(path: object): void;
  fillText(text: string, x: number, y: number): void;
}

declare const Path2D: new () => PathSink & {
  arc(x: number, y: number, radius: number, from: number, to: number): void;
  rect(x: number, y: number, width: number, height: number): void;
};

/** Browsers space tiny fonts badly, so text is set at this size and scaled. */
const FONT_SIZE = 20;

export function paint(context: Context, nodes: readonly SceneNode[]): void {
  for (const node of nodes) {
    context.save();
    if (node.kind === 'group') {
      const { x = 0, y = 0, scale = 1, clip } = node;
      context.transform(scale, 0, 0, scale, x, y);
      if (clip) {
        const edge = new Path2D();
        edge.rect(0, 0, clip.width, clip.height);
        context.clip(edge);
      }
      paint(context, node.children);
    } else if (node.kind === 'labels') {
      const scale = node.size / FONT_SIZE;
      context.transform(scale, 0, 0, scale, 0, node.size * BASELINE_DROP);
      context.font = `${FONT_SIZE}px ${FONT}`;
      context.textAlign = node.anchor === 'middle' ? 'center' : node.anchor;
      for (const { x, y, text, fill = node.fill } of node.items) {
        context.fillStyle = fill;
        context.fillText(text, x / scale, y / scale);
      }
    } else {
      const path = new Path2D();
      if ('outlines' in node) for (const outline of node.outlines) trace(outline, path);
      if (node.kind === 'circle') path.arc(node.x, node.y, node.radius, 0, 2 * Math.PI);
      context.globalAlpha = node.opacity ?? 1;
      if (node.fill) {
        context.fillStyle = node.fill;
        context.fill(path);
      }
      if (node.stroke) {
        context.strokeStyle = node.stroke;
        context.lineWidth = node.strokeWidth ?? 1;
        if (node.dash) context.setLineDash([node.dash]);
        context.stroke(path);
      }
    }
    context.restore();
  }
}
