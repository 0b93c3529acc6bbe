export * from './library';
export * from './list';
export * from './misfits';
export * from './table';
