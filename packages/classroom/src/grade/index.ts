export * from './advice';
export * from './grade';
export { MESSAGES as GRADE_MESSAGES } from './messages';
export * from './outcome';
export * from './plan';
export * from './summary';
export * from './template';
