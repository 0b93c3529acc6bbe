export * from './game';
export * from './plan';
