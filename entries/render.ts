export type { PictureOptions, ViewOptions } from '@tromino/core';
export { renderAscii, renderCsv, renderGrid, renderJson, renderSvg, renderUnicode } from '@tromino/render';
export { renderGif, renderPng, renderTikz, stream } from '@tromino/render/formats';
