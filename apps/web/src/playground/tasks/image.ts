import { type Scene, svgOf } from '@tromino/render';

/** A picture for the page, as a URL. One that is too wide is laid out afresh, since shrinking it would shrink its words. */
export function imageWithin(room: number, draw: (width?: number) => Scene): string {
  const natural = draw();
  const scene = natural.width > room ? draw(room) : natural;
  return `data:image/svg+xml,${encodeURIComponent(svgOf(scene))}`;
}
