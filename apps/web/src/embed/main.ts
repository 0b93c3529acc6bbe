import { nameOptions, sentences } from '@tromino/core';
import '../index';
import { applyTo, LANGUAGE_TAGS, langOf, readQuery, withBoard } from './query';

const { settings, problems } = readQuery(location);
const lang = langOf(settings, 'en');
const board = document.createElement('tromino-board');
const main = document.querySelector('main') as HTMLElement;

document.documentElement.lang = LANGUAGE_TAGS[lang];
applyTo(board, withBoard(settings));
main.append(board);
if (problems.length > 0) {
  const textContent = nameOptions(sentences(...problems))[lang];
  main.append(Object.assign(document.createElement('p'), { role: 'alert', textContent }));
}
