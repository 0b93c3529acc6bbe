export { CHECK_OPTIONS, type CheckOptions, check } from './check';
export { labelText } from './verify/labels';
export { MESSAGES as CHECK_MESSAGES } from './verify/messages';
export * from './verify/report';
