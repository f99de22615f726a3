/** The state of the page: the desk that is on show, the settings, and what is open. */
import { batch, computed, effect, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { PREFERENCES, type Preferences } from '../formats/saved/settings.ts';
import { freshSeed, wallMsOf } from '../host-defaults.ts';
import { DEFAULT_SETTINGS, Device, type Destination, type Settings } from '../machine/device.ts';
import type { KeyName } from '../machine/keys.ts';
import type { Language } from '../machine/catalogue.ts';
import { switchLanguage } from './load-words.ts';
import { languageFor, LANGUAGES, prefetchWords } from './site-words.ts';
import { HOME, Machine } from '../machine/machine.ts';
import type { Workspace } from '../machine/workspace.ts';
import type { Address } from './address.ts';
import type { App, Description, Dialog, Published } from './app.ts';
import { Desk } from './desk.ts';
import { Fields } from './folder-signals.ts';
import { Host } from './host.ts';
import { language } from './language.ts';
import { refuse, report } from './messages.ts';
import type { Allowances, Shell } from './shell.ts';
import { SoundOutput } from './sound/sound.ts';
import { words } from './words.ts';

/** What is known of a program before it is loaded. Its `place` is where the toolbar leads. */
export interface AppEntry extends Destination {
  /** A part of another program has no card or button, and is on offer when that is. */
  readonly partOf?: string;
  title(language: Language): string;
  load(): Promise<(page: Page, device: Device) => App>;
  readonly samples?: () => Promise<readonly Published[]>;
}

export interface OpenLink extends Destination {
  /** The address has either the link's fragment, or the name under which the site has it. */
  readonly fragment: string;
  readonly name?: string;
  readonly about?: Description;
  /** Shows what the link says about its work, if it says anything. */
  readonly Instructions?: FunctionComponent;
  /** Whether the work is still the program that the link brought. */
  readonly isUnchanged?: () => boolean;
  /** Puts that program back, if it has given way to another that it loaded itself. */
  readonly rewind?: () => void;
  /** For a link to a program or a drawing: where that runs, in a workspace of its own. */
  readonly desk?: Desk;
  /** Where that workspace is stored. */
  readonly path?: string;
  readonly settings?: Partial<Settings>;
}

const { turbo, rom, arrowsAsDigits } = DEFAULT_SETTINGS;
export const DEFAULT_PREFERENCES: Preferences = {
  ...{ volume: 60, muted: false, highContrast: false },
  ...{ turbo, rom, arrowsAsDigits },
};

export class Page {
  readonly allows: Allowances;
  readonly preferences: Fields<Preferences>;
  readonly dialog = signal<Dialog | undefined>(undefined);
  readonly link = signal<OpenLink | undefined>(undefined);
  readonly isEditorOpen = signal(false);
  /** Whether a touch screen's own keyboard stands in for the keypad. */
  readonly usesOwnKeyboard = signal(false);
  /** Whether a direction pad stands in for the keypad where arrows suffice, once the player has said. */
  readonly playView = signal<boolean | undefined>(undefined);

  // The shell may set these.
  /** Another way to show the open program. */
  readonly screen = signal<Partial<App> | undefined>(undefined);
  /** The programs on offer, if not all. */
  readonly onOffer = signal<readonly string[] | undefined>(undefined);
  /** The keys that are pointed out on the keypad. */
  readonly litKeys = signal<readonly KeyName[]>([]);
  /** Whether the computer is playing by itself, for nobody. */
  readonly isUnattended = signal(false);
  /** Whether the machine waits, because another tab has its document. */
  readonly isHeld = signal(false);

  /** The desk on show: the link's while its program is open, and otherwise that of whoever is working. */
  readonly desk: Signal<Desk>;
  /** The program on show. While one is loading it is still the one before, so that the page changes only once. */
  readonly shown: ReadonlySignal<{ readonly program: string; readonly app: App } | undefined>;
  readonly app: ReadonlySignal<App | undefined>;
  readonly host: Host;
  readonly sound: SoundOutput;
  /** Ends once the language that was last chosen is the page's, or has failed to come. */
  languageLoading = Promise.resolve();
  /** It holds until someone chooses a language. */
  readonly addressLanguage: Signal<Language | undefined>;
  /** The desk of whoever is working. */
  private personalDesk: Desk;

  constructor(
    readonly address: Address,
    readonly entries: readonly AppEntry[],
    readonly shell: Shell,
  ) {
    this.allows = shell.allows;
    this.preferences = new Fields(shell.workspace.folder(PREFERENCES.name), DEFAULT_PREFERENCES);
    this.addressLanguage = signal(address.language);
    this.personalDesk = this.newDesk(shell.workspace);
    this.desk = signal(this.personalDesk);
    this.host = new Host(this.personalDesk.machine);
    this.sound = new SoundOutput(computed(() => this.volume));
    const program = this.host.watch((machine) => machine.program);
    let shown: Page['shown']['value'];
    this.shown = computed(() => {
      const app = this.desk.value.apps.value.get(program.value);
      return (shown = app ? { program: program.value, app } : shown);
    });
    this.app = computed(() => {
      const [app, screen] = [this.shown.value?.app, this.screen.value];
      return app && screen ? { ...app, ...screen } : app;
    });

    // The editor would hide what another program has to show.
    program.subscribe(() => (this.isEditorOpen.value = false));
    this.host.listen(({ awaited }) => {
      if (awaited) this.fetchOrHandOver(awaited);
    });
    computed(() => this.wantedLanguage).subscribe((wanted) => {
      this.languageLoading = switchLanguage(wanted).catch(report);
    });
    effect(() => {
      const settings = this.settingsAt(this.desk.value);
      const { device } = this.desk.value.machine;
      queueMicrotask(() => this.change(() => Object.assign(device.settings, settings)));
    });
    effect(() =>
      this.host.attend({
        runsUnseen: !!this.app.value?.runsUnseen,
        isCovered: !!this.dialog.value,
        isThrifty: this.isUnattended.value,
        isHeld: this.isHeld.value,
      }),
    );
  }

  /** The programs that can be opened here, besides home. */
  get offered(): AppEntry[] {
    const offered = this.onOffer.value;
    return this.entries.filter(
      ({ program, partOf }) => program !== HOME && !partOf && (offered?.includes(program) ?? true),
    );
  }

  /** The program of that name if it can be opened here, and otherwise home. */
  programFor(name: string | undefined): string {
    const entry = this.entries.find(({ program }) => program === name);
    const isOffered = entry && this.offered.some(({ program }) => program === (entry.partOf ?? name));
    return isOffered ? entry.program : HOME;
  }

  /** Whether the latest changes could not be stored, or what is stored could not be read. */
  get isFailing(): boolean {
    return this.shell.store?.failure.value !== undefined;
  }

  /** Gives whether all is stored, so that no message need claim it unseen. */
  async save(): Promise<boolean> {
    return (await this.shell.store?.sync()) ?? true;
  }

  /** Ends once this tab has its document, with all that another tab had done to it. */
  released(): Promise<void> {
    const { isHeld } = this;
    return new Promise((resolve) => {
      effect(function (this: { dispose(): void }) {
        if (isHeld.value) return;
        this.dispose();
        resolve();
      });
    });
  }

  /** Changes something of the machine's, and lets its program show that. */
  change(action: (machine: Machine) => void): void {
    this.host.act((machine) => {
      action(machine);
      machine.nudge();
    });
  }

  /** A machine with the page's settings and speaker, and no program open. */
  newDesk(workspace: Workspace): Desk {
    const device = new Device(this.address.seed ?? freshSeed(), this.settingsAt(undefined), workspace);
    const machine = new Machine(device);
    device.clock.wallMs = wallMsOf(new Date());
    device.beeper.onSound = (sound, beganAtMs) => this.sound.play(sound, beganAtMs);
    machine.admits = (program) => this.deskFor(program).machine === machine;
    machine.onCrash = (error) => {
      console.error(error);
      refuse(words().crashed(String(error)));
    };
    return new Desk(machine, async (program) => {
      const entry = this.entries.find((one) => one.program === program) as AppEntry;
      prefetchWords(language.peek(), program);
      const app = (await entry.load())(this, device);
      await this.shell.store?.load((app.kinds ?? []).map((kind) => [workspace.folder(kind.name), kind]));
      return app;
    });
  }

  /** Someone else is working now. */
  seatAt(desk: Desk): void {
    this.personalDesk = desk;
    this.show(desk);
  }

  /** With no program, the desk of whoever is working. */
  deskFor(program?: string): Desk {
    const link = this.link.peek();
    return (link?.program === program && link?.desk) || this.personalDesk;
  }

  /** Ends once the program has loaded. It is open at once, so keys typed meanwhile are not lost. */
  async open(program: string, place?: string): Promise<void> {
    this.host.act((machine) => machine.open(program, place));
    await this.deskFor(program)
      .load(program)
      .catch(() => undefined);
  }

  /** Every program's description, by its name, with the open one first. */
  async loadAll(): Promise<Map<string, App>> {
    const names = new Set([this.host.machine.program, ...this.offered.map(({ program }) => program)]);
    const load = async (name: string): Promise<[string, App]> => [name, await this.deskFor(name).load(name)];
    return new Map(await Promise.all([...names].map(load)));
  }

  prefer(changes: Partial<Preferences>): void {
    if ('language' in changes) this.addressLanguage.value = undefined;
    this.preferences.change(changes);
  }

  private show(desk: Desk): void {
    batch(() => {
      this.desk.value = desk;
      this.host.replace(desk.machine);
    });
  }

  private fetchOrHandOver({ program, place }: Destination): void {
    const desk = this.deskFor(program);
    const { machine } = desk;
    if (desk !== this.desk.peek()) {
      Object.assign(machine.device.settings, this.settingsAt(desk));
      machine.open(program, place);
      return this.show(desk);
    }
    desk.load(program).then(
      () => this.host.act(),
      (error: unknown) => {
        this.host.act(() => {
          if (machine.program === program) machine.open(HOME);
        });
        report(error);
      },
    );
  }

  /** A stored language that the site no longer has gives way to the browser's. */
  private get wantedLanguage(): Language {
    const preferred = LANGUAGES.find((one) => one === this.preferences.value.language);
    return this.addressLanguage.value ?? preferred ?? languageFor(navigator.language);
  }

  private get volume(): number {
    const { muted, volume } = this.preferences.value;
    return muted ? 0 : volume / 100;
  }

  private settingsAt(desk: Desk | undefined): Partial<Settings> {
    const { turbo, rom, arrowsAsDigits } = this.preferences.value;
    const link = this.link.value;
    return {
      ...{ language: language.value, turbo, rom, arrowsAsDigits, offered: this.onOffer.value },
      ...this.shell.settings,
      ...(link?.desk === desk && link?.settings),
    };
  }
}
