/** The state of the page: the desk that is on show, the settings, and what is open. */
import { computed, effect, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { PREFERENCES, type Preferences } from '../formats/saved/settings.ts';
import { freshSeed, wallMsOf } from '../host-defaults.ts';
import { DEFAULT_SETTINGS, Device, type Destination, type Settings } from '../machine/device.ts';
import { languageFor, type Language } from '../machine/language.ts';
import { HOME, Machine } from '../machine/machine.ts';
import type { Address } from './address.ts';
import type { App, Dialog, Visit } from './app.ts';
import { Desk } from './desk.ts';
import { Host } from './host.ts';
import { startsAsKiosk } from './kiosk/entry.ts';
import { language } from './language.ts';
import { refuse, report } from './messages.ts';
import { SoundOutput } from './sound/sound.ts';
import { Autosave } from './storage/autosave.ts';
import { fieldsSlot, workSlot, type Slot } from './storage/slots.ts';
import type { Venue } from './venue.ts';
import { words } from './words/index.ts';

/** What is known of a program before it is loaded. Its `place` is where the toolbar leads. */
export interface AppEntry extends Destination {
  title(language: Language): string;
  load(): Promise<(page: Page, device: Device) => App>;
}

/** A link that is open. */
export interface OpenLink extends Visit {
  readonly program: string;
  readonly fragment: string;
}

const { turbo, rom, arrowsAsDigits } = DEFAULT_SETTINGS;
export const DEFAULT_PREFERENCES: Preferences = {
  ...{ volume: 60, muted: false, highContrast: false },
  ...{ turbo, rom, arrowsAsDigits },
};

export class Page {
  readonly preferences = signal(DEFAULT_PREFERENCES);
  readonly dialog = signal<Dialog | undefined>(undefined);
  readonly link = signal<OpenLink | undefined>(undefined);
  readonly isEditorOpen = signal(false);
  /** Whether a touch screen's own keyboard stands in for the keypad. */
  readonly usesOwnKeyboard = signal(false);
  readonly venue = signal<Venue | undefined>(undefined);
  /** Whether the computer is playing by itself, for nobody. */
  readonly isAttracting = computed(() => this.venue.value?.isIdle.value ?? false);

  readonly isKiosk: boolean;
  /** Neither a kiosk nor a frame: the owner's work is here, with its files and its History. */
  readonly isOwners: boolean;
  /** Each visitor to a kiosk gets a new one. */
  readonly desk: Signal<Desk>;
  /** The program on show. While one is loading it is still the one before, so that the page changes only once. */
  readonly shown: ReadonlySignal<{ readonly program: string; readonly app: App } | undefined>;
  readonly app: ReadonlySignal<App | undefined>;
  readonly host: Host;
  readonly sound: SoundOutput;
  readonly autosave: Autosave;
  private readonly addressLanguage;

  constructor(
    readonly address: Address,
    readonly entries: readonly AppEntry[],
  ) {
    this.isKiosk = !address.isEmbedded && startsAsKiosk(address);
    this.isOwners = !address.isEmbedded && !this.isKiosk;
    this.addressLanguage = signal(address.language);
    this.desk = signal(this.newDesk());
    this.host = new Host(this.desk.peek().machine);
    this.autosave = new Autosave(this.host);
    this.sound = new SoundOutput(
      computed(() => this.volume),
      this.isKiosk,
    );
    const program = this.host.watch((machine) => machine.program);
    let shown: Page['shown']['value'];
    this.shown = computed(() => {
      const app = this.desk.value.apps.value.get(program.value);
      return (shown = app ? { program: program.value, app } : shown);
    });
    this.app = computed(() => {
      const [app, screen] = [this.shown.value?.app, this.venue.value?.screen.value];
      return app && screen ? { ...app, ...screen.overrides } : app;
    });

    this.host.listen((machine) => machine.lacksProgram && this.loadWantedProgram());
    effect(() => {
      void this.preferences.value;
      this.autosave.saveSoon();
    });
    effect(() => {
      document.documentElement.lang = language.value = this.language;
      const { settings } = this;
      queueMicrotask(() => this.apply(settings));
    });
    effect(() =>
      this.host.attend({
        runsUnseen: !!this.app.value?.runsUnseen,
        isCovered: !!this.dialog.value,
        isThrifty: this.isAttracting.value,
      }),
    );
  }

  /** The programs that can be opened here, besides home. */
  get offered(): AppEntry[] {
    const { offered } = this.settings;
    return this.entries.filter(({ program }) => program !== HOME && (offered?.includes(program) ?? true));
  }

  async loadSettings(): Promise<void> {
    const { autosave } = this;
    if (this.address.isEmbedded) return;
    await autosave.start();
    if (this.isOwners) await autosave.store.attach(fieldsSlot(PREFERENCES, this.preferences));
  }

  /** A machine with the page's settings and speaker, and no program open. Unless it `isSaved`, nothing of it is. */
  newDesk({ isSaved = true } = {}): Desk {
    const device = new Device(this.address.seed ?? freshSeed(), this.settings);
    const machine = new Machine(device);
    device.clock.wallMs = wallMsOf(new Date());
    device.beeper.onSound = (sound, beganAtMs) => this.sound.play(sound, beganAtMs);
    device.onKeep = (version) => this.autosave.store.keep(version);
    machine.onCrash = (error) => {
      console.error(error);
      refuse(words().crashed(String(error)));
    };
    const attached = new Map<string, Promise<void>>();
    // Programs share the slots of the shelf and the paper.
    const attachOnce = (slot: Slot): Promise<void> => {
      const attaching = attached.get(slot.section.name) ?? this.autosave.store.attach(slot);
      attached.set(slot.section.name, attaching);
      return attaching;
    };
    return new Desk(machine, async (program) => {
      const entry = this.entries.find((one) => one.program === program) as AppEntry;
      const app = (await entry.load())(this, device);
      await Promise.all((isSaved ? this.slotsOf(app) : []).map(attachOnce));
      return app;
    });
  }

  show(desk: Desk): void {
    this.desk.value = desk;
    this.host.replace(desk.machine);
  }

  /** Ends once the program has loaded. It is open at once, so keys typed meanwhile are not lost. */
  async open(program: string, place?: string): Promise<void> {
    this.host.act((machine) => machine.open(program, place));
    await this.desk
      .peek()
      .load(program)
      .catch(() => undefined);
  }

  /** Every program's description, by its name, with the open one first. */
  async loadAll(): Promise<Map<string, App>> {
    const desk = this.desk.peek();
    const names = new Set([desk.machine.program, ...this.offered.map(({ program }) => program)]);
    return new Map(await Promise.all([...names].map(async (name) => [name, await desk.load(name)] as const)));
  }

  prefer(changes: Partial<Preferences>): void {
    if ('language' in changes) this.addressLanguage.value = undefined;
    this.preferences.value = { ...this.preferences.peek(), ...changes };
  }

  private slotsOf({ slots = [], kioskSlots = [], work }: App): readonly Slot[] {
    if (!this.isOwners) return this.isKiosk ? kioskSlots : [];
    return work ? [...slots, workSlot(work.section, work.keeper, () => work.isBusy())] : slots;
  }

  private loadWantedProgram(): void {
    const desk = this.desk.peek();
    const { machine } = desk;
    const { program } = machine;
    desk.load(program).then(
      () => this.host.act(),
      (error: unknown) => {
        this.host.act(() => machine.program === program && machine.open(HOME));
        report(error);
      },
    );
  }

  private get language(): Language {
    return this.addressLanguage.value ?? this.preferences.value.language ?? languageFor(navigator.language);
  }

  private get volume(): number {
    const { muted, volume } = this.preferences.value;
    return muted ? 0 : volume / 100;
  }

  private get settings(): Settings {
    const { turbo, rom, arrowsAsDigits } = this.preferences.value;
    return {
      language: this.language,
      turbo,
      rom,
      arrowsAsDigits,
      kiosk: this.isKiosk,
      offered: this.venue.value?.offered.value,
      ...this.link.value?.settings,
    };
  }

  private apply(settings: Settings): void {
    this.host.act((machine) => {
      Object.assign(machine.device.settings, settings);
      machine.nudge();
    });
  }
}
