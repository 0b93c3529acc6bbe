import { badInput, choice, MODE_NAMES, PICTURE_OPTIONS, text } from '@tromino/core';

/** Every option that some format takes. */
export const FORMAT_OPTIONS = { ...PICTURE_OPTIONS, mode: choice(MODE_NAMES) };

const PICTURES = ['svg', 'png', 'gif', 'tikz'] as const;
export type PictureFormat = (typeof PICTURES)[number];

interface Reach {
  readonly formats: readonly string[];
  /** The value that the other formats are fixed at, so that asking for it is no mistake. It is false unless given. */
  readonly elsewhere?: unknown;
}

/** The options that only some formats take. */
const REACH: Readonly<Record<string, Reach | undefined>> = {
  color: { formats: ['unicode', ...PICTURES, 'html'], elsewhere: 'mono' },
  labels: { formats: ['ascii', 'unicode', ...PICTURES, 'html'], elsewhere: true },
  axes: { formats: ['ascii', 'unicode', 'grid', 'csv', ...PICTURES, 'html'] },
  guides: { formats: PICTURES },
  width: { formats: [...PICTURES, 'html'] },
  detail: { formats: PICTURES },
  animate: { formats: ['svg', 'gif'] },
  standalone: { formats: ['tikz'] },
  mode: { formats: ['html'] },
};

export const formatTakes = (format: string, option: string): boolean => REACH[option]?.formats.includes(format) ?? true;

/** An option that cannot apply is refused, since dropping it would give something other than what was asked for. */
export function refuseMisfits(format: string, options: object): void {
  for (const [name, value] of Object.entries(options)) {
    if (format === 'gif' && name === 'animate' && value === false) {
      throw badInput(
        text('A GIF is always animated. For a still picture, use PNG.', 'GIF 总是动画。如需静态图片，请改用 PNG。'),
      );
    }
    const reach = REACH[name];
    if (!reach || reach.formats.includes(format)) continue;
    const isAlreadySo = value === undefined || value === (reach.elsewhere ?? false);
    if (isAlreadySo) continue;
    const others = reach.formats.join(', ').replace(/, (\w+)$/, ' or $1');
    throw badInput(
      text(
        `\`${name}\` does not apply to ${format}. Leave it out, or change the format to ${others}.`,
        `\`${name}\` 不适用于 ${format} 格式。请去掉它，或改用 ${reach.formats.join('、')} 格式。`,
      ),
    );
  }
}
