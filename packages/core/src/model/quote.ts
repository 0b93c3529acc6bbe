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
