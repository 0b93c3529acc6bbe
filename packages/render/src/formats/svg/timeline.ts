import { round } from '../../scene/scene';

const ENTRY_SECONDS = 0.25;
const EXIT_SECONDS = 0.4;
/** In the group's own units. */
const DROP = 0.2;

/**
 * The CSS for groups that enter during a loop. Their resting state is visible, so whatever does not animate, or is
 * asked not to, shows the finished picture.
 */
export class Timeline {
  private readonly rules = new Map<string, string>();

  constructor(private readonly seconds: number) {}

  /** The name holds all that the rule depends on, so two pictures on one page cannot disturb each other. */
  classFor(entersAt: number): string {
    const name = `tromino-${Math.round(entersAt * 1000)}-${Math.round(this.seconds * 1000)}`;
    const at = (time: number): string => `${round((100 * time) / this.seconds)}%`;
    this.rules.set(
      name,
      `.${name}{animation:${name} ${round(this.seconds)}s ease-out infinite}` +
        `@keyframes ${name}{0%,${at(entersAt)}{opacity:0;transform:translateY(-${DROP}px)}` +
        `${at(entersAt + ENTRY_SECONDS)},${at(this.seconds - EXIT_SECONDS)}{opacity:1;transform:none}to{opacity:0}}`,
    );
    return name;
  }

  get style(): string {
    return `<style>@media (prefers-reduced-motion:no-preference){${[...this.rules.values()].join('')}}</style>`;
  }
}
