export { jsonLines, traceLines } from './lines';
export { type Room, screenAt } from './screen';
export type { Trace } from './steps';
