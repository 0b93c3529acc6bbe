export * from './input';
export * from './presets';
