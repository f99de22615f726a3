/** The kiosk's day: visitors, the warning, the reset and the attract loop. */
import { batch, computed, effect } from '@preact/signals';
import type { Published } from '../app.ts';
import { isChoosingFile } from '../files/pick-file.ts';
import { worded } from '../language.ts';
import { openPublished } from '../links.ts';
import { hasTouchScreen } from '../media.ts';
import { message, report } from '../messages.ts';
import { DEFAULT_PREFERENCES, type Page } from '../page.ts';
import type { Store } from '../storage/store.ts';
import { AttractLoop } from './attract.ts';
import { Counter } from './counter.ts';
import { isRescueLaunch, leaveKiosk, rememberKiosk } from './entry.ts';
import { closeShutters } from './shutters.ts';
import { tabletOf, type Tablet } from './tablet.ts';
import { Access, isAccessOn } from './visitor/access.ts';
import { OPERATOR } from './visitor/Header.tsx';
import { Slides } from './visitor/Slides.tsx';
import { Tour } from './visitor/tour.ts';
import { words } from './visitor/words.ts';
import { visitorsWorkspace } from './visitor/workspace.ts';

const WARNING_SECONDS = 10;
const OCCUPIED_MS = 180_000;
/** A screen reader sends only clicks. */
const SIGNS_OF_LIFE = ['pointerdown', 'keydown', 'click', 'input', 'paste'];

const stillThere = (): string => (hasTouchScreen() ? words().stillThere : words().withoutTouch.stillThere);

export class Kiosk {
  private readonly tablet: Tablet;
  readonly tour: Tour;
  private readonly access: Access;
  readonly loop: AttractLoop;
  private readonly counter: Counter;
  private wasTouched = false;
  private awaitsWakingClick = false;
  private timer: number | undefined;

  constructor(
    private readonly page: Page,
    private readonly store: Store,
    samples: readonly Published[],
  ) {
    this.tablet = tabletOf(page);
    this.tour = new Tour(page, this.tablet, samples);
    this.access = new Access(page);
    this.loop = new AttractLoop(page, new Slides(page, this.tablet, store), () => {
      void this.followSite();
    });
    this.counter = new Counter(this.tablet);
  }

  async start(): Promise<void> {
    const { page, tablet } = this;
    if (isRescueLaunch()) return leaveKiosk();
    await tablet.loading;
    // While the PIN cannot be read, the kiosk stays as locked as it was. It is noted again after a wipe.
    effect(() => {
      void this.store.news.value;
      const [hasPin, isStorageSound] = [tablet.operated.value.pin !== undefined, !page.isFailing];
      this.counter.catchUp();
      if (hasPin || (isStorageSound && tablet.isRead)) rememberKiosk(hasPin);
    });
    effect(() => {
      page.onOffer.value = tablet.settings.value.offered;
    });
    closeShutters();
    this.followSettings();
    for (const type of SIGNS_OF_LIFE) window.addEventListener(type, (event) => this.notice(event), true);
    page.host.watch(({ program }) => program).subscribe((program) => this.counter.enter(program));
    await page.languageLoading;
    const { app, place, open } = page.address;
    await page.open(page.programFor(app), place);
    if (open) await openPublished(page, open).catch(report);
    void this.followSite().then(() => this.tellOfFault());
  }

  /** What the operator or a new exhibit changes holds at once. */
  private followSettings(): void {
    const { page, tablet } = this;
    computed(() => this.language).subscribe((language) => page.prefer({ language }));
    computed(() => tablet.settings.value.volume).subscribe((volume) => page.prefer({ volume }));
    computed(() => tablet.settings.value.idleSeconds).subscribe(() => this.waitForIdle());
    computed(() => tablet.settings.value.offered).subscribe(() =>
      queueMicrotask(() => this.leaveIfWithdrawn()),
    );
  }

  private get language(): Page['address']['language'] {
    return this.tablet.settings.value.language ?? this.page.address.language;
  }

  private leaveIfWithdrawn(): void {
    const { page, loop } = this;
    const open = page.host.machine.program;
    if (page.isUnattended.peek()) loop.start();
    else if (page.programFor(open) !== open) this.tour.goBack();
  }

  /** A visitor is never disturbed: what arrives during a visit waits for its end. */
  private async followSite(): Promise<void> {
    await this.tablet.lookAtSite();
    if (!this.wasTouched) batch(() => this.tablet.followSite());
  }

  /** Only whoever starts the kiosk hears of it. Later it stands in the operator's panel. */
  private tellOfFault(): void {
    const hosted = this.tablet.hosted.peek();
    if (hosted?.state !== 'faulty' || this.wasTouched) return;
    message.value = {
      tone: 'error',
      text: words().hostedFault(worded(hosted.fault)),
      isReply: true,
    };
  }

  private notice(event: Event): void {
    const isAt = (selector: string): boolean =>
      event.target instanceof Element && !!event.target.closest(selector);
    const isAttracting = this.page.isUnattended.peek();
    // What ends the attract loop was meant for a screen that is gone, and must not choose from the next.
    const isSpent = isAttracting
      ? !isAt('header button, .reach button')
      : this.awaitsWakingClick && event.type === 'click';
    this.awaitsWakingClick = isSpent && event.type === 'pointerdown';
    if (isSpent) {
      event.stopPropagation();
      event.preventDefault();
    }
    if (isAttracting) this.welcome();
    this.wasTouched = true;
    this.waitForIdle();
    if (isAt('[data-staff]') || this.page.dialog.peek() === OPERATOR) return;
    this.counter.touch(this.page.host.machine.program, (this.idleSeconds + WARNING_SECONDS) * 1000);
  }

  private welcome(): void {
    const { page } = this;
    this.loop.stop();
    page.seatAt(page.newDesk(visitorsWorkspace(this.store)));
    this.tour.goBack();
  }

  private get idleSeconds(): number {
    return this.tablet.settings.peek().idleSeconds;
  }

  private waitForIdle(): void {
    if (message.peek()?.text === stillThere()) message.value = undefined;
    if (this.page.isUnattended.peek()) return;
    const warn = (): void => this.countDown(this.wasTouched ? WARNING_SECONDS : 0);
    // Someone who looks for a file, or listens to the voice, gives no sign of life.
    const isOccupied = (): boolean => isChoosingFile() || this.access.isSpeaking;
    this.after(this.idleSeconds * 1000, () => (isOccupied() ? this.after(OCCUPIED_MS, warn) : warn()));
  }

  private countDown(seconds: number): void {
    if (seconds === 0) return this.reset();
    message.value = {
      tone: 'info',
      text: stillThere(),
      progress: seconds / WARNING_SECONDS,
    };
    this.after(1000, () => this.countDown(seconds - 1));
  }

  private reset(): void {
    const { page, tablet } = this;
    this.wasTouched = false;
    this.counter.endVisit();
    batch(() => {
      page.dialog.value = page.link.value = message.value = undefined;
      isAccessOn.value = false;
      tablet.followSite();
    });
    page.prefer({ ...DEFAULT_PREFERENCES, language: this.language, volume: tablet.settings.peek().volume });
    page.sound.play([]);
    this.loop.start();
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(action, ms);
  }
}
