import { badInput, choice, MODE_NAMES, PICTURE_OPTIONS, text } from '@tromino/core';

/** Every option that some format takes. */
export const FORMAT_OPTIONS = { ...PICTURE_OPTIONS, mode: choice(MODE_NAMES) };

const PICTURES = ['svg', 'png', 'tikz'];

/** The formats that can honour each option that not all can. */
const HONOURED_BY: Readonly<Record<string, readonly string[]>> = {
  guides: PICTURES,
  width: [...PICTURES, 'html'],
  detail: PICTURES,
  animate: ['svg'],
  standalone: ['tikz'],
  mode: ['html'],
};

/** An option that cannot apply is refused, since dropping it would give a picture other than the one asked for. */
export function refuseMisfits(format: string, options: object): void {
  for (const name in options) {
    const formats = HONOURED_BY[name];
    if (!formats || !options[name as keyof object] || formats.includes(format)) continue;
    throw badInput(
      text(
        `"${name}" does not apply to ${format}. Leave it out, or change the format to ${formats.join(', ').replace(/, (\w+)$/, ' or $1')}.`,
        `“${name}”不适用于 ${format} 格式。请去掉它，或改用 ${formats.join('、')} 格式。`,
      ),
    );
  }
}

export const formatTakes = (format: string, option: string): boolean => HONOURED_BY[option]?.includes(format) ?? true;
