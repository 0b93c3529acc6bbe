import type { ModeName } from '../options';
import type { Host, Mode } from './mode';
import { ViewMode } from './view';

export const MODES: Record<ModeName, new (host: Host) => Mode> = {
  view: ViewMode,
  steps: ViewMode,
  play: ViewMode,
  explore: ViewMode,
};
