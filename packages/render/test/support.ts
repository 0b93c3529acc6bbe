import { Resvg } from '@resvg/resvg-js';

export const sizeOf = (png) => [16, 20].map((offset) => Buffer.from(png).readUInt32BE(offset));

/** Decodes a PNG with resvg's reader, which shares nothing with our writer. */
export function pixelsOf(png) {
  const [width, height] = sizeOf(png);
  const image = `<image width="${width}" height="${height}" href="data:image/png;base64,${Buffer.from(png).toString('base64')}"/>`;
  return new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${image}</svg>`, {
    font: { loadSystemFonts: false },
  }).render().pixels;
}

/** How many channels differ by more than the smoothing of edges explains. */
export function differing(a, b) {
  let count = Math.abs(a.length - b.length);
  for (let i = 0; i < a.length; i++) if (Math.abs(a[i] - b[i]) > 80) count++;
  return count;
}

/** The colour of a picture at a point. */
export const colorAt = (pixels, width, x, y) => {
  const at = 4 * (Math.floor(y) * width + Math.floor(x));
  return `#${Buffer.from(pixels.subarray(at, at + 3)).toString('hex')}`;
};

/** A scene's shapes and labels, out of their groups. */
export const flat = (nodes) => nodes.flatMap((node) => (node.kind === 'group' ? flat(node.children) : node));
