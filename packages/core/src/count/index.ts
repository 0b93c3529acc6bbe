export * from './count';
export * from './holes';
export * from './options';
