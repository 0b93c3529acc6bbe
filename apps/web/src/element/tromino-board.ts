import { type BoardOptions, type Lang, type TileOptions, TrominoError, type ViewOptions } from '@tromino/core';
import { type CSSResultGroup, LitElement, type TemplateResult } from 'lit';
import type { ErrorDetail } from './events';
import { watchGestures } from './gestures';
import { Model } from './model';
import { MODES } from './modes';
import type { Host, Mode } from './modes/mode';
import { attributeText, isFlag, type ModeName, OPTION_NAMES, optionsOf } from './options';
import { Stage } from './stage';
import { STYLES } from './styles';
import { type Showing, template } from './template';

/** A search that ends sooner than this, in milliseconds, does not blank the board while a hole is dragged. */
const PATIENCE = 150;

/**
 * A board covered with L-shaped trominoes: to look at, step through, play on or zoom into.
 * Each property is its attribute: it takes what the library takes, and reads back as the attribute's text.
 *
 * @tagname tromino-board
 *
 * @attr {string} size - `8`, `2^40` or `5x8`.
 * @attr {string} hole - `row,col`, with `;` between several.
 * @attr {string} map - A drawn region in place of `size`: `.` is a cell, `#` is not, and `/` or a line break ends a row.
 * @attr {'0' | '1'} base - Where rows and columns are counted from.
 * @attr {string} order - `recursive`, `queue`, `stack`, `columns`, or quadrants such as `tr,tl,bl,br`.
 * @attr {string} window - `row,col,rows,cols`: the part that is shown.
 * @attr {string} step - Shows only the pieces numbered up to this.
 * @attr {string} level - Shows only the pieces down to this depth.
 * @attr {'orientation' | 'level' | 'contrast' | 'mono'} color - How pieces are coloured.
 * @attr {boolean} labels - Piece numbers; `false` hides them.
 * @attr {boolean} axes - Row and column numbers.
 * @attr {'en' | 'zh'} lang - Follows the page when absent.
 * @attr {'view' | 'steps' | 'play' | 'explore'} mode - What the user can do.
 * @attr {string} timeout - Seconds that a search may take.
 * @attr {string} speed - Steps a second in `steps` mode.
 * @attr {boolean} readonly - Keeps the holes still in `view` mode.
 *
 * @fires {CustomEvent<ChangeDetail>} tromino-change - The user changed an option.
 * @fires {CustomEvent<StepDetail>} tromino-step - The user or playback changed the pieces on the board.
 * @fires {CustomEvent<SolvedDetail>} tromino-solved - The board was covered in `play` mode.
 * @fires {CustomEvent<ErrorDetail>} tromino-error - Bad input, a board with no tiling, or a search out of time.
 *
 * @csspart base - The card round everything.
 * @csspart board - The focusable picture.
 * @csspart tip - The note on the piece that is pointed at.
 * @csspart status - The line under the board.
 * @csspart error - The message that takes its place.
 * @csspart panel - The pseudocode and pending work in `steps` mode.
 * @csspart controls - The bar of controls.
 * @csspart button - Every button.
 * @csspart main-button - The play button.
 * @csspart select - Every menu.
 *
 * @cssprop --tromino-paper - The background.
 * @cssprop --tromino-text - Text.
 * @cssprop --tromino-muted - Axes and the status line.
 * @cssprop --tromino-grid - Grid lines and borders.
 * @cssprop --tromino-ink - Outlines and numbers of pieces.
 * @cssprop --tromino-hole - Holes.
 * @cssprop --tromino-wall - The `#` cells of a map.
 * @cssprop --tromino-accent - Highlights and focus rings.
 * @cssprop --tromino-error - Messages, and the cells that they are about.
 * @cssprop --tromino-color-1 - The first colour of pieces; they run to `--tromino-color-8`.
 * @cssprop --tromino-font - The font of text and controls.
 * @cssprop --tromino-radius - The corners of the card.
 * @cssprop [--tromino-max-height=72vh] - The tallest that the picture grows when the element has no set height.
 */
export class TrominoBoard extends LitElement {
  declare size: BoardOptions['size'];
  declare hole: BoardOptions['hole'];
  declare map: string | undefined;
  declare cells: string | undefined;
  declare placed: string | undefined;
  declare seed: TileOptions['seed'];
  declare index: TileOptions['index'];
  declare base: 0 | 1 | '0' | '1' | undefined;
  declare order: TileOptions['order'];
  declare window: ViewOptions['window'];
  declare step: ViewOptions['step'];
  declare level: number | string | undefined;
  declare color: ViewOptions['color'];
  declare labels: boolean | undefined;
  declare axes: boolean | undefined;
  declare mode: ModeName | undefined;
  declare timeout: number | string | undefined;
  declare speed: number | string | undefined;
  declare readonly: boolean | undefined;

  /** @internal */
  static override styles: CSSResultGroup = STYLES;

  /** @internal */
  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit finalises the class that it is asked on, styles included.
    return [...(super.observedAttributes ?? []), ...OPTION_NAMES];
  }

  readonly #model = new Model(() => this.#update());
  readonly #stage = new Stage(
    () => this.renderRoot.querySelector('#swatches') as Element,
    () => this.requestUpdate(),
  );
  readonly #pageLanguage = new MutationObserver(() => this.#update());
  readonly #host: Host = {
    say: (en, zh) => (this.#showing.lang === 'zh' ? zh : en),
    box: ({ board, given }) => this.#stage.boxFor(board.rows, given.axes),
    update: () => this.requestUpdate(),
    change: (changed) => {
      Object.assign(this, changed);
      this.#update();
      this.#host.emit('tromino-change', { changed, options: optionsOf(this) });
    },
    emit: (name, detail) => this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true })),
  };
  #showing: Showing = { lang: 'en' };
  #isStale = false;
  #waiting?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    watchGestures(this.#stage.canvas, () => this.#showing.mode);
  }

  /** What is wrong now, as `tromino-error` gave it. */
  get error(): ErrorDetail | undefined {
    const { failure, lang } = this.#showing;
    return failure && { code: failure.code, message: failure.text[lang], reason: failure.reason };
  }

  /** Settles once the element has taken in its attributes, and any search for a tiling has ended. */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    const { searcher } = this.#model;
    while (searcher.isBusy) await searcher.done;
    return super.getUpdateComplete();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    // A property that was set before the script loaded hides its accessor.
    for (const name of OPTION_NAMES.filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      delete this[name];
      Object.assign(this, { [name]: value });
    }
    this.#pageLanguage.observe(document, { subtree: true, attributeFilter: ['lang'] });
    this.#stage.connect();
    this.attributeChangedCallback();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#pageLanguage.disconnect();
    this.#stage.disconnect();
    this.#model.stop();
    this.#showing.mode?.stop?.();
    this.#endWait();
  }

  /** @internal */
  override attributeChangedCallback(): void {
    this.#isStale = true;
    this.requestUpdate();
  }

  /** Attributes are read once, however many changed. */
  protected override shouldUpdate(): boolean {
    // A listener for the error may set more, and Lit ignores a request made during an update.
    while (this.#isStale) this.#update();
    return this.isConnected && !this.#waiting;
  }

  protected override render(): TemplateResult {
    return template(this.#showing, this.#stage, this.#host);
  }

  protected override updated(): void {
    this.#stage.show(this.#showing.mode);
  }

  #update(): void {
    this.#isStale = false;
    if (!this.isConnected) return;
    const before = this.#showing;
    this.#showing = this.#read(this.matches(':lang(zh)') ? 'zh' : 'en');
    const { mode, failure } = this.#showing;
    if (mode !== before.mode) before.mode?.stop?.();
    if (!before.mode || !this.#model.searcher.isBusy) this.#endWait();
    else {
      this.#stage.show(undefined);
      this.#waiting ??= setTimeout(() => this.#endWait(), PATIENCE);
    }
    if (this.error && failure?.text.en !== before.failure?.text.en) this.#host.emit('tromino-error', this.error);
  }

  #read(lang: Lang): Showing {
    try {
      const state = this.#model.read(this);
      const [Wanted, current] = [MODES[state.given.mode ?? 'view'], this.#showing.mode];
      const mode: Mode = current instanceof Wanted ? current : new Wanted(this.#host);
      mode.accept(state);
      return { lang, state, mode, failure: state.failure };
    } catch (error) {
      if (!(error instanceof TrominoError)) throw error;
      this.#model.stop();
      return { lang, failure: error };
    }
  }

  #endWait(): void {
    clearTimeout(this.#waiting);
    this.#waiting = undefined;
    this.requestUpdate();
  }
}

// HTML has `lang` already.
for (const name of OPTION_NAMES.filter((name) => name !== 'lang')) {
  Object.defineProperty(TrominoBoard.prototype, name, {
    get(this: Element): string | boolean | undefined {
      const value = this.getAttribute(name) ?? undefined;
      return isFlag(name) && value !== undefined ? !/^(false|0|off|no)$/i.test(value) : value;
    },
    set(this: Element, value: unknown): void {
      // Only `labels` is on by default, and so needs a way to say no.
      if (value === undefined || value === null || (value === false && name !== 'labels')) this.removeAttribute(name);
      else this.setAttribute(name, attributeText(name, value));
    },
  });
}
