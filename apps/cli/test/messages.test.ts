import { describe, expect, it } from 'vitest';
import { tromino } from '../../../test/support/cli';

it.each([
  ['8 --hole 8,8', /set --base to 1\./],
  ['8 --hole 8,8 --lang zh', /起始编号（--base）/],
  ['8 --guides', /^tromino: --guides does not apply/],
  ['8 --width x', /Bad --width "x"/],
  ['8.5', /Bad size "8.5"/],
  ['8.5 --lang zh', /^tromino: 尺寸的值/],
])('names what the reader typed, or can type, after "%s"', (words, message) => {
  expect(tromino(words)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

describe('help', () => {
  const overall = tromino('--help').stdout;
  const commands = /Use one of: (.*), or a size/.exec(tromino('nonsense').stderr)[1].split(', ');

  it('lists every command under a heading of its own kind', () => {
    for (const command of commands) expect(overall).toMatch(new RegExp(`^  ${command}  +\\w`, 'm'));
    expect(overall).not.toContain('Other commands');
  });

  it.each(commands)('for %s has examples that also work in cmd and PowerShell', (command) => {
    const [, examples] = tromino(`${command} --help`).stdout.split('Examples:');
    const unquoted = examples.replace(/"[^"]*"/g, '');
    expect(unquoted.split('\n').filter((line) => /['^;]/.test(line))).toEqual([]);
  });
});
