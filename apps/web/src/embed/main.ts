import type { ElementOptions } from '../element/option-names';
import { isUsual } from '../element/state/plain';
import '../index';
import { withBoard } from './default-board';

/** Only a query that may need mending or a complaint fetches the parsers. */
async function read(): Promise<{ settings: ElementOptions; complaint?: string }> {
  const entries = [...new URLSearchParams(location.search)];
  const settings = Object.fromEntries(entries);
  const isPlain = !location.hash && entries.every(isUsual) && Object.keys(settings).length === entries.length;
  return isPlain ? { settings } : (await import('./query')).readEmbed(location);
}

read().then(({ settings, complaint }) => {
  const board = document.createElement('tromino-board');
  const main = document.querySelector('main') as HTMLElement;
  document.documentElement.lang = /^zh/i.test(settings.lang ?? '') ? 'zh-CN' : 'en';
  for (const [name, value] of Object.entries(withBoard(settings))) board.setAttribute(name, value);
  // A game outlasts a reload. It goes in the fragment, which may be longer than a server allows.
  board.addEventListener('tromino-change', ({ detail: { changed, options } }) => {
    if ('placed' in changed) history.replaceState(null, '', `#?${new URLSearchParams(options)}`);
  });
  main.append(board);
  if (complaint) main.append(Object.assign(document.createElement('p'), { role: 'alert', textContent: complaint }));
});
