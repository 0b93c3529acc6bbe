import { badInput, text } from '@tromino/core';
import { defineCommand } from '../command';

export default defineCommand({
  usage: 'grade',
  summary: text('Not built yet', '尚未实现'),
  mostOperands: 0,
  options: {},
  examples: [],
  run: () => Promise.reject(badInput(text('Not built yet.', '尚未实现。'))),
});
