import type { Scene } from '../scene/scene';
import { THEME } from '../scene/theme';
import { frame } from './frame';

/** A message alone, for where only a picture can be shown. */
export function messageScene(message: string): Scene {
  const none = { first: 0n, unit: 1n, count: 0 };
  const theme = { ...THEME, paper: '#fff4f4', muted: THEME.accent };
  return frame({
    title: 'tromino',
    description: message,
    caption: [message],
    rows: none,
    cols: none,
    cellPixels: 1,
    theme,
    content: [],
  });
}
