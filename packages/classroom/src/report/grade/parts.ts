import type { Lang } from '@tromino/core';
import { escapeMarkup, PAGE_END, pageStart } from '@tromino/render';
import { GRADE_MESSAGES, type GradeVerdict } from '../../grade';
import { STYLES } from './styles';

export const page = (
  title: string,
  lang: Lang,
  header: string,
  main: readonly (string | false | undefined)[],
): string =>
  `${pageStart(title, lang, STYLES)}<header><h1>${escapeMarkup(title)}</h1>${header}</header>
<main>
${main.filter(Boolean).join('\n')}
</main>
${PAGE_END}`;

export const badge = (verdict: GradeVerdict, lang: Lang, count?: number): string =>
  `<span class="badge ${verdict}">${count ?? ''} ${GRADE_MESSAGES.verdicts[verdict][lang]}</span>`;

export const paragraph = (words: string | undefined, kind?: string): string =>
  words ? `<p${kind ? ` class="${kind}"` : ''}>${escapeMarkup(words)}</p>` : '';
