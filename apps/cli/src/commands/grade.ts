import { availableParallelism } from 'node:os';
import {
  adviceOn,
  type Grade,
  grade,
  gradeRows,
  gradesJson,
  PLAN_OPTIONS,
  planFor,
  refuseMissingTool,
} from '@tromino/classroom/grade';
import { JUDGE_NAMES } from '@tromino/classroom/judges';
import { gradeTable } from '@tromino/classroom/report/grade/table';
import { badInput, describe, flag, integer, string, text, toJson } from '@tromino/core';
import { defineCommand, EXIT } from '../command';
import { commandsFrom, refuseMissing } from '../grade/commands';
import { MESSAGES } from '../grade/messages';
import { makeFolder, writeReport } from '../grade/report';
import { Submission } from '../grade/submission';
import { Workshop } from '../grade/workshop';
import { print, tell, wantsColor } from '../output';
import { withProgress } from '../progress';

const { lang: _lang, ...PLAN } = PLAN_OPTIONS;

function exitFor(grades: readonly Grade[]): number {
  const failed = grades.filter(({ verdict }) => verdict !== 'passed');
  if (failed.length === 0) return EXIT.done;
  return failed.every(({ verdict }) => verdict === 'ambiguous') ? EXIT.undecided : EXIT.no;
}

export default defineCommand({
  usage: "grade [--build 'CMD {file}'] --run 'CMD {file}' [options] FILE...",
  summary: text(
    'Run programs on many boards and check each output (no sandbox)',
    '在大量棋盘上运行程序并检查输出（不是沙箱）',
  ),
  mostOperands: Number.POSITIVE_INFINITY,
  options: { run: string, build: string, ...PLAN, jobs: integer(1, 256), json: flag, csv: flag, report: string },
  help: {
    run: describe(
      'CMD',
      'Runs one program, with no shell. Takes {file} {name} {exe} {dir} {size} {k} {row} {col}',
      '运行程序的命令，不经过 shell。可用 {file} {name} {exe} {dir} {size} {k} {row} {col}',
    ),
    build: describe(
      'CMD',
      'Compiles each file first; --run is then {exe} unless given',
      '先编译每个文件；此时 --run 默认为 {exe}',
    ),
    judge: describe('PRESET', `The form of input: ${JUDGE_NAMES.join(', ')}`, `输入格式：${JUDGE_NAMES.join('、')}`),
    stdin: describe(
      'TEMPLATE',
      "Another form of input, such as '{k}\\n{row} {col}'",
      "自定义输入格式，例如 '{k}\\n{row} {col}'",
    ),
    strict: describe(
      undefined,
      "The judge's own rules for output (on, except for textbook); also --no-strict",
      '按评测系统自己的规定检查输出（textbook 以外默认开启）；可用 --no-strict 关闭',
    ),
    'ignore-exit': describe(undefined, 'Judge the board whatever the exit code', '不论退出码是多少，都只看棋盘'),
    size: describe('SIZE', 'Only boards of this size', '只用这个尺寸的棋盘'),
    hole: describe('R,C', 'Only this hole; may be repeated', '只用这个缺口；可重复'),
    'max-size': describe('SIDE', "The largest side (64, or the judge's own)", '最大边长（默认 64，或评测系统的上限）'),
    timeout: describe('SECONDS', 'How long one run may take (5)', '每次运行最多用多少秒（默认 5）'),
    jobs: describe('N', 'How many runs at a time (one for each core)', '同时运行的数量（默认为 CPU 核数）'),
    csv: describe(undefined, 'Report as CSV', '以 CSV 输出'),
    report: describe('DIR', 'Also write an HTML page for each program', '另外为每个程序生成一个 HTML 页面'),
  },
  examples: [
    "tromino grade --run 'python3 {file}' submissions/*.py",
    "tromino grade --build 'gcc -O2 {file} -o {exe}' --base 1 --report report submissions/*.c",
    "tromino grade --build 'javac -d {dir} {file}' --run 'java {name}' --csv */Main.java",
    "tromino grade --run './mine {k} {row} {col}'",
  ],
  async run({ options, operands: files, lang }) {
    const { jobs = availableParallelism(), json, csv, report } = options;
    if (json && csv) throw badInput(MESSAGES.oneFormat);
    const commands = commandsFrom(options, files);
    const plan = planFor({ ...options, lang }, options.run ?? '');
    files.forEach(refuseMissing);
    if (report !== undefined) makeFolder(report);

    const workshop = new Workshop();
    const grades = await withProgress(MESSAGES.grading[lang], (onProgress) => {
      const programs = (files.length > 0 ? files : [undefined]).map(
        (file) => new Submission(file, commands, plan, workshop),
      );
      return grade(plan, programs, jobs, onProgress);
    }).finally(() => workshop.close());

    refuseMissingTool(grades);
    const advice = adviceOn(plan, grades)?.[lang];
    if (json) await print(`${toJson(gradesJson(plan, grades, advice))}\n`);
    else if (csv) {
      const { stringify } = await import('csv-stringify/sync');
      // Without the byte-order mark, Excel misreads Chinese names.
      const rows = gradeRows(plan, grades);
      await print(
        stringify(rows, { escape_formulas: true, bom: /[^\0-\x7f]/.test(rows.join()), quoted_match: /[;\t\r]/ }),
      );
    } else await print(gradeTable(plan, grades, { color: wantsColor(), columns: process.stdout.columns }));
    if (advice) tell(advice);
    if (report !== undefined) tell(MESSAGES.reportIn(await writeReport(report, plan, grades))[lang]);
    return exitFor(grades);
  },
});
