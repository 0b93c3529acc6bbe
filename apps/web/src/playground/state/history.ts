import { linkTo, type Settings } from './links';

/** Browsers limit how often a page may rewrite its URL, and playback changes it many times a second. */
const WRITE_EVERY_MS = 350;

/** Work that is not part of the board on show. It outlasts a reload, but goes into no link. */
export interface Drafts {
  /** The latest map and the latest rectangle, each with its holes and its game. */
  readonly map?: Settings;
  readonly rectangle?: Settings;
  /** What was pasted into Check. */
  readonly output?: string;
}

export const savedDrafts = (): Drafts => history.state ?? {};

/** Writes settings to the URL, and drafts to the state that the browser keeps with it. */
export class HistoryWriter {
  #unwritten?: () => void;
  #pause?: number;

  /** Writes at once, or as soon as the pause after the last write is over. */
  replace(settings: Settings, drafts: Drafts): void {
    this.#unwritten = () => history.replaceState(drafts, '', linkTo('', settings));
    if (!this.#pause) this.#write();
  }

  push(settings: Settings, drafts: Drafts): void {
    this.#write();
    history.pushState(drafts, '', linkTo('', settings));
  }

  /** What is still unwritten belongs to an entry that the user has left. */
  forget(): void {
    this.#unwritten = undefined;
  }

  #write(): void {
    const write = this.#unwritten;
    clearTimeout(this.#pause);
    this.#unwritten = undefined;
    this.#pause = write && setTimeout(() => this.#write(), WRITE_EVERY_MS);
    write?.();
  }
}
