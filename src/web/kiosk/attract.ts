/** The attract loop: each offered program shows itself off in turn, silently, and then come the slides. */
import { signal } from '@preact/signals';
import { HOME } from '../../machine/machine.ts';
import { Workspace } from '../../machine/workspace.ts';
import type { Performance } from '../app.ts';
import type { Desk } from '../desk.ts';
import type { AppEntry, Page } from '../page.ts';
import type { Slide, Slides } from './visitor/Slides.tsx';

/** A round with nothing to show still ends, since the site's exhibit is looked at before each. */
const EMPTY_ROUND_MS = 60_000;

/** Each finished picture stays a little longer, which costs nothing. */
const REST_MS = 3000;

export class AttractLoop {
  /** What shows in place of a demonstration. */
  readonly slide = signal<Slide | undefined>(undefined);
  private timer: number | undefined;

  constructor(
    private readonly page: Page,
    private readonly slides: Slides,
    private readonly beforeRound: () => void,
  ) {}

  /** Each round has a workspace of its own, which is never stored, so its times enter no table. */
  start(): void {
    const { page } = this;
    const desk = page.newDesk(new Workspace());
    desk.machine.device.beeper.onSound = () => undefined;
    this.stop();
    page.isUnattended.value = true;
    page.seatAt(desk);
    void page.open(HOME);
    this.beforeRound();
    void this.perform(desk, page.offered, EMPTY_ROUND_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.slide.value = undefined;
    this.page.isUnattended.value = false;
  }

  /** Each program is loaded when its turn comes, since a visitor may come first. One that cannot be fetched is left out. */
  private async perform(
    desk: Desk,
    [next, ...later]: readonly AppEntry[],
    lastWaitMs: number,
  ): Promise<void> {
    if (!next) {
      const slides = await this.slides.ofNextRound();
      if (this.page.desk.peek() === desk) this.show(slides, lastWaitMs);
      return;
    }
    const act = await desk
      .load(next.program)
      .then((app) => app.showcase?.demonstration())
      .catch(() => undefined);
    if (this.page.desk.peek() !== desk) return;
    if (act)
      this.play(act(desk.machine), () => {
        void this.perform(desk, later, 0);
      });
    else await this.perform(desk, later, lastWaitMs);
  }

  private show([next, ...later]: readonly Slide[], lastWaitMs: number): void {
    if (!next) return this.after(lastWaitMs, () => this.start());
    this.slide.value = next;
    void this.page.open(HOME);
    this.after(next.ms, () => this.show(later, 0));
  }

  private play(act: Performance, afterwards: () => void): void {
    this.page.host.act(() => {
      const { done, value } = act.next();
      if (done) this.after(REST_MS, afterwards);
      else this.after(value, () => this.play(act, afterwards));
    });
  }

  private after(ms: number, action: () => void): void {
    this.timer = window.setTimeout(action, ms);
  }
}
