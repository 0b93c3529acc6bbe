import type { Command } from '../command';

/** Loaded on demand, so that each command starts without the others' code. */
export const COMMANDS: Readonly<Record<string, () => Promise<{ default: Command }>>> = {
  tile: () => import('./tile'),
  steps: () => import('./steps'),
  at: () => import('./at'),
  count: () => import('./count'),
  holes: () => import('./holes'),
  check: () => import('./check'),
  grade: () => import('./grade'),
  judge: () => import('./judge'),
  worksheet: () => import('./worksheet'),
  serve: () => import('./serve'),
};
