export { classPage } from './class-page';
export { studentPage } from './student-page';
export { gradeTable } from './table';
