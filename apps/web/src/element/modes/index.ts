import type { ModeName } from '../options';
import { ExploreMode } from './explore';
import type { Host, Mode } from './mode';
import { PlayMode } from './play';
import { StepsMode } from './steps';
import { ViewMode } from './view';

export const MODES: Record<ModeName, new (host: Host) => Mode> = {
  view: ViewMode,
  steps: StepsMode,
  play: PlayMode,
  explore: ExploreMode,
};
