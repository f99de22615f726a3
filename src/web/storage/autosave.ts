/** Ties a store to the browser and the page: when it saves, what counts as a touch, and what the user hears. */
import { computed } from '@preact/signals';
import { message, type Message } from '../messages.ts';
import type { Page } from '../page.ts';
import { words } from '../words.ts';
import { NOTE_PREFIX } from './journal.ts';
import type { Store } from './store.ts';
import { Writer } from './writer.ts';

/** A program that runs changes its variables all the time. */
const SAVE_DELAY_MS = { usual: 200, running: 5000, failing: 2000 };
/** A screen reader sends only clicks. */
const TOUCHES = ['pointerdown', 'keydown', 'click', 'paste', 'drop'];

/** Otherwise a browser that is short of room may delete it all. Some ask the user, so it waits for real work. */
export function askToPersist(): void {
  if (isSecureContext) navigator.storage?.persist().catch(() => undefined);
}

function saveAfterChanges(store: Store, { host }: Page): void {
  let timer: { readonly id: number; readonly delayMs: number } | undefined;
  const schedule = (): void => {
    const isRunning = !host.machine.isHeld && host.machine.device.lcd.annunciators.has('BUSY');
    const delayMs = SAVE_DELAY_MS[isRunning ? 'running' : store.failure.peek() ? 'failing' : 'usual'];
    if (timer && timer.delayMs <= delayMs) return;
    clearTimeout(timer?.id);
    const id = window.setTimeout(() => {
      timer = undefined;
      void store.sync();
    }, delayMs);
    timer = { id, delayMs };
  };
  store.onChange = schedule;
  host.listen(() => {
    if (timer) schedule();
  });
}

function saveOnLeaving(store: Store, writer: Writer): void {
  const writeJournal = (): void => store.journal.write(store.collect());
  document.addEventListener('freeze', writeJournal);
  document.addEventListener('visibilitychange', () => {
    // A phone may end a hidden page without another word.
    if (document.hidden) writeJournal();
    void (document.hidden ? store.sync() : store.refresh());
  });
  window.addEventListener('pagehide', () => {
    writeJournal();
    writer.announce({ isDone: true });
    store.database.sleepUntil(
      new Promise((wake) => window.addEventListener('pageshow', wake, { once: true })),
    );
  });
  window.addEventListener('storage', ({ key, newValue }) => {
    if (newValue && key?.startsWith(NOTE_PREFIX)) store.onChange();
  });
}

/** All that storage has to say shares one message, so that no news hides another. */
function tellUser(store: Store): void {
  let shown: Message | undefined;
  const show = (alter: (lines: string[]) => string[]): void => {
    const isShown = shown !== undefined && message.peek() === shown;
    const lines = new Set(alter(isShown ? (shown?.text.split('\n') ?? []) : []));
    shown = lines.size > 0 ? { tone: 'error', text: [...lines].join('\n') } : undefined;
    if (shown ?? isShown) message.value = shown;
  };
  store.news.subscribe((news) => {
    if (news) show((lines) => [...lines, words().storage[news.kind]]);
  });
  store.failure.subscribe((failure) => {
    const { storage } = words();
    const isNews = (line: string): boolean => line !== storage.full && line !== storage.unreachable;
    show((lines) => [...lines.filter(isNews), ...(failure ? [storage[failure]] : [])]);
  });
}

export function autosave(store: Store, page: Page): Writer {
  const { host } = page;
  const writer = new Writer(store, new BroadcastChannel('pocket1500:tabs'));
  let hasAskedToPersist = false;
  store.onStored = ({ section, kind }) => {
    writer.announce({ stored: section });
    if (kind?.isWork && !hasAskedToPersist) askToPersist();
    hasAskedToPersist ||= !!kind?.isWork;
  };
  store.around = (takeIn) => page.change(takeIn);
  saveAfterChanges(store, page);
  saveOnLeaving(store, writer);
  tellUser(store);

  const shownPath = host.watch(() => {
    const { folder, key } = page.shown.value?.app.work?.shown() ?? {};
    const stored = folder && store.find(folder);
    return stored ? `${stored.section}/${key}` : '';
  });
  shownPath.subscribe((path) => {
    void writer.open(path);
  });
  // A page that comes back from the browser's cache has heard nothing meanwhile.
  window.addEventListener('pageshow', ({ persisted }) => {
    if (persisted) void writer.open(shownPath.peek());
  });
  computed(() => writer.state.value !== 'writing').subscribe((isHeld) => (page.isHeld.value = isHeld));
  for (const type of TOUCHES) {
    window.addEventListener(
      type,
      () => {
        void writer.touch();
        host.machine.device.workspace.noteUserAction();
      },
      true,
    );
  }
  return writer;
}
