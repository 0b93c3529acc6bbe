import { describe, type Lang, OPTION_HELP, type OptionHelp, type OptionTable, text } from '@tromino/core';
import wrapAnsi from 'wrap-ansi';
import type { Command, Commands } from './command';

const SHARED_HELP: Readonly<Record<string, OptionHelp>> = {
  ...OPTION_HELP,
  output: describe('FILE', 'Write to a file, in the format of its extension', '写入文件，格式由扩展名决定'),
  json: describe(undefined, 'Report as JSON', '以 JSON 输出'),
  help: describe(undefined, 'Show this help', '显示本帮助'),
};

const WORDS = {
  about: text('Cover a board with L-shaped trominoes.', '用 L 形骨牌覆盖棋盘。'),
  usage: text('Usage:', '用法：'),
  options: text('Options:', '选项：'),
  commands: text('Commands:', '命令：'),
  examples: text('Examples:', '示例：'),
  more: text(
    '"tromino COMMAND --help" lists a command\'s options. --lang zh 显示中文。\nExit codes: 0 done, 1 the answer is no, 2 bad input, 3 undecided, 70 internal failure.',
    '“tromino 命令 --help”列出该命令的选项。\n退出码：0 完成，1 答案为否，2 输入有误，3 未能判定，70 内部故障。',
  ),
};

const EXAMPLES = [
  'tromino 8 --hole 2,5',
  'tromino 16 --hole 3,12 --order queue -o board.svg',
  'tromino 5x8 --hole 2,3',
  'tromino "2^64" --hole 5,7 --window 0,0,8,8',
  'tromino steps 8 --order stack --play',
  'python3 mine.py | tromino check --size 8 --hole 2,5',
  'tromino grade submissions.zip',
];

const INDENT = '  ';
/** With less room than this beside the names, the terminal's own wrapping reads better. */
const LEAST_ROOM = 24;

/** Names, each beside what it means. On a terminal the second column wraps within itself. */
function columns(rows: readonly (readonly [name: string, about: string])[]): string[] {
  const nameWidth = Math.max(...rows.map(([name]) => name.length)) + 2;
  const room = (process.stdout.columns ?? 0) - INDENT.length - nameWidth;
  return rows.flatMap(([name, about]) => {
    const lines = room < LEAST_ROOM ? [about] : wrapAnsi(about, room, { hard: true }).split('\n');
    return lines.map((line, index) => (index === 0 ? name : '').padEnd(nameWidth) + line);
  });
}

const section = (heading: string, lines: readonly string[]): string => [heading, ...lines].join(`\n${INDENT}`);

export async function overallHelp(commands: Commands, lang: Lang): Promise<string> {
  const rows = Object.entries(commands).map(
    async ([name, load]) => [name, (await load()).default.summary[lang]] as const,
  );
  return `${[
    WORDS.about[lang],
    section(WORDS.usage[lang], [
      'tromino SIZE [--hole R,C] [--order ORDER] [--format FORMAT] [-o FILE]',
      'tromino COMMAND ...',
      'tromino --version',
    ]),
    section(WORDS.commands[lang], columns(await Promise.all(rows))),
    section(WORDS.examples[lang], EXAMPLES),
    WORDS.more[lang],
  ].join('\n\n')}\n`;
}

export function commandHelp(command: Command, table: OptionTable, lang: Lang): string {
  const rows = Object.keys(table).map((name) => {
    const { hint, about } = command.help?.[name] ?? SHARED_HELP[name];
    const spelling = name === 'output' ? '-o, --output' : name === 'labels' ? '--[no-]labels' : `--${name}`;
    return [hint ? `${spelling} ${hint}` : spelling, about[lang]] as const;
  });
  return `${[
    command.summary[lang],
    section(WORDS.usage[lang], [`tromino ${command.usage}`]),
    section(WORDS.options[lang], columns(rows)),
    section(WORDS.examples[lang], command.examples),
  ].join('\n\n')}\n`;
}
