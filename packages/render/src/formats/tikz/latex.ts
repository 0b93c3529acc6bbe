import { CHINESE } from '../../scene/scene';

const SPELLED: Readonly<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '"': "''",
  '×': '$\\times$',
  '…': '\\dots{}',
};

export const oneLine = (value: string): string => value.replace(/\p{Cc}/gu, ' ');

/** pdfLaTeX stops at a character that it has no font for, so any such is written as its code point. */
const UNPRINTABLE = /[^ -~À-ÏÑ-Ýß-ïñ-ý–—‘’“”…·\u3000-\u303f\u4e00-\u9fff\uff00-\uffef]/gu;
const codePointOf = (letter: string): string => `U+${letter.codePointAt(0)?.toString(16).toUpperCase()}`;

/** Text that LaTeX prints and never obeys. */
export function escapeLatex(value: string): string {
  const safe = oneLine(value)
    .replace(UNPRINTABLE, codePointOf)
    .replace(/[\\^~<>|"×…#$%&_{}]/g, (special) => SPELLED[special] ?? `\\${special}`);
  return CHINESE.test(value) ? `\\trominozh{${safe}}` : safe;
}

/** pdfLaTeX sets Chinese with CJKutf8, and the other engines with ctex. Without either, the figure still compiles. */
const CHINESE_PREAMBLE = String.raw`\usepackage{iftex}
\newcommand\trominozh[1]{\PackageWarning{tromino}{Install ctex and CJK to print the Chinese caption}}
\ifPDFTeX
  \IfFileExists{CJKutf8.sty}{\usepackage{CJKutf8}}{}
  \ifdefined\CJKfamily \renewcommand\trominozh[1]{\begin{CJK}{UTF8}{gbsn}#1\end{CJK}}\fi
\else
  \IfFileExists{ctex.sty}{\usepackage{ctex}\def\trominozh{}}{}
\fi
`;

export const documentOf = (picture: string, isChinese: boolean): string =>
  `\\documentclass[tikz]{standalone}\n${isChinese ? CHINESE_PREAMBLE : ''}\\begin{document}\n${picture}\\end{document}\n`;
