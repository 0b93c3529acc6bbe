/** The part of gifenc that is used here; it has no types of its own. Only this file of it is an ES module. */
declare module 'gifenc/dist/gifenc.esm.js' {
  export type Rgb = readonly [red: number, green: number, blue: number];

  export interface FrameOptions {
    /** The first frame's palette serves every later one. */
    palette?: readonly Rgb[];
    /** In milliseconds. */
    delay?: number;
    transparent?: boolean;
    transparentIndex?: number;
    dispose?: number;
  }

  export interface Encoder {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
    /** What has been written so far, not copied. */
    bytesView(): Uint8Array;
  }

  export function GIFEncoder(): Encoder;
  export function nearestColorIndex(palette: readonly Rgb[], color: Rgb): number;
}
