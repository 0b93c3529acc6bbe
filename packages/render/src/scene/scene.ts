/** A picture as plain shapes. Every picture format is a short translation of this. Colours are `#rrggbb`. */
export interface Scene {
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  readonly title: string;
  readonly description: string;
  /** Makes it an animation that starts again after this long. */
  readonly loopSeconds?: number;
  readonly children: readonly SceneNode[];
}

export type SceneNode = Group | Path | Circle | Labels;

/** Moves, then scales, then clips. Groups that share one `children` array are written only once. */
export interface Group {
  readonly kind: 'group';
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  /** From the group's own origin, in its own units. */
  readonly clip?: { readonly width: number; readonly height: number };
  /** Seconds into the scene's loop. A still format draws the group as if it had entered. */
  readonly entersAt?: number;
  readonly children: readonly SceneNode[];
}

export interface Paint {
  readonly fill?: string;
  readonly stroke?: string;
  readonly strokeWidth?: number;
  /** The length of each dash and each gap. */
  readonly dash?: number;
  readonly opacity?: number;
  /** Its edges lie between pixels, so they need no smoothing. */
  readonly isCrisp?: boolean;
}

export interface Path extends Paint {
  readonly kind: 'path';
  /** SVG path data that uses only M, m, l, h, v and z, or that `roundedOutline` made. */
  readonly d: string;
}

export interface Circle extends Paint {
  readonly kind: 'circle';
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** Lines of text in one style; `y` is the middle of a line. */
export interface Labels {
  readonly kind: 'labels';
  readonly size: number;
  readonly fill: string;
  readonly anchor: 'start' | 'middle' | 'end';
  readonly items: readonly Label[];
}

export interface Label {
  readonly x: number;
  readonly y: number;
  readonly text: string;
}

export const FONT = "Inter, 'Helvetica Neue', Arial, 'DejaVu Sans', sans-serif";
/** From the middle of a digit down to its baseline, in ems. */
export const BASELINE_DROP = 0.36;
/** The width of a digit in the widest of those fonts, in ems. */
export const DIGIT_WIDTH = 0.64;

/** Short enough to write, and exact to a thousandth. */
export const round = (value: number): number => Math.round(value * 1000) / 1000;

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${round(x)} ${round(y)}h${round(width)}v${round(height)}h${round(-width)}z`;

/** A closed run of moves that take turns across and down, from its first corner, with every corner rounded. */
export function roundedOutline(moves: readonly number[], radius: number): string {
  const bends = moves.map((move) => round(Math.sign(move) * radius));
  const edges = moves.map((move, index) => {
    const [along, next] = [bends[index], bends[(index + 1) % moves.length]];
    const straight = round(move - 2 * along);
    return index % 2 === 0 ? `h${straight}q${along} 0 ${along} ${next}` : `v${straight}q0 ${along} ${next} ${along}`;
  });
  return `m${bends[0]} 0${edges.join('')}z`;
}

export const roundedBox = (x: number, y: number, width: number, height: number, radius: number): string =>
  `M${round(x)} ${round(y)}${roundedOutline([width, height, -width, -height], radius)}`;

export const CHINESE = /[\u2e80-\u9fff\uff00-\uffef]/;

/** Whether any label needs a Chinese font. */
export function hasChinese(nodes: readonly SceneNode[], seen = new Set<readonly SceneNode[]>()): boolean {
  if (seen.has(nodes)) return false;
  seen.add(nodes);
  return nodes.some((node) =>
    node.kind === 'group'
      ? hasChinese(node.children, seen)
      : node.kind === 'labels' && node.items.some(({ text }) => CHINESE.test(text)),
  );
}

/** As a bitmap, a small picture gets two pixels for one, so that it stays sharp on a slide. */
export const bitmapScale = ({ width, height }: Pick<Scene, 'width' | 'height'>): number =>
  Math.max(width, height) <= 1024 ? 2 : 1;
