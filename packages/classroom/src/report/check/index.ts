export { writeAnswers } from './answer';
export { checkPage } from './page';
export { type CheckSceneOptions, checkScene } from './scene';
export { type CheckTextOptions, checkText } from './text';
