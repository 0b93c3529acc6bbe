import { PICTURE_OPTIONS, pick, TILE_OPTIONS } from '@tromino/core';
import { escapeMarkup } from '@tromino/render';
import { entriesOf, fitsARequest, linkTo, queryOf, type Settings } from './query';
import { parse } from './settings';

/** Picture options as text; the element has neither `guides` nor `animate`. */
export type Picture = Settings & { guides?: string; animate?: string };

/** Only a link's own & needs escaping, since its values are percent-encoded. */
const attribute = (url: string): string => url.replaceAll('&', '&amp;');

export const frameSnippet = (page: string, settings: Settings): string =>
  `<iframe src="${attribute(linkTo(page, settings))}" title="tromino" width="720" height="560" style="border:0;max-width:100%"></iframe>`;

export function elementSnippet(settings: Settings): string {
  const attributes = entriesOf(settings).map(([name, value]) => ` ${name}${value && `="${escapeMarkup(value)}"`}`);
  return `<script type="module" src="${attribute(new URL('tromino.js', location.href).href)}"></script>
<tromino-board${attributes.join('')}></tromino-board>`;
}

/** What a picture needs to show what the element shows. That of a game is the empty board. */
export function pictureOf(settings: Settings): Picture {
  const { mode, step, level } = parse(settings);
  const picture = pick(settings, { ...TILE_OPTIONS, ...PICTURE_OPTIONS });
  if (mode === 'play') return { ...picture, step: '0', level: undefined };
  return mode === 'steps' && step === undefined && level === undefined ? { ...picture, step: '0' } : picture;
}

/** Undefined for a map too long for a URL. The server has a time limit of its own. */
export function imageUrl({ timeout: _timeout, ...picture }: Picture): string | undefined {
  const query = queryOf(Object.entries(picture).filter(([, value]) => value !== undefined));
  return fitsARequest(query) ? new URL(`board.svg?${query}`, location.href).href : undefined;
}

/** Whether these files come from `tromino serve` rather than from a static host. */
export async function isServed(): Promise<boolean> {
  if (location.protocol === 'file:') return false;
  const answer = await fetch('board.svg?size=2', { method: 'HEAD' }).catch(() => undefined);
  return Boolean(answer?.ok && answer.headers.get('content-type')?.startsWith('image/svg'));
}
