import type { InputForm } from './convention';

/*
 * The forms of input that are tried, the commonest first. Until probing has shown what they mean,
 * {n} is the number for the size, and {a} and {b} are the two for the hole.
 */

const WHOLE = [
  '{n}\n{a} {b}',
  '{n}\n{a}\n{b}',
  '{n} {a} {b}',
  '{n}\n{a},{b}',
  '{n},{a},{b}',
  // Before the forms that end with a size, which would suit a program that reads only these.
  '{a} {b}',
  '{a}\n{b}',
  '{a},{b}',
  '{a} {b}\n{n}',
  '{a}\n{b}\n{n}',
  '{a} {b} {n}',
  '{a},{b}\n{n}',
  '{a},{b},{n}',
];

const RARE = [
  '{n}\n({a},{b})',
  '{n}\n{a}，{b}',
  // A number of cases, or a choice from a menu.
  '1\n{n}\n{a} {b}',
  '1\n{n}\n{a}\n{b}',
  '1\n{n} {a} {b}',
  // One more question, such as whether to print the board.
  '{n}\n{a} {b}\n1',
  '{n}\n{a}\n{b}\n1',
  // Rows and columns.
  '{n} {n}\n{a} {b}',
  '{n}\n{n}\n{a}\n{b}',
  // The textbook function's own parameters, the corner first.
  '0 0 {a} {b} {n}',
  '0\n0\n{a}\n{b}\n{n}',
];

const ARGUMENTS = ['{n} {a} {b}', '{a} {b}', '{a} {b} {n}', '{n} {a},{b}', '{n} {n} {a} {b}', '{n}'];

export const formsToTry = (readsFile: boolean): InputForm[] => [
  ...(readsFile ? [...WHOLE, '{n}'].map((file) => ({ file })) : []),
  ...[...WHOLE, ...RARE, '{n}', '1\n{n}'].map((stdin) => ({ stdin })),
  ...ARGUMENTS.map((args) => ({ args })),
  { args: '{n}', stdin: '{a} {b}' },
  {},
];

/** What may end a program that pauses or asks again. Some read a whole question before they look at it. */
export function closingsFor({ stdin = '' }: InputForm): string[] {
  const questionOf = (number: string): string => stdin.replace(/^1\n/, '').replace(/\{[nab]\}/g, number) || number;
  const closings = ['\n\n', '0', questionOf('0'), 'n', 'N', questionOf('-1'), 'q', 'no', 'exit', '2', '3', '4'];
  return [...new Set(closings)];
}
