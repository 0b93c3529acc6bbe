import { css } from 'lit';

export const STYLES = css`
  :host {
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    min-width: 0;
    max-width: 100%;
    max-height: 100%;
    container-type: inline-size;
    contain-intrinsic-inline-size: 30rem;
    break-inside: avoid;
  }
  :host([hidden]), [hidden] { display: none !important; }
  * { box-sizing: border-box; }

  [part=base] {
    --paper: var(--tromino-paper, light-dark(#fff, #161b24));
    --text: var(--tromino-text, light-dark(#1f2937, #e6eaf0));
    --muted: var(--tromino-muted, light-dark(#566173, #a3adbd));
    --grid: var(--tromino-grid, light-dark(#d5dae1, #363f4e));
    --ink: var(--tromino-ink, #1f2937);
    --hole: var(--tromino-hole, light-dark(#111827, #000));
    --wall: var(--tromino-wall, #4b5563);
    --accent: var(--tromino-accent, light-dark(#2450d8, #9db8ff));
    --error: var(--tromino-error, light-dark(#b80f2e, #ff9aa8));
    --tint: color-mix(in srgb, var(--text) 5%, var(--paper));
    --glow: color-mix(in srgb, var(--accent) 14%, var(--paper));
    position: relative;
    display: flex;
    flex: auto;
    flex-direction: column;
    min-height: 0;
    overflow: hidden auto;
    scrollbar-width: none;
    border: 1px solid var(--grid);
    border-radius: var(--tromino-radius, 12px);
    background: var(--paper);
    color: var(--text);
    font: 14px/1.45 var(--tromino-font, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
    direction: ltr;
    text-align: start;
    white-space: normal;
    accent-color: var(--accent);
  }
  #swatches { position: absolute; forced-color-adjust: none; }
  .unseen { position: absolute; clip-path: inset(50%); top: 0; }
  i { transition: color 1ms; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }

  #main { display: flex; flex: auto; min-height: 4em; }
  [part=board] {
    position: relative;
    flex: auto;
    min-width: 0;
    min-height: 4em;
    border-radius: 11px;
    outline-offset: -3px;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  [part=board]::before {
    content: '';
    display: block;
    width: 100%;
    max-height: var(--tromino-max-height, 72vh);
    aspect-ratio: var(--shape);
  }
  canvas { position: absolute; inset: 0; width: 100%; height: 100%; object-fit: contain; cursor: pointer; }
  .steps canvas, :host([readonly]) .view canvas { cursor: default; }
  .explore canvas { cursor: grab; }
  .explore canvas:active { cursor: grabbing; }
  [part=tip] {
    position: absolute;
    z-index: 1;
    width: max-content;
    max-width: min(100%, 26em);
    padding: 4px 10px;
    border-radius: 8px;
    background: var(--text);
    color: var(--paper);
    font-size: 12px;
    white-space: pre-line;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
  [part=tip]::first-line { font-weight: 600; }

  p { margin: 0; padding: 2px 14px 10px; overflow-wrap: anywhere; }
  p:empty { padding: 0; }
  #status { flex: none; align-content: center; color: var(--muted); text-align: center; }
  [part=error] { padding-top: 10px; background: color-mix(in srgb, var(--error) 8%, var(--paper)); color: var(--error); }
  progress { width: 10em; height: 8px; margin: 0 auto 6px; }

  [part=controls], .group, form { display: flex; align-items: center; gap: 4px; }
  [part=controls] {
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px 16px;
    padding: 10px 12px;
    border-top: 1px solid var(--grid);
    background: var(--tint);
  }
  button, select, [type=text] {
    min-width: 34px;
    height: 34px;
    padding: 0 8px;
    border: 1px solid var(--grid);
    border-radius: 8px;
    background: var(--paper);
    color: inherit;
    font: inherit;
  }
  button { display: grid; place-items: center; white-space: nowrap; cursor: pointer; touch-action: manipulation; }
  @media (hover) {
    button:hover { border-color: var(--accent); background: var(--glow); }
  }
  button[part~=main-button] { min-width: 48px; border: 0; background: var(--accent); color: var(--paper); }
  button[aria-disabled=true] { border-color: var(--grid); opacity: 0.45; cursor: default; }
  svg { width: 16px; fill: none; stroke: currentColor; stroke-width: 1.7; stroke-linecap: round; stroke-linejoin: round; }
  [part~=main-button] svg { fill: currentColor; }
  .piece { width: 22px; margin: -3px; stroke: var(--ink); stroke-width: 0.08; }
  [aria-pressed=true] { border-color: var(--accent); background: var(--glow); box-shadow: 0 0 0 1px var(--accent); }
  [type=text] { width: 9em; }
  ::placeholder { color: var(--muted); }
  .group:has([type=range]) { flex: 1 1 11em; }
  [type=range] { flex: 1; width: 4em; height: 24px; }
  .count { min-width: 4em; color: var(--muted); text-align: end; }

  [part=panel] {
    display: grid;
    flex: 0 0 18em;
    align-content: start;
    gap: 12px;
    min-width: 0;
    padding: 12px;
    overflow: auto;
    outline-offset: -3px;
  }
  [part=panel] > * { min-width: 0; }
  [part=panel] select { width: 100%; margin-bottom: 8px; font-weight: 600; }
  ol { margin: 0; padding: 0; font-size: 13px; list-style: none; }
  li, .title { display: flex; justify-content: space-between; gap: 1em; padding: 2px 8px; white-space: pre; }
  li span, .title span { overflow: hidden; color: var(--muted); text-overflow: ellipsis; }
  .title { font-weight: 600; }
  .code { padding: 6px 0; overflow: hidden; border-radius: 8px; background: var(--tint); font: 12px/1.47 ui-monospace, monospace; }
  .pending { height: 13.7em; }
  .pending li { margin-top: 3px; border-radius: 5px; background: var(--tint); }
  .pending .more { padding-block: 0; background: none; }
  li[aria-current=true] { background: var(--glow); box-shadow: inset 3px 0 var(--accent); }
  .steps #status, .play #status { color: inherit; }
  @container (width < 640px) {
    #main { display: contents; }
    :is(.steps, .play, .explore) #status:not(:empty) { min-height: 3.7em; }
    [part=panel] { flex: 0 1 auto; order: 1; grid-template-columns: auto minmax(6em, 1fr); border-top: 1px solid var(--grid); }
    .title { overflow: hidden; }
  }
  @media print {
    [part=base] { color-scheme: light; print-color-adjust: exact; }
    [part=controls], [part=tip] { display: none; }
    i { transition: none; }
  }
`;
