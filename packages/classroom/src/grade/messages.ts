import { plural, type Text, text } from '@tromino/core';

const SIGNALS: Readonly<Record<string, Text>> = {
  SIGSEGV: text(', a bad memory access or a recursion without end', '，多为数组越界或无穷递归'),
  SIGFPE: text(', a division by zero', '，多为除以零'),
};

/** All that `grade` says about boards and runs. Arguments are ready to show. */
export const MESSAGES = {
  verdicts: {
    passed: text('passed', '通过'),
    partial: text('partial', '部分完成'),
    wrong: text('wrong', '答案错误'),
    crashed: text('crashed', '运行出错'),
    'timed-out': text('timed-out', '超时'),
    ambiguous: text('ambiguous', '无法确定'),
    unreadable: text('unreadable', '无法识别'),
    missing: text('missing', '缺少程序'),
    'not-run': text('not-run', '未能运行'),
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
    'Its build took too much time, memory or output, and was stopped.',
    '编译耗时过长、占用内存或输出过多，已被终止。',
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
  flooded: text('It printed without end, and was stopped.', '程序不停地输出，已被终止。'),
  tooMuchMemory: text('It used too much memory, and was stopped.', '程序占用的内存过多，已被终止。'),
  ignoreExit: text('To accept that, add --ignore-exit.', '如果不在意退出码，请加上 --ignore-exit。'),
  yetRight: text('The board that it had printed was right.', '此前打印的棋盘是正确的。'),
  noBoardEver: text(
    'It printed no board for any form of input that was tried.',
    '已试过的各种输入格式都没能让它打印出棋盘。',
  ),

  nothingWrong: text('All that it prints is right.', '打印出的棋盘都正确。'),
  ownSide: (side: number) => text(`Its side is always ${side}.`, `边长固定为 ${side}，不随输入改变。`),
  randomSide: text('It picks its side at random.', '边长是随机选的。'),
  refusesTwo: text('It refuses side 2.', '程序不接受边长 2。'),
  outgrowsArray: (cap: bigint, arraySide: number) =>
    text(
      `It is right up to side ${cap}. Larger boards do not fit its array of side ${arraySide}.`,
      `边长不超过 ${cap} 时结果正确。数组的边长只有 ${arraySide}，放不下更大的棋盘。`,
    ),
  ownHole: {
    fixed: text('Its hole does not follow the input.', '缺口位置固定，不随输入改变。'),
    random: text('It picks its hole at random.', '缺口位置是随机选的。'),
  },
  capped: (side: bigint) =>
    text(`It gives no readable board past side ${side}.`, `边长超过 ${side} 时没有给出能识别的棋盘。`),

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
    base: (who: Text, base: number) =>
      text(
        `${who.en} put the hole one row and one column away. Try --base ${base}.`,
        `${who.zh}把缺口放偏了一行一列，可以试试 --base ${base}。`,
      ),
    form: (who: Text) =>
      text(
        `${who.en} read the numbers in another way than they were given. Without --stdin, --base and --judge, each program's own way is found.`,
        `${who.zh}没有按给定的方式理解输入。去掉 --stdin、--base 和 --judge，就会自动识别每个程序的输入方式。`,
      ),
    side: (who: Text, side: bigint) =>
      text(
        `${who.en} failed as soon as the side reached ${side}. If that was not required, add --max-size ${side / 2n}.`,
        `${who.zh}在边长达到 ${side} 时失败。如果题目不要求这么大的棋盘，请加上 --max-size ${side / 2n}。`,
      ),
  },
};
