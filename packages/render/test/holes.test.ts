import { holes } from '@tromino/core/count';
import { describe, expect, it } from 'vitest';
import { holesScene, holesText, holesValues, svgOf } from '../src';

const labelsIn = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map((match) => match[1]);

describe('the holes report', () => {
  const map = '#....\n#....\n##..#';

  it('is a table with a mark on each cell', () => {
    expect(holesText(holes({ size: '2x5' }))).toBe(
      [
        '  | 0 1 2 3 4',
        '--+----------',
        '0 | o o x o o',
        '1 | o o x o o',
        '',
        'o can be the hole, x cannot.',
        'Every hole works except those in every third column: 2, 5, 8 and so on.\n',
      ].join('\n'),
    );
  });

  it('leaves out the cells that a map does not have', () => {
    const report = holes({ map, counts: true });
    expect(holesText(report)).toMatch(/^2 \| # # \d \d #$/m);
    expect(holesValues(report, ',')).toMatch(/^,,\d,\d,$/m);
  });

  it('is a picture with a cross on each bad hole and a count on each good one', () => {
    const svg = svgOf(holesScene(holes({ size: 5, counts: true })));
    expect(svg.match(/l0\.4 0\.4/g)).toHaveLength(16);
    expect(labelsIn(svg).filter((label) => ['8', '16', '32'].includes(label))).toHaveLength(9);
  });

  it('shortens long counts', () => {
    expect(labelsIn(svgOf(holesScene(holes({ size: 16, counts: true }))))).toContain('7.0e23');
  });
});
