import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { Resvg } from '@resvg/resvg-js';
import { check } from '@tromino/classroom';
import { LIMITS, Tiling, tile, unfinishedTiling } from '@tromino/core';
import { describe, expect, it } from 'vitest';
import { MONO_THEME, reasonScene, renderAscii, renderJson, renderSvg, renderUnicode, sceneOf, THEME } from '../src';
import { renderTikz } from '../src/formats';
import { colorAt, flat } from './support';

const GIVEN = THEME.palette.at(-1);
const options = { size: '2x6', placed: '0,0,tl' };
const finished = tile(options);
const puzzle = unfinishedTiling(finished.board);
const givenOutlines = (scene) => flat(scene.children).flatMap((node) => (node.fill === GIVEN ? node.outlines : []));

describe('given pieces', () => {
  it.each([
    ['orientation', GIVEN],
    ['level', GIVEN],
    ['contrast', GIVEN],
    ['mono', MONO_THEME.palette.at(-1)],
  ])('alone are dark in %s', (color, dark) => {
    const svg = renderSvg(finished, { color, labels: false });
    const { pixels, width } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
    const isDark = (_, cell) => colorAt(pixels, width, 38 + 56 * (cell % 6), 38 + 56 * Math.floor(cell / 6)) === dark;
    expect([...Array(12).keys()].filter(isDark)).toEqual([0, 1, 6]);
  });

  it('have white numbers', () => {
    expect(renderSvg(finished).match(/<text[^>]*fill="#ffffff">\d+/g)).toEqual([expect.stringMatching(/>1$/)]);
    expect(renderTikz(finished)).toMatch(/\\node\[text=trominoFFFFFF\] at \S+ \{1\}/);
  });

  it('are there from the start of an animation', () => {
    expect(renderSvg(finished, { animate: true }).match(/@keyframes/g)).toHaveLength(3);
  });

  it('are marked in an overview', () => {
    expect(givenOutlines(sceneOf(finished, {}, { ...LIMITS, detailCells: 0 }))).toHaveLength(1);
  });

  it('are drawn on a board that cannot be finished', () => {
    const message = { en: 'No.', zh: '不行。' };
    expect(givenOutlines(reasonScene(puzzle.board, message, { kind: 'exhausted', cells: [] }))).toHaveLength(1);
  });

  it('do not stand out when they are the whole tiling', () => {
    expect(renderSvg(tile({ size: '2x3', placed: '0,0,tl;1,2,br' }))).not.toContain(GIVEN);
  });

  it('are shaded in plain text, and dark in coloured text', () => {
    expect(renderAscii(puzzle)).toBe(`+-------+---------------+
|:1:::1:| .   .   .   . |
|:::+---+               |
|:1:| .   .   .   .   . |
+---+-------------------+
`);
    expect(renderUnicode(finished, { color: 'mono' })).toContain(':1:::1:');
    expect(renderUnicode(finished)).toContain('48;5;60m 1   1 ');
    expect(stripVTControlCharacters(renderUnicode(finished))).not.toContain(':');
  });

  it.each([renderAscii, renderUnicode, renderJson])('leave text that check reads (%#)', (render) => {
    expect(check(render(tile({ size: 8, hole: '2,5', placed: '0,0,tl;4,4,br' }))).verdict).toBe('valid');
  });
});

it('shows the grid under an unfinished tiling', () => {
  expect([puzzle, finished].map((tiling) => renderSvg(tiling).includes(THEME.grid))).toEqual([true, false]);
});

describe('saved JSON', () => {
  it('keeps the placed pieces, counted from the base', () => {
    expect(JSON.parse(renderJson(tile({ size: '2x6', placed: '1,1,tl', base: 1 }))).placed).toBe('1,1,tl');
  });

  it('keeps the seed and how the tiling was drawn', () => {
    const seeded = new Tiling(finished.board, finished.layout, { seed: 2n ** 60n, sampling: 'uniform' });
    expect(JSON.parse(renderJson(seeded))).toMatchObject({ seed: '1152921504606846976', sampling: 'uniform' });
  });

  const saved = (name) => readFileSync(new URL(`fixtures/saved-by-0.1.0/${name}.json`, import.meta.url), 'utf8');

  it.each(['square', 'rectangle', 'map'])('opens the %s that 0.1.0 wrote', (name) => {
    expect(check(saved(name)).verdict).toBe('valid');
  });

  it('is written as 0.1.0 wrote it', () => {
    expect(renderJson(tile({ size: 4, hole: '2,3', base: 1, order: 'queue' }))).toBe(saved('square'));
    expect(renderJson(tile({ size: '2^64' }), { window: '2,3,2,4' })).toBe(saved('window'));
  });
});
