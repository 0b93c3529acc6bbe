import { formatSize, isDeficientSquare } from '@tromino/core';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { icon } from '../../element/controls';
import { Job } from '../jobs/job';
import { linkTo } from '../query';
import { parse } from '../settings';
import { elementSnippet, frameSnippet, imageUrl, isServed, type Picture, pictureOf } from '../snippets';
import type { Store } from '../store';
import { checkbox, progressOf, type View } from './fields';

const CROSS = 'm4 4 8 8m0-8-8 8';
const DOWN = 'M8 2v9M4 7l4 4 4-4M3 14h10';
/** The browser has long since read the file by then. */
const KEEP_FILE_MS = 60_000;

function save(file: Blob, download: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

/** The Share button, and its dialog of links, snippets and downloads. */
export function createShare(store: Store): View {
  const { say } = store;
  const dialog = (): HTMLDialogElement => document.getElementById('share') as HTMLDialogElement;
  const extras = { guides: false, animate: false };
  let isOpen = false;
  let hasServer: boolean | undefined;
  let copied: string | undefined;

  const downloads = (['svg', 'png'] as const).map((format) => {
    const job: Job<typeof format> = new Job(format, () => {
      const [{ result }, { board }] = [job.state, store];
      if (result && board) save(result, `tromino-${formatSize(board)}.${format}`);
      store.redraw();
    });
    return { format, job };
  });

  async function open(): Promise<void> {
    isOpen = true;
    store.redraw();
    dialog().showModal();
    hasServer ||= await isServed();
    store.redraw();
  }

  function closed(): void {
    isOpen = false;
    copied = undefined;
    for (const { job } of downloads) job.reset();
    store.redraw();
  }

  /** Readers of a frame or a picture get the language that its author saw. */
  const settings = (): typeof store.settings => ({ ...store.settings, lang: store.lang === 'zh' ? 'zh' : undefined });
  const isSquare = (): boolean => Boolean(store.board && isDeficientSquare(store.board));

  const picture = (format: string): Picture => ({
    ...pictureOf(settings()),
    guides: extras.guides && isSquare() ? '' : undefined,
    animate: extras.animate && format === 'svg' ? '' : undefined,
  });

  function download({ format, job }: (typeof downloads)[number]): void {
    const { guides, animate, ...rest } = picture(format);
    for (const other of downloads) other.job.reset();
    job.start({ ...parse(rest), guides: guides === '', animate: animate === '' });
    store.redraw();
  }

  function copyable(id: string, label: string, value: string): TemplateResult {
    const copy = (): void => {
      (document.getElementById(id) as HTMLTextAreaElement).select();
      // navigator.clipboard is missing on plain HTTP, which classrooms use.
      copied = document.execCommand('copy') ? value : undefined;
      store.redraw();
    };
    return html`<div class="field" role="group" aria-labelledby="${id}-label">
      <label id="${id}-label" for=${id}>${label}</label>
      <div class="row">
        <textarea id=${id} readonly rows=${value.startsWith('<') ? 4 : 1} .value=${value}></textarea>
        <button class="copy" aria-live="polite" @click=${copy}>${copied === value ? say('Copied', '已复制') : say('Copy', '复制')}</button>
      </div>
    </div>`;
  }

  const extra = (name: keyof typeof extras, label: string): TemplateResult =>
    checkbox(label, extras[name], (isOn) => {
      extras[name] = isOn;
      store.redraw();
    });

  function content(): TemplateResult {
    const image = hasServer && imageUrl(picture('svg'));
    return html`<div class="stack">
      <div class="row title">
        <h2>${say('Share this board', '分享这个棋盘')}</h2>
        <button class="quiet" aria-label=${say('Close', '关闭')} @click=${() => dialog().close()}>${icon(CROSS)}</button>
      </div>
      ${copyable('link', say('Link', '链接'), linkTo('', store.settings))}
      ${copyable('frame', say('Embed as a frame', '以 iframe 嵌入'), frameSnippet(hasServer ? 'embed' : 'embed.html', settings()))}
      ${copyable('element', say('Embed as an element', '以自定义元素嵌入'), elementSnippet(settings()))}
      ${
        location.protocol === 'file:'
          ? html`<p class="hint">${say('These point at your own disk. Put this folder on a web host to share them.', '这些地址指向本机文件。把此文件夹放到网站上即可分享。')}</p>`
          : nothing
      }
      <h3>${say('Picture', '图片')}</h3>
      <div class="row">
        ${isSquare() ? extra('guides', say('Quadrant lines', '象限分界线')) : nothing}
        ${extra('animate', say('Animated (SVG only)', '动画（仅 SVG）'))}
      </div>
      ${image ? copyable('image', say('Image URL', '图片地址'), image) : nothing}
      <div class="row">
        ${downloads.map(
          (entry) =>
            html`<button @click=${() => download(entry)}>${icon(DOWN)}${say('Download', '下载')} ${entry.format.toUpperCase()}</button>`,
        )}
      </div>
      ${downloads.map(({ job }) => progressOf(job, store))}
    </div>`;
  }

  /** A press on the dialog itself, and not on its content, is one on the backdrop. */
  const dismiss = ({ target }: Event): unknown => target === dialog() && dialog().close();

  return () => html`<button class="primary" aria-haspopup="dialog" @click=${open}>${say('Share', '分享')}</button>
    <dialog id="share" aria-label=${say('Share this board', '分享这个棋盘')} @close=${closed} @mousedown=${dismiss}>
      ${isOpen ? content() : nothing}
    </dialog>`;
}
