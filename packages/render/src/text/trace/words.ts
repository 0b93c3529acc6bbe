import { type Order, text } from '@tromino/core';

export const WORDS = {
  step: text('step', '步骤'),
  depth: text('depth', '深度'),
  board: text('sub-board', '子棋盘'),
  hole: text('its hole', '缺口'),
  piece: text('piece placed on', '骨牌覆盖的格子'),
  empty: text('(empty)', '（空）'),
};

export const PENDING = {
  recursion: text('call stack, outermost first', '调用栈（外层在前）'),
  stack: text('stack, top first', '栈（栈顶在前）'),
  queue: text('queue, front first', '队列（队首在前）'),
} satisfies Record<Order['driver'], unknown>;
