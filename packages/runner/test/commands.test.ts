import { expect, test } from 'vitest';
import { statusOf } from '../src/launcher/child';
import { commandText, splitCommand } from '../src/programs/commands';

test.each([
  ['gcc -I"my inc" {file} -o {exe}', ['gcc', '-Imy inc', '{file}', '-o', '{exe}']],
  [`say "it's" 'a "b"' ""`, ['say', "it's", 'a "b"', '']],
  [
    String.raw`"C:\Program Files\py.exe" C:\new\ \\host\share`,
    ['C:\\Program Files\\py.exe', 'C:\\new\\', '\\\\host\\share'],
  ],
  [String.raw`cc "-IC:\my inc\" a`, ['cc', '-IC:\\my inc\\', 'a']],
  ['run $HOME *.c #1 (x) "a|b"', ['run', '$HOME', '*.c', '#1', '(x)', 'a|b']],
  ['one\n  two', ['one', 'two']],
])('%s is split into words', (command, words) => expect(splitCommand('run', command)).toEqual(words));

test.each([
  ['gcc "a', /never closed/],
  ["gcc it's", /never closed/],
  ['a < b', /without a shell/],
  ['a; b', /without a shell/],
  [' ', /empty/],
])('%s is refused', (command, message) => expect(() => splitCommand('run', command)).toThrow(message));

test('a command is shown as it could be typed', () => {
  expect(commandText(['python3', '我的 程序.py', '$x'])).toBe(`python3 "我的 程序.py" '$x'`);
});

test('a crash on Windows is no exit code', () => {
  expect([0, 3, 0xc0000005, 0xc0000409].map((code) => statusOf(code, null))).toEqual([0, 3, 'SIGSEGV', '0xC0000409']);
});
