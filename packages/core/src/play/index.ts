export * from './game';
export * from './hint';
export * from './plan';
