import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tile } from '@tromino/core';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../../../test/support/cli';
import { lacks } from '../../../test/support/tools';
import { renderTikz } from '../src/formats';
import { tikzOf } from '../src/formats/tikz';

const folder = scratchFolder();
const eight = tile({ size: 8, hole: [2, 5] });

function printed(tex) {
  writeFileSync(join(folder, 'figure.tex'), tex);
  const { status, stdout } = spawnSync('pdflatex', ['-halt-on-error', 'figure.tex'], { cwd: folder, encoding: 'utf8' });
  expect(status, stdout).toBe(0);
  expect(stdout).not.toMatch(/Overfull/);
  return spawnSync('pdftotext', ['figure.pdf', '-'], { cwd: folder, encoding: 'utf8' }).stdout;
}

it('writes each piece as six corners', () => {
  expect(renderTikz(eight).match(/^ {2}(\([^)]+\)--){6}cycle/gm)).toHaveLength(21);
});

it('keeps within what TeX can hold', () => {
  expect(renderTikz(tile({ size: 1024 }))).toContain('Overview');
  expect(() => renderTikz(tile({ size: 1024 }), { detail: true })).toThrow(/what TeX can hold/);
  expect(() => renderTikz(eight, { width: 30000 })).toThrow(/what TeX can hold/);
});

describe.skipIf(lacks('pdflatex', 'pdftotext'))('pdflatex', () => {
  it('sets a fragment within the width of an article', () => {
    const figure = renderTikz(eight, { guides: true });
    const words = printed(
      `\\documentclass{article}\\usepackage{tikz}\\pagestyle{empty}\\begin{document}\\noindent\n${figure}\\end{document}`,
    );
    const numbers = words.match(/\d+/g).map(Number);
    expect(numbers.sort((a, b) => a - b)).toEqual(Array.from({ length: 21 }, (_, i) => i + 1));
  });

  it('compiles a far window with a Chinese caption', () => {
    const options = { window: '2^39-2,2^39-2,4,4', axes: true, lang: 'zh', standalone: true };
    expect(printed(renderTikz(tile({ size: '2^40' }), options))).toContain('3886');
  });

  it('prints text and never obeys it', () => {
    const text = '\\undefined{x} 5% $a_b^c$ & #1 ~ é ★ 😀 ð';
    const children = [{ kind: 'labels', size: 14, fill: '#000000', anchor: 'start', items: [{ x: 5, y: 20, text }] }];
    const scene = { width: 400, height: 40, title: 'one\n\\undefined', description: '', children };
    expect(printed(tikzOf(scene, { standalone: true }))).toContain('\\undefined{x} 5%');
  });
});
