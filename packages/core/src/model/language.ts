export const LANGUAGES = ['en', 'zh'] as const;
export type Lang = (typeof LANGUAGES)[number];

/** One message in every language. It is plain data, so it crosses to and from workers. */
export type Text = Readonly<Record<Lang, string>>;

export const text = (en: string, zh: string): Text => ({ en, zh });

/** Joins sentences; Chinese puts no space between them. */
export function sentences(...parts: readonly (Text | false | undefined)[]): Text {
  const present = parts.filter((part): part is Text => Boolean(part));
  return text(present.map((part) => part.en).join(' '), present.map((part) => part.zh).join(''));
}

/** Like `String`, which throws on some objects that JSON can describe. */
export function stringOf(value: unknown, depth = 2): string {
  if (Array.isArray(value) && depth > 0) return value.map((part) => stringOf(part, depth - 1)).join();
  return typeof value === 'object' && value !== null ? '{...}' : String(value);
}

/** A user's value as a message shows it: quoted, on one line, short, and free of terminal controls. */
export function quote(value: unknown): string {
  const whole = stringOf(value);
  const short = whole.length > 60 ? `${whole.slice(0, 57)}...` : whole;
  return `"${short.replace(UNSAFE, (unsafe) => `\\x${unsafe.charCodeAt(0).toString(16).padStart(2, '0')}`)}"`;
}

/** A terminal control, or a backtick that `nameOptions` would take for its own. */
const UNSAFE = /\p{Cc}|`(?=[a-z-]+`)/gu;

const CHINESE_NOUNS: Readonly<Record<string, string>> = {
  size: '尺寸',
  hole: '缺口',
  map: '地图',
  cells: '格子字符',
  base: '起始编号',
  order: '顺序',
  timeout: '时限',
  placed: '已放骨牌',
  seed: '随机种子',
  index: '序号',
  distinct: '去除对称',
  limit: '数量上限',
  difficulty: '难度',
  window: '窗口',
  step: '步数',
  level: '深度',
  color: '配色',
  width: '宽度',
  cell: '格子',
  piece: '骨牌编号',
  lang: '语言',
  mode: '模式',
  format: '格式',
};

/** How a reader reaches an option: a string is what they type, and a `Text` is the label of a control. */
export type Spelling = (option: string) => string | Text;

/**
 * Messages name options in backticks. This puts in their place what the reader can act on. In Chinese, what is typed
 * follows its noun: `时限（--timeout）`.
 */
export function nameOptions(message: Text, spell: Spelling = (option) => option): Text {
  const en = message.en.replace(/`([a-z][a-z-]*)`/g, (_, option: string) => {
    const name = spell(option);
    return typeof name === 'string' ? name : name.en;
  });
  const zh = message.zh.replace(/( ?)`([a-z][a-z-]*)`( ?)/g, (_, before: string, option: string, after: string) => {
    const name = spell(option);
    if (typeof name !== 'string') return name.zh;
    return Object.hasOwn(CHINESE_NOUNS, option) ? `${CHINESE_NOUNS[option]}（${name}）` : before + name + after;
  });
  return text(en, zh);
}

/** `1 piece`, `2 pieces`. */
export const plural = (count: number | bigint, noun: string): string =>
  `${count} ${noun}${Number(count) === 1 ? '' : 's'}`;
