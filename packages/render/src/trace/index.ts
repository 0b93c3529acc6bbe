export { jsonLines, traceLines } from './lines';
export type { Run } from './run';
export { type Room, screenAt } from './screen';
