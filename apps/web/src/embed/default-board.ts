import type { ElementOptions } from '../element/option-names';

/** A query that names no board gets the textbook's. */
export const withBoard = (settings: ElementOptions): ElementOptions =>
  settings.size || settings.map ? settings : { size: '8', ...settings };
