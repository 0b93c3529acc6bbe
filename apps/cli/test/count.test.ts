import { describe, expect, it } from 'vitest';
import { tromino } from '../../../test/support/cli';

describe('tromino count', () => {
  it('prints the number alone', () => {
    expect(tromino('count 8 --hole 0,0')).toEqual({ status: 0, stdout: '30355\n', stderr: '' });
    expect(tromino('count 13 --hole any').stdout).toBe('46983507796973152\n');
    expect(tromino('count --map -', { input: '...\r\n...\r\n' }).stdout).toBe('2\n');
  });

  it('gives the count as a string in JSON', () => {
    expect(JSON.parse(tromino('count 11x12 --json').stdout).count).toBe('124693887784');
  });

  it('says on stderr why a count is 0', () => {
    expect(tromino('count 3x5')).toEqual({ status: 0, stdout: '0\n', stderr: expect.stringMatching(/in pairs/) });
  });

  it.each([
    ['count 8', 2, /needs a hole/],
    ['count 8 --lang zh', 2, /需要一个缺口/],
    ['count 64 --hole 0,0', 2, /too wide/],
    ['count 20 --hole any --timeout 0.05', 3, /Undecided/],
  ])('refuses %s', (words, status, message) => {
    expect(tromino(words)).toEqual({ status, stdout: '', stderr: expect.stringMatching(message) });
  });
});
