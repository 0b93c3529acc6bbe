import { formatSize, plural, type Text, text } from '@tromino/core';
import { GRADE_MESSAGES, GRADE_VERDICTS, type Grade, type GradeVerdict, type Plan } from '../../grade';

export const WORDS = {
  title: text('Grades', '评测结果'),
  program: text('Program', '程序'),
  verdict: text('Verdict', '结果'),
  boards: text('Boards', '通过数'),
  failure: text('Smallest failure', '最小的出错输入'),
  sample: text('One of its boards', '其中一个棋盘'),
  build: text('Build', '编译'),
  command: text('Command', '命令'),
  stdin: text('Input', '输入'),
  stdout: text('Output', '输出'),
  stderr: text('Error output', '错误输出'),
  nothing: text('Nothing.', '（无）'),
  printed: text('What it printed', '程序打印的棋盘'),
  expected: text('One right answer', '一种正确答案'),
  run: text('The run', '运行记录'),
  allRight: (boards: number) =>
    text(`Right on ${boards > 1 ? `all ${boards} boards` : 'the board'}.`, `全部 ${boards} 个棋盘都正确。`),
  someRight: (passed: number, isDone: boolean) =>
    isDone
      ? text(`Right on ${plural(passed, 'board')}, and unclear on the rest.`, `通过了 ${passed} 个棋盘，其余无法确定。`)
      : passed === 0
        ? text('It failed on the first board.', '在第一个棋盘上就失败了。')
        : text(`Right on ${plural(passed, 'board')} before it failed.`, `失败之前通过了 ${passed} 个棋盘。`),
};

export function tally(grades: readonly Grade[]): [GradeVerdict, number][] {
  return GRADE_VERDICTS.map((verdict): [GradeVerdict, number] => [
    verdict,
    grades.filter((grade) => grade.verdict === verdict).length,
  ]).filter(([, count]) => count > 0);
}

/** `2 passed, 1 wrong.` */
export function tallyText(grades: readonly Grade[]): Text {
  const counts = tally(grades).map(([verdict, count]) => [GRADE_MESSAGES.verdicts[verdict], count] as const);
  return text(
    `${counts.map(([name, count]) => `${count} ${name.en}`).join(', ')}.`,
    `${counts.map(([name, count]) => `${name.zh} ${count} 个`).join('，')}。`,
  );
}

export function planText({ boards, strictJudge }: Plan): Text {
  const [first, last] = [boards[0], boards[boards.length - 1]].map(formatSize);
  const { base } = boards[0];
  return text(
    `${plural(boards.length, 'board')}, ${first === last ? first : `${first} to ${last}`}, counted from ${base}${strictJudge ? `, by the rules of ${strictJudge}` : ''}.`,
    `共 ${boards.length} 个棋盘（${first === last ? first : `${first} 至 ${last}`}），行列从 ${base} 数起${strictJudge ? `，按 ${strictJudge} 的规定评测` : ''}。`,
  );
}
