export * from './library';
export * from './misfits';
export * from './table';
