export * from './board';
export * from './box';
export * from './camera';
export * from './flight';
export * from './paint';
export * from './rulers';
export * from './steady-tones';
export * from './subject';
