import { type Text, text } from '@tromino/core';
import type { Settings } from './links';

export const EXAMPLES: readonly (readonly [name: Text, settings: Settings])[] = [
  [text('Recursion, step by step', '一步步看递归'), { size: '8', hole: '2,5', step: '3', mode: 'steps' }],
  [text('The same with a queue', '改用队列'), { size: '8', hole: '2,5', order: 'queue', step: '3', mode: 'steps' }],
  [text('Levels of the recursion', '递归的层次'), { size: '32', hole: '9,20', color: 'level' }],
  [text('A puzzle with one answer', '只有一个解的谜题'), { size: '8', hole: '2,5', mode: 'play', difficulty: 'easy' }],
  [text('A random tiling', '随机铺法'), { size: '14x21', seed: '7', color: 'contrast', labels: 'false' }],
  [text('An impossible board', '铺不满的棋盘'), { size: '5', hole: '1,1' }],
  [
    text('A heart', '心形'),
    {
      map: '##..####..##/#....##....#/............/............/............/#..........#/##........##/###......###/####....####/#####..#####',
      seed: '3',
      color: 'contrast',
    },
  ],
  [text('Zoom into side 2^64', '放大边长 2^64 的棋盘'), { size: '2^64', hole: '2^62+2,2^63+5', mode: 'explore' }],
];

/** What the textbook program prints when its bottom-left branch passes down the old hole, and not the new one. */
export const FAULTY_OUTPUT = ` 3  3  4  4  8  8  9  9
 3  2  2  4  8  7  7  9
 5  5  6  6 10 -1  7 11
 5  0  6  1 10 10 11 11
13 13 14  1  1 18 19 19
13 12 14 14 18 18 17 19
15 12 12 16  0 20 17 21
15 15 16 16 20 20 21 21
`;
