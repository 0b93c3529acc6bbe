import { escapeMarkup } from '@tromino/render';
import { entriesOf, linkTo, type Settings } from './links';

/** Only a link's own & needs escaping, since its values are percent-encoded. */
const attribute = (url: string): string => url.replaceAll('&', '&amp;');

export const frameSnippet = (page: string, settings: Settings): string =>
  `<iframe src="${attribute(linkTo(page, settings))}" title="tromino" width="720" height="560" style="border:0;max-width:100%"></iframe>`;

export function elementSnippet(settings: Settings): string {
  const attributes = entriesOf(settings).map(([name, value]) => ` ${name}${value && `="${escapeMarkup(value)}"`}`);
  return `<script type="module" src="${attribute(new URL('tromino.js', location.href).href)}"></script>
<tromino-board${attributes.join('')}></tromino-board>`;
}

/** Whether these files come from `tromino serve` rather than from a static host. */
export async function isServed(): Promise<boolean> {
  const answer = await fetch('board.svg?size=2', { method: 'HEAD' }).catch(() => undefined);
  return Boolean(answer?.ok && answer.headers.get('content-type')?.startsWith('image/svg'));
}
