export { CHECK_OPTIONS, type CheckOptions, check } from './check';
export { labelText } from './labels';
export { MESSAGES as CHECK_MESSAGES } from './messages';
export * from './report';
