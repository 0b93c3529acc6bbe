import { emitKeypressEvents, type Key } from 'node:readline';
import { max, min, text, type ViewOptions } from '@tromino/core';
import { type Room, screenAt, type Trace } from '@tromino/render/text/trace';
import { endBy, STOP_SIGNALS } from './interrupt';

/** The alternate screen, with no cursor and no wrapping; and back. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const KEYS = text('Space: pause   Arrows: step   q: quit', '空格：暂停   方向键：单步   q：退出');

/** Plays a trace at `speed` steps a second. However it ends, the terminal is put back as it was. */
export async function play(trace: Trace, options: ViewOptions, speed: number): Promise<void> {
  const { stdin, stdout } = process;
  const room = (): Room => ({ columns: stdout.columns || 80, rows: stdout.rows || 24 });
  let number = 0n;
  let isPaused = false;
  const screen = (): string[] => screenAt(trace, number, options, room());
  const draw = (): void => {
    const lines = [...screen(), stdin.isTTY ? KEYS[trace.board.lang] : ''].slice(0, room().rows);
    stdout.write(`\x1b[H${lines.join('\x1b[K\n')}\x1b[J`);
  };
  // Whatever is wrong with the options is said before the screen changes.
  screen();

  let finish: (signal?: NodeJS.Signals) => void = () => {};
  const finished = new Promise<NodeJS.Signals | undefined>((resolve) => {
    finish = resolve;
  });
  const move = (by: bigint): void => {
    number = max(0n, min(trace.last, number + by));
    draw();
  };
  const onKey = (_: string, { name, ctrl }: Key): void => {
    if (ctrl && name === 'c') finish('SIGINT');
    else if (name === 'q' || name === 'escape') finish();
    else if (name === 'space') isPaused = !isPaused;
    else if (name === 'left' || name === 'right') {
      isPaused = true;
      move(name === 'left' ? -1n : 1n);
    }
  };
  const timer = setInterval(() => {
    if (isPaused) return;
    if (number < trace.last) move(1n);
    else finish();
  }, 1000 / speed);

  const leave = (): void => void stdout.write(LEAVE);
  process.on('exit', leave);
  for (const signal of STOP_SIGNALS) process.on(signal, finish);
  stdout.on('resize', draw);
  if (stdin.isTTY) {
    emitKeypressEvents(stdin);
    stdin.setRawMode(true).on('keypress', onKey);
  }
  stdout.write(ENTER);
  draw();

  const signal = await finished;
  clearInterval(timer);
  if (stdin.isTTY) stdin.setRawMode(false).off('keypress', onKey).pause();
  stdout.off('resize', draw);
  for (const each of STOP_SIGNALS) process.off(each, finish);
  process.off('exit', leave);
  leave();
  if (signal) endBy(signal);
  else stdout.write(`${screen().join('\n').trimEnd()}\n`);
}
