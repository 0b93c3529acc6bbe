import { describeBoard, type Lang } from '@tromino/core';
import { html, nothing, type TemplateResult } from 'lit';
import type { State } from './model';
import type { Host, Mode } from './modes/mode';
import type { Failure } from './searcher';
import type { Stage } from './stage';
import { swatches, TONE_STYLES } from './theme';

export interface Showing {
  readonly lang: Lang;
  /** Both are absent after bad input. */
  readonly state?: State;
  readonly mode?: Mode;
  readonly failure?: Failure;
}

/** The element's whole shadow tree. */
export function template({ lang, state, mode, failure }: Showing, stage: Stage, host: Host): TemplateResult {
  const isSearching = Boolean(state && !state.layout && !failure);
  const [panel, controls] = [mode?.panel?.(), mode?.controls?.()];
  return html`<div part="base" class=${state?.given.mode ?? 'view'} lang=${lang} .style=${TONE_STYLES}>
    <div id="swatches" @transitionend=${stage.restyle}>${swatches()}</div>
    <div id="main" ?hidden=${!mode}>
      ${state && mode ? board(state, mode, lang, stage, host) : nothing}
      ${panel ? html`<div part="panel" role="group" tabindex="0" aria-label=${host.say('Algorithm', '算法')}>${panel}</div>` : nothing}
    </div>
    ${isSearching ? html`<progress aria-labelledby="status"></progress>` : nothing}
    <p id="status" part="status" role="status" aria-live=${mode?.isRunning ? 'off' : 'polite'}>${
      isSearching ? host.say('Searching for a tiling…', '正在搜索覆盖方案……') : failure ? '' : mode?.status()
    }</p>
    ${failure ? html`<p part="error" role="alert">${failure.text[lang]}</p>` : nothing}
    ${controls ? html`<div part="controls">${controls.map((group) => (group ? html`<div class="group">${group}</div>` : nothing))}</div>` : nothing}
  </div>`;
}

function board(state: State, mode: Mode, lang: Lang, stage: Stage, host: Host): TemplateResult {
  const { rows, cols } = state.given.mode === 'explore' ? { rows: 1, cols: 1 } : state.window;
  const shape = Math.max(0.5, Math.min(5, Number(cols) / Number(rows)));
  const onKey = (event: KeyboardEvent): void => {
    const isShortcut = event.altKey || ((event.ctrlKey || event.metaKey) && !/^[zy]$/i.test(event.key));
    if (event.key === 'Escape') mode.hover();
    if (isShortcut || !mode.key(event)) return;
    event.preventDefault();
    // Slides and galleries listen for the same keys.
    event.stopPropagation();
    host.update();
  };
  // A render can remove the focused board, and must end before another begins.
  const onBlur = (): void => queueMicrotask(() => mode.hover());
  return html`<div
    part="board"
    role="application"
    tabindex="0"
    aria-label=${describeBoard(state.board)[lang]}
    aria-describedby="help"
    .style=${`--shape:${shape}`}
    @keydown=${onKey}
    @blur=${onBlur}
  >${stage.canvas}<span id="help" hidden>${mode.help()}</span><span class="unseen" aria-live="polite">${mode.whisper()}</span>${tip(mode)}</div>`;
}

/** Above the piece, or below it near the top. It slides along its own width so as never to leave the board. */
function tip(mode: Mode): unknown {
  const [text, at] = mode.tip() ?? [];
  if (!at) return nothing;
  const { box } = mode.camera();
  const across = Math.max(0, Math.min(100, (100 * (at.x + at.width / 2)) / (box.x + box.width)));
  const [top, rise] = at.y > 64 ? [at.y - 6, 100] : [at.y + at.height + 6, 0];
  return html`<div part="tip" aria-hidden="true" .style=${`left:${across}%;top:${top}px;translate:-${across}% -${rise}%`}>${text}</div>`;
}
