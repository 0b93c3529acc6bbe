import { quote, text } from '@tromino/core';

/** What `grade` says about commands and files. */
export const MESSAGES = {
  grading: text('Grading', '正在评测'),
  needsRun: text(
    "Say how to run a program, as in --run 'python3 {file}' or --build 'gcc {file} -o {exe}'.",
    "请说明如何运行程序，例如 --run 'python3 {file}' 或 --build 'gcc {file} -o {exe}'。",
  ),
  needsFiles: text('Name the files to grade, as in submissions/*.py.', '请指定要评测的文件，例如 submissions/*.py。'),
  filesUnused: text(
    "The command never names the file. Put {file} in it, and quote it whole: --run 'python3 {file}'.",
    "命令中没有用到文件。请写上 {file}，并给整条命令加上引号：--run 'python3 {file}'。",
  ),
  needsBuild: text('{exe} is what --build makes, so add --build.', '{exe} 是 --build 的产物，请加上 --build。'),
  exeUnwritten: text(
    "--build never writes {exe}. Name it, as in 'gcc {file} -o {exe}', or give another --run.",
    "--build 没有生成 {exe}。请像 'gcc {file} -o {exe}' 这样写上它，或另行指定 --run。",
  ),
  oneFormat: text('Give --json or --csv, not both.', '--json 和 --csv 只能指定一个。'),
  empty: (option: string) => text(`--${option} is empty. Give a command.`, `--${option} 为空，请给出命令。`),
  noShell: (option: string, word: string) =>
    text(
      `--${option} runs without a shell, so ${quote(word)} would be a plain argument. Use --build to compile and --stdin for input, or put the command in a script.`,
      `--${option} 不经过 shell，${quote(word)} 只会被当作普通参数。编译请用 --build，输入请用 --stdin，或把命令写进脚本。`,
    ),
  nameInScript: text(
    `A shell would run whatever a file's name spells. Pass it as an argument: sh -c 'python3 "$1"' sh {file}.`,
    `文件名若写进 shell 脚本，就可能被当作命令执行。请改为用参数传入：sh -c 'python3 "$1"' sh {file}。`,
  ),
  cannotRead: (file: string) => text(`Cannot read ${quote(file)}`, `无法读取 ${quote(file)}`),
  cannotCreate: (folder: string) => text(`Cannot create ${quote(folder)}`, `无法创建 ${quote(folder)}`),
  cannotStart: (program: string) => text(`Cannot start ${quote(program)}`, `无法启动 ${quote(program)}`),
  installIt: (option: string) =>
    text(
      `Install it, or correct --${option}. Nothing was graded.`,
      `请先安装它，或修改 --${option}。本次没有评测任何程序。`,
    ),
  reportIn: (page: string) => text(`The report is in ${quote(page)}.`, `报告已写入 ${quote(page)}。`),
};
