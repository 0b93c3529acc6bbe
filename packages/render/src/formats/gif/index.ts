/// <reference path="./gifenc.d.ts" />
import type { Limits } from '@tromino/core';
import { type Encoder, GIFEncoder } from 'gifenc/dist/gifenc.esm.js';
import { type Bounds, crop } from '../../scene/bounds';
import type { Scene } from '../../scene/scene';
import { asBitmap, type Rasterise, refuseManyDigits } from '../bitmap';
import { framesOf, shownAt, TICK_SECONDS, tickOf } from './frames';
import { Palette, UNCHANGED } from './palette';

/** The disposal method that leaves a frame in place under the next. */
const KEEP = 1;
/** In a frame's bytes, its left and top follow an eight-byte control block and a separator. */
const POSITION_OFFSET = 9;

/** An animated scene as a GIF that loops. Each frame after the first draws and holds only what has changed. */
export async function gifOf(scene: Scene, limits: Limits, rasterise: Rasterise): Promise<Uint8Array<ArrayBuffer>> {
  const bitmap = asBitmap('gif', scene, limits);
  refuseManyDigits('gif', scene, limits);
  const { width, height, loopSeconds = 0 } = bitmap;
  const frames = framesOf(bitmap);
  const draw = (tick: number, area: Bounds): ReturnType<Rasterise> =>
    rasterise(crop({ ...bitmap, children: shownAt(bitmap.children, tick) }, area));
  const delayOf = (index: number): number =>
    1000 * TICK_SECONDS * ((frames[index + 1]?.tick ?? tickOf(loopSeconds)) - frames[index].tick);

  const whole = frames[0].changed;
  const empty = await draw(0, whole);
  const palette = new Palette([empty, await draw(Infinity, whole)]);
  const screen = palette.indicesOf(empty);
  const encoder = GIFEncoder();
  encoder.writeFrame(screen, width, height, { palette: palette.table, delay: delayOf(0), dispose: KEEP });

  for (let index = 1; index < frames.length; index++) {
    const { tick, changed } = frames[index];
    const indices = palette.indicesOf(await draw(tick, changed));
    keepChanges(indices, changed, screen, width);
    writeFrameAt(encoder, indices, changed, delayOf(index));
  }
  encoder.finish();
  return encoder.bytes();
}

/** Puts a frame on the screen, and blanks those of its pixels that were there already, so that it compresses well. */
function keepChanges(indices: Uint8Array, area: Bounds, screen: Uint8Array, screenWidth: number): void {
  let from = 0;
  for (let y = area.top; y < area.bottom; y++) {
    for (let to = y * screenWidth + area.left; to < y * screenWidth + area.right; to++, from++) {
      if (screen[to] === indices[from]) indices[from] = UNCHANGED;
      else screen[to] = indices[from];
    }
  }
}

/** gifenc puts every frame at 0,0, so the position is filled in afterwards, where the GIF89a format keeps it. */
function writeFrameAt(encoder: Encoder, indices: Uint8Array, area: Bounds, delay: number): void {
  const start = encoder.bytesView().length;
  const options = { delay, dispose: KEEP, transparent: true, transparentIndex: UNCHANGED };
  encoder.writeFrame(indices, area.right - area.left, area.bottom - area.top, options);
  const { buffer, byteOffset } = encoder.bytesView();
  const position = new DataView(buffer, byteOffset + start + POSITION_OFFSET);
  position.setUint16(0, area.left, true);
  position.setUint16(2, area.top, true);
}
