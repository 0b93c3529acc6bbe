import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder, tromino } from '../../../test/support/cli';

const folder = scratchFolder();

describe('tromino holes', () => {
  it('marks good and bad holes', () => {
    expect(tromino('holes 2x5 --base 1').stdout).toContain('1 | o o x o o\n2 | o o x o o\n');
  });

  it('writes counts as CSV and JSON', () => {
    expect(tromino('holes 8 --counts --format csv').stdout).toMatch(/^30355,13099,19471,20145,/);
    expect(JSON.parse(tromino('holes 5 --counts --json').stdout)).toMatchObject({ good: '9', total: '128' });
  });

  it('writes the heat map by its extension', () => {
    const file = join(folder, 'heat.svg');
    expect(tromino(['holes', '8', '--counts', '-o', file]).status).toBe(0);
    expect(readFileSync(file, 'utf8')).toContain('>30355<');
  });

  it('draws a PNG of exactly the width asked for', () => {
    expect(tromino('holes 5 --width 500 -f png', { encoding: 'buffer' }).stdout.readUInt32BE(16)).toBe(500);
  });

  it.each(['--width 500', '--width 500 -f csv', '--standalone -f svg'])('refuses %s, which it cannot use', (words) => {
    expect(tromino(`holes 5 ${words}`)).toMatchObject({ status: 2, stderr: expect.stringContaining('does not apply') });
  });

  it('gives only the rule for a huge board, and does not draw it', () => {
    expect(tromino('holes 2^64').stdout).toBe('Every hole works.\n');
    const file = join(folder, 'huge.svg');
    expect(tromino(['holes', '2^64', '-o', file]).status).toBe(2);
    expect(existsSync(file)).toBe(false);
  });
});
