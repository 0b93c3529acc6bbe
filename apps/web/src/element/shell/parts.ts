import type { Host, Mode } from '../modes/mode';
import { ViewMode } from '../modes/view';
import type { ModeName } from '../options';
import { OnDemand } from '../state/on-demand';

/* All that a plain square does not need. */

type ModeClass = new (host: Host) => Mode;

export const MODEL = new OnDemand(async () => (await import('../state/model')).Model);

export const MODES: Record<ModeName, OnDemand<ModeClass>> = {
  view: Object.assign(new OnDemand<ModeClass>(async () => ViewMode), { code: ViewMode }),
  steps: new OnDemand(async () => (await import('../modes/steps')).StepsMode),
  play: new OnDemand(async () => (await import('../modes/play')).PlayMode),
  explore: new OnDemand(async () => (await import('../modes/explore')).ExploreMode),
};

/** What an unparsed `mode` is likely to need, so that it can be fetched beside the parser. */
export const likelyMode = (name = ''): OnDemand<ModeClass> =>
  Object.hasOwn(MODES, name) ? MODES[name as ModeName] : MODES.view;
