export * from './heat-map';
export * from './table';
