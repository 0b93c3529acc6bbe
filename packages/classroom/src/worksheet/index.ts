export * from './exercises';
export type { Mistake } from './mistake';
export * from './options';
