/** Who is working on this device. All its tabs agree on that, and ask again after a long rest. */
import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import { DEVICE_FOLDERS, pathOf, pupil, PUPILS, type Pupil } from '../../../formats/saved/pupils.ts';
import { parseJson } from '../../../formats/saved/schemas.ts';
import type { Folder } from '../../../machine/folder.ts';
import { Workspace } from '../../../machine/workspace.ts';
import type { Dialog } from '../../app.ts';
import type { Desk } from '../../desk.ts';
import { watchFolder } from '../../folder-signals.ts';
import { withWords } from '../../load-words.ts';
import { attempt, message } from '../../messages.ts';
import type { Page } from '../../page.ts';
import type { Roster } from '../../shell.ts';
import { PREFIX, setItem, withStorage } from '../../storage/local-storage.ts';
import type { Store } from '../../storage/store.ts';
import { words } from '../../words.ts';

const KEY = `${PREFIX}working`;
const IDLE_MS = 30 * 60_000;
/** Activity is written down no more often than this. */
const NOTING_MS = 10_000;

/** The whole pupil stands here, so that nobody works in the wrong place while the list cannot be read. */
const note = v.object({ pupil: v.optional(pupil), atMs: v.number() });

function readNote(): v.InferOutput<typeof note> | undefined {
  const found = parseJson(withStorage((storage) => storage.getItem(KEY)) ?? '');
  return v.is(note, found) ? found : undefined;
}

export class DeviceRoster implements Roster {
  readonly folder: Folder<Pupil>;
  readonly pupils: ReadonlySignal<readonly Pupil[]>;
  readonly current: Signal<Pupil | undefined> = signal(undefined);
  private page!: Page;
  /** By their path. A folder can be live in only one machine, so a pupil who comes back gets the same. */
  private readonly desks = new Map<string, Desk>();
  private question: Dialog | undefined;
  private activeAtMs = readNote()?.atMs ?? 0;
  private timer: number | undefined;

  constructor(private readonly store: Store) {
    this.folder = store.at(PUPILS.name).folder as Folder<Pupil>;
    const documents = watchFolder(this.folder);
    this.pupils = computed(() => [...documents.value.values()]);
  }

  /** Call it before the page opens a program. */
  attach(page: Page): void {
    this.page = page;
    this.desks.set('', page.deskFor());
    this.showDeskOf(readNote()?.pupil);
    window.addEventListener('storage', ({ key }) => {
      if (key === KEY) this.turnTo(readNote()?.pupil);
    });
    document.addEventListener('visibilitychange', () => this.askIfIdle());
    for (const type of ['pointerdown', 'keydown'])
      window.addEventListener(type, () => this.noteActivity(), true);
  }

  askIfIdle(): void {
    clearTimeout(this.timer);
    if (this.pupils.peek().length === 0) return;
    const leftMs = Math.max(this.activeAtMs, readNote()?.atMs ?? 0) + IDLE_MS - Date.now();
    if (leftMs > 0) this.timer = window.setTimeout(() => this.askIfIdle(), Math.min(leftMs, IDLE_MS));
    else if (!this.question) this.ask();
  }

  ask(then?: () => unknown): void {
    const { dialog } = this.page;
    const question: Dialog = {
      title: () => words().whoIsWorking,
      content: async () => {
        const { WhoIsWorking } = await withWords(import('./WhoIsWorking.tsx'));
        return () => <WhoIsWorking roster={this} strike={(struck) => this.strike(struck)} />;
      },
    };
    dialog.value = this.question = question;
    const stop = dialog.subscribe((shown) => {
      if (shown === question) return;
      stop();
      // A later question has taken its place.
      if (this.question !== question) return;
      this.question = undefined;
      if (then) attempt(then);
    });
  }

  seat(who: Pupil | undefined): void {
    if (who) this.folder.amend(who.id, who);
    this.turnTo(who);
    this.writeNote();
    this.page.dialog.value = undefined;
  }

  /** Takes pupils off the list. Their work is for the store to erase. */
  private strike(struck: readonly Pupil[]): void {
    for (const { id } of struck) this.folder.amend(id, undefined);
    if (struck.some(({ id }) => id === this.current.peek()?.id)) this.turnTo(undefined);
    this.writeNote();
  }

  private noteActivity(): void {
    if (this.pupils.peek().length === 0 || Math.abs(Date.now() - this.activeAtMs) < NOTING_MS) return;
    // A tablet that has slept has run no timer.
    this.askIfIdle();
    this.writeNote();
  }

  private writeNote(): void {
    this.activeAtMs = Date.now();
    setItem(KEY, JSON.stringify({ pupil: this.current.peek(), atMs: this.activeAtMs }));
    this.askIfIdle();
  }

  /** The next person finds the same program open, with their own work in it. */
  private turnTo(who: Pupil | undefined): void {
    const { page } = this;
    if (who?.id === this.current.peek()?.id) return;
    const { program, device } = page.host.machine;
    const { place } = device.guide;
    // A game's place would start its clock.
    const isAtWork = !!page.app.peek()?.work && !page.link.peek()?.desk;
    page.link.value = page.onOffer.value = message.value = undefined;
    page.isEditorOpen.value = false;
    if (page.dialog.peek() !== this.question) page.dialog.value = undefined;
    this.showDeskOf(who);
    attempt(() => page.open(program, isAtWork ? place : undefined));
  }

  private showDeskOf(who: Pupil | undefined): void {
    const { page, store, desks } = this;
    const path = pathOf(who);
    const folderOf = (kind: string): Folder<unknown> =>
      store.at(DEVICE_FOLDERS.includes(kind) ? kind : path + kind).folder;
    const desk = desks.get(path) ?? page.newDesk(new Workspace(folderOf));
    desks.set(path, desk);
    this.current.value = who;
    if (desk !== page.deskFor()) page.seatAt(desk);
  }
}
