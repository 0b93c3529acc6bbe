export * from './board';
export * from './camera';
export * from './flight';
export * from './paint';
