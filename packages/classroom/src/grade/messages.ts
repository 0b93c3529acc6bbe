import { plural, type Text, text } from '@tromino/core';

const SIGNALS: Readonly<Record<string, Text>> = {
  SIGSEGV: text(', a bad memory access or a recursion without end', '，多为数组越界或无穷递归'),
  SIGFPE: text(', a division by zero', '，多为除以零'),
};

/** All that `grade` says about boards and runs. Arguments are ready to show. */
export const MESSAGES = {
  verdicts: {
    passed: text('passed', '通过'),
    wrong: text('wrong', '答案错误'),
    crashed: text('crashed', '运行出错'),
    'timed-out': text('timed-out', '超时'),
    ambiguous: text('ambiguous', '无法确定'),
    unreadable: text('unreadable', '无法识别'),
  },

  inputTwice: (judge: string) =>
    text(
      `${judge} has its own form of input. Leave out either --judge or the template.`,
      `${judge} 有自己的输入格式，--judge 和输入模板只能用一个。`,
    ),
  alwaysStrict: (judge: string) =>
    text(
      `${judge} is only graded by its own rules. Leave out --no-strict.`,
      `${judge} 只能按它自己的规定评测，请去掉 --no-strict。`,
    ),
  sizeUntold: text(
    'The programs are never told the size. Put {size} or {k} in --stdin or --run, or fix it with --size.',
    '程序无从得知棋盘大小。请在 --stdin 或 --run 中写上 {size} 或 {k}，或用 --size 固定大小。',
  ),
  holeUntold: text(
    'The programs are never told the hole. Put {row} and {col} in --stdin or --run, or fix it with --size and --hole.',
    '程序无从得知缺口位置。请在 --stdin 或 --run 中写上 {row} 和 {col}，或用 --size 和 --hole 固定。',
  ),
  sizeTwice: text('Give --size or --max-size, not both.', '--size 和 --max-size 只能指定一个。'),
  holeNeedsSize: text('--hole needs --size.', '指定 --hole 时还需要指定 --size。'),
  tooLarge: (side: number) =>
    text(
      `That is past the limit: programs are graded on sides up to ${side}. Give one larger output to "tromino check".`,
      `超出上限：评测用的棋盘边长最大为 ${side}。更大的输出可以单独交给“tromino check”。`,
    ),
  cannotAsk: (judge: string, board: Text, isHoleless: boolean) =>
    text(
      `${judge} cannot ask for the ${board.en}. ${isHoleless ? 'Its boards have no hole.' : 'Use a side that is a power of two, within its range.'}`,
      `${judge} 的输入无法表示 ${board.zh}。${isHoleless ? '它的棋盘没有缺口。' : '边长应为 2 的幂，且在它的范围之内。'}`,
    ),

  notFound: (complaint: string) =>
    text(
      `Nothing was graded, because a program is missing: "${complaint}". Install it, or correct the command.`,
      `缺少所需的程序，因此没有评测：“${complaint}”。请先安装它，或修改命令。`,
    ),

  notBuilt: text('It does not compile.', '编译失败。'),
  buildStopped: text(
    'Its build ran too long or printed too much, and was stopped.',
    '编译耗时过长或输出过多，已被终止。',
  ),
  ended: (status: number | string) =>
    typeof status === 'number'
      ? text(`It exited with code ${status}.`, `程序的退出码为 ${status}。`)
      : text(
          `It was ended by ${status}${SIGNALS[status]?.en ?? ''}.`,
          `程序因 ${status} 而终止${SIGNALS[status]?.zh ?? ''}。`,
        ),
  said: (line: string) => text(`It said: "${line}"`, `错误信息：“${line}”`),
  tooSlow: (seconds: number) => text(`It was still running after ${seconds} s.`, `程序在 ${seconds} 秒后仍未结束。`),
  flooded: (megabytes: number) =>
    text(`It printed over ${megabytes} MB and was stopped.`, `程序的输出超过 ${megabytes} MB，已被终止。`),
  sentinel: text('If it reads until a closing 0, add that to --stdin.', '如果它要读到 0 才结束，请把 0 写进 --stdin。'),
  ignoreExit: text('To accept that, add --ignore-exit.', '如果不在意退出码，请加上 --ignore-exit。'),
  yetRight: text('The board that it had printed was right.', '此前打印的棋盘是正确的。'),
  wantedMore: text('After the board it asks for more input.', '打印棋盘后，程序还想读取更多输入。'),

  howMany: (count: number, of: number) =>
    of === 1
      ? text('The program', '该程序')
      : count === of
        ? text(`All ${plural(of, 'program')}`, `全部 ${of} 个程序都`)
        : text(`${count} of the ${of} programs`, `${of} 个程序中有 ${count} 个`),
  advice: {
    build: (who: Text) =>
      text(`${who.en} failed to compile, so check --build.`, `${who.zh}编译失败，请检查 --build 是否有误。`),
    time: (who: Text, seconds: number) =>
      text(
        `${who.en} ran out of time. If ${seconds} s is too little on this machine, raise --timeout.`,
        `${who.zh}运行超时。如果 ${seconds} 秒在这台机器上不够用，请加大 --timeout。`,
      ),
    early: (who: Text) =>
      text(
        `${who.en} failed at the very start, so the base or the form of input may be wrong.`,
        `${who.zh}在一开始就失败了，可能是行列的起始编号或输入格式不对。`,
      ),
    given: (board: Text, stdin: string) =>
      text(`For the ${board.en}, the input was ${stdin}.`, `${board.zh}对应的输入是 ${stdin}。`),
    form: (otherBase: number) =>
      text(
        `Try --base ${otherBase}, or another form such as --stdin '{k} {row} {col}', and check --run.`,
        `可以试试 --base ${otherBase}，或 --stdin '{k} {row} {col}' 这样的其他格式，并检查 --run。`,
      ),
    strict: (judge: string) =>
      text(
        `Check --run and --judge; ${judge}'s own rules allow no prompts in the output.`,
        `请检查 --run 和 --judge；按 ${judge} 的规定，输出中不能有提示语。`,
      ),
    side: (who: Text, side: bigint) =>
      text(
        `${who.en} failed as soon as the side reached ${side}. If that was not required, add --max-size ${side / 2n}.`,
        `${who.zh}在边长达到 ${side} 时失败。如果题目不要求这么大的棋盘，请加上 --max-size ${side / 2n}。`,
      ),
  },
};
