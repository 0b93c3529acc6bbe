import { describeBoard } from '@tromino/core';
import { render } from 'lit/html.js';
import { LANGUAGE_TAGS } from './query';
import { Store } from './store';
import { createPage } from './views/page';

const store = new Store(() => {
  const { board, lang } = store;
  document.documentElement.lang = LANGUAGE_TAGS[lang];
  document.title = board ? `${describeBoard(board)[lang]} · tromino` : 'tromino';
  render(page(), document.body);
});
const page = createPage(store);

store.load();
