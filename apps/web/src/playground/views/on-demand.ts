import { html, nothing } from 'lit/html.js';
import type { Store } from '../state/store';

type Draw<Input extends unknown[]> = (...input: Input) => unknown;

/** A view whose code is fetched when it is first drawn. */
export function onDemand<Input extends unknown[]>(
  store: Store,
  load: () => Promise<{ default: (store: Store) => Draw<Input> }>,
): Draw<Input> {
  let draw: Draw<Input> | undefined;

  const failed = (): unknown =>
    html`<p class="complaint" role="alert">
      ${store.say('This part did not load. Check the connection, and reload the page.', '这一部分未能加载。请检查网络后刷新页面。')}
    </p>`;

  async function fetchView(): Promise<void> {
    draw = () => nothing;
    draw = await load().then(
      ({ default: create }) => create(store),
      () => failed,
    );
    store.redraw();
  }

  return (...input) => {
    if (!draw) fetchView();
    return draw?.(...input);
  };
}
