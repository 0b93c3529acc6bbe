import { type Board, type Lang, type Text, TrominoError } from '@tromino/core';
import type { Given, OptionName } from '../element/options';
import { attempt, langOf, linkTo, readQuery, type Settings, withBoard } from './query';
import { boardIn, changed, parse } from './settings';

/** Browsers limit how often a page may rewrite its URL, and playback changes it many times a second. */
const URL_EVERY_MS = 350;

export const WELCOME: Settings = { size: '8', hole: '2,5' };

/** What was typed into a field, and why it was not taken. */
export interface Complaint {
  readonly name: OptionName;
  readonly value: string;
  readonly text: Text;
}

/** The settings, kept in step with the URL. */
export class Store {
  settings: Settings = {};
  given: Given = {};
  board?: Board;
  /** What was wrong with the URL. */
  problems: readonly Text[] = [];
  complaint?: Complaint;
  #writing?: number;

  constructor(readonly redraw: () => void) {
    addEventListener('popstate', () => this.load());
  }

  get lang(): Lang {
    return langOf(this.settings, navigator.language.startsWith('zh') ? 'zh' : 'en');
  }

  readonly say = (en: string, zh: string): string => (this.lang === 'zh' ? zh : en);

  load(): void {
    const { settings, problems } = readQuery(location);
    const isBare = Object.keys(settings).every((name) => name === 'lang');
    this.#stopWriting();
    this.#take(isBare ? { ...WELCOME, ...settings } : withBoard(settings), problems);
  }

  /** One control's change. The Back button undoes a change of mode, or one between a size and a map. */
  change(changes: Settings): void {
    const next = attempt(() => changed(this.settings, changes));
    if (next instanceof TrominoError) {
      const [[name, value = '']] = Object.entries(changes);
      this.complaint = { name: name as OptionName, value, text: next.text };
      this.redraw();
    } else if (next.mode !== this.settings.mode || !next.map !== !this.settings.map) this.visit(next);
    else this.replace(next);
  }

  /** Settings that the Back button leaves again. */
  visit(settings: Settings): void {
    if (this.#writing) this.#write();
    const next = { ...settings, lang: this.settings.lang };
    history.pushState(null, '', linkTo('', next));
    this.#take(next);
  }

  replace(settings: Settings): void {
    this.#writing ??= setTimeout(() => this.#write(), URL_EVERY_MS);
    this.#take(settings);
  }

  #take(settings: Settings, problems: readonly Text[] = []): void {
    this.settings = settings;
    this.problems = problems;
    this.complaint = undefined;
    this.given = parse(settings);
    this.board = boardIn(settings);
    this.redraw();
  }

  #write(): void {
    this.#stopWriting();
    history.replaceState(null, '', linkTo('', this.settings));
  }

  #stopWriting(): void {
    clearTimeout(this.#writing);
    this.#writing = undefined;
  }
}
