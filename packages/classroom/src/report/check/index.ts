export { writeAnswers } from './answer';
export { checkScene } from './scene';
export { type CheckTextOptions, checkText } from './text';
