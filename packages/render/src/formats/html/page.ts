import type { Lang } from '@tromino/core';
import { escapeMarkup } from '../escape';

export const PAGE_END = '</body>\n</html>\n';

/** A page that loads nothing, up to its open `<body>`. */
export const pageStart = (title: string, lang: Lang, css: string): string => `<!doctype html>
<html lang="${lang === 'zh' ? 'zh-CN' : lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
<link rel="icon" href="data:,">
<style>${css}</style>
</head>
<body>
`;
