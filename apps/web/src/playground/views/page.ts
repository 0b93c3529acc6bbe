import { html } from 'lit/html.js';
import type { Store } from '../store';
import { createCheck } from './check';
import { createCount } from './count';
import type { View } from './fields';
import { createShare } from './share';
import { createSidebar } from './sidebar';
import { createStage } from './stage';

/** A link to a fragment would add to the history, and a long query lives there. */
function goTo(id: string): void {
  document.getElementById(id)?.scrollIntoView();
  document.querySelector<HTMLElement>(`#${id} .first`)?.focus({ preventScroll: true });
}

export function createPage(store: Store): View {
  const { say } = store;
  const [stage, sidebar, check, count, share] = [createStage, createSidebar, createCheck, createCount, createShare].map(
    (create) => create(store),
  );
  const switchLanguage = (): void => store.replace({ ...store.settings, lang: say('zh', 'en') });
  return () => html`
    <header>
      <h1><img src="icon.svg" alt="" />tromino</h1>
      <p>${say('Cover a board with L-shaped pieces, leaving only the hole.', '棋盘覆盖：用 L 形骨牌铺满棋盘，只留下缺口。')}</p>
      <nav class="row" aria-label=${say('Tools', '工具')}>
        <button class="quiet jump" @click=${() => goTo('check')}>${say('Check my output', '检查我的输出')}</button>
        <button class="quiet jump" @click=${() => goTo('count')}>${say('Count tilings', '数一数铺法')}</button>
        <button class="quiet" lang=${say('zh-CN', 'en')} @click=${switchLanguage}>${say('中文', 'English')}</button>
        ${share()}
      </nav>
    </header>
    <main><div id="workspace">${stage()}${sidebar()}</div>${check()}${count()}</main>
    <footer>${say('Everything here runs in your browser. Nothing that you paste leaves it.', '所有计算都在你的浏览器中完成，粘贴的内容不会上传。')}</footer>
  `;
}
