import { html, nothing, type TemplateResult } from 'lit/html.js';
import { valueIn } from '../../element/controls';
import type { OptionName } from '../../element/options';
import type { Job } from '../jobs/job';
import type { TaskName } from '../jobs/tasks';
import type { Store } from '../store';

/** Draws one part of the page from the store as it is now. */
export type View = () => TemplateResult;

export type Choices = readonly (readonly [value: string, label: string])[];

/** Why what was typed into this option's field was not taken. */
export const complaintAbout = ({ complaint, lang }: Store, name: OptionName): unknown =>
  complaint?.name === name
    ? html`<p class="complaint" id="${name}-complaint" role="alert">${complaint.text[lang]}</p>`
    : nothing;

/** An option that is typed. It is taken on Enter, or when the field is left. */
export function textField(
  store: Store,
  name: OptionName,
  label: string,
  placeholder: string,
  beside: unknown = nothing,
): TemplateResult {
  const complaint = store.complaint?.name === name ? store.complaint : undefined;
  return html`<div class="field">
    <label for=${name}>${label}</label>
    <div class="row">
      <input
        id=${name}
        type="text"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        placeholder=${placeholder}
        aria-invalid=${Boolean(complaint)}
        aria-describedby=${complaint ? `${name}-complaint` : nothing}
        .value=${complaint?.value ?? store.settings[name] ?? ''}
        @change=${(event: Event) => store.change({ [name]: valueIn(event).trim() || undefined })}
      />${beside}
    </div>
    ${complaintAbout(store, name)}
  </div>`;
}

export const menu = (
  id: string,
  label: string,
  choices: Choices,
  chosen: string,
  choose: (value: string) => void,
): TemplateResult =>
  html`<div class="field">
    <label for=${id}>${label}</label>
    <select id=${id} @change=${(event: Event) => choose(valueIn(event))}>
      ${choices.map(([value, name]) => html`<option value=${value} .selected=${value === chosen}>${name}</option>`)}
    </select>
  </div>`;

/** The first choice is the default, which the URL leaves out. */
export function menuField(store: Store, name: OptionName, label: string, choices: Choices): TemplateResult {
  const [[usual]] = choices;
  const choose = (value: string): void => store.change({ [name]: value === usual ? undefined : value });
  return html`${menu(name, label, choices, String(store.given[name] ?? usual), choose)}${complaintAbout(store, name)}`;
}

export const checkbox = (label: string, isOn: boolean, set: (isOn: boolean) => void): TemplateResult =>
  html`<label class="tick">
    <input type="checkbox" .checked=${isOn} @change=${() => set(!isOn)} />${label}
  </label>`;

export const flagField = (store: Store, name: OptionName, label: string): TemplateResult =>
  checkbox(label, Boolean(store.given[name]), (isOn) => store.change({ [name]: isOn ? '' : undefined }));

export const toggle = (label: unknown, isPressed: boolean, press: () => void): TemplateResult =>
  html`<button aria-pressed=${isPressed} @click=${press}>${label}</button>`;

/** A job's progress with a way to stop it, or why it failed. */
export function progressOf<Name extends TaskName>(job: Job<Name>, { say, lang }: Store): unknown {
  const { isRunning, fraction, failure } = job.state;
  if (failure) return html`<p class="complaint" role="alert">${failure[lang]}</p>`;
  if (!isRunning) return nothing;
  return html`<div class="row working">
    <progress value=${fraction ?? nothing} aria-label=${say('Working', '正在计算')}></progress>
    <button @click=${() => job.cancel()}>${say('Cancel', '取消')}</button>
  </div>`;
}
