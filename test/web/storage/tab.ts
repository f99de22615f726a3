/** Tabs of the page without their DOM: a machine, its store and its writer, on one browser's storage. */
import { IDBDatabase, IDBFactory, IDBKeyRange, IDBObjectStore } from 'fake-indexeddb';
import 'fake-indexeddb/auto';
import { afterEach, vi } from 'vitest';
import { readBackup, writeBackup } from '../../../src/formats/saved/backup.ts';
import { BASIC_WORK } from '../../../src/formats/saved/basic.ts';
import { makePaperLive, PAPER, SHELF } from '../../../src/formats/saved/device.ts';
import { KIOSK, KIOSK_SCORES_FOLDER, VISITS } from '../../../src/formats/saved/kiosk.ts';
import { SCORES } from '../../../src/formats/saved/labyrinth.ts';
import { PREFERENCES } from '../../../src/formats/saved/settings.ts';
import { TURTLE_ANSWERS, TURTLE_HAND_INS, TURTLE_WORK } from '../../../src/formats/saved/turtle.ts';
import { Device } from '../../../src/machine/device.ts';
import { Machine } from '../../../src/machine/machine.ts';
import { pressesForText } from '../../../src/machine/typing.ts';
import { Workspace } from '../../../src/machine/workspace.ts';
import { programsOn } from '../../../src/programs.ts';
import { fillWithLink, linkWorkspace, pathOfLink } from '../../../src/web/storage/link-workspace.ts';
import { restore } from '../../../src/web/storage/restore.ts';
import { Store } from '../../../src/web/storage/store.ts';
import { Writer } from '../../../src/web/storage/writer.ts';

const LINK_KINDS = [BASIC_WORK, SHELF, PAPER];
const KINDS = [
  ...LINK_KINDS,
  TURTLE_WORK,
  TURTLE_ANSWERS,
  TURTLE_HAND_INS,
  SCORES,
  PREFERENCES,
  KIOSK,
  VISITS,
  { ...SCORES, name: KIOSK_SCORES_FOLDER },
];

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  for (const undo of patches.splice(0)) undo();
});

const patches = [];
/** Makes a method throw whenever `errorOf` gives the name of an error. */
function sabotage(prototype, method, errorOf) {
  const original = prototype[method];
  prototype[method] = function (...values) {
    const name = errorOf(this);
    if (name) throw new DOMException('', name);
    return original.apply(this, values);
  };
  patches.unshift(() => (prototype[method] = original));
}

/** Fresh storage. `full` names what has no room: 'history', 'entries' and 'local'. `fails` is asked at each other call. */
export function newBrowser() {
  const browser = { full: [], fails: () => false, tabs: new Set() };
  for (const undo of patches.splice(0)) undo();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'], now: new Date(2027, 0, 4) });
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('IDBKeyRange', IDBKeyRange);
  vi.stubGlobal('window', { name: '' });
  const failure = (call) => browser.fails(call) && 'UnknownError';
  sabotage(IDBFactory.prototype, 'open', () => failure('open'));
  sabotage(IDBDatabase.prototype, 'transaction', () => failure('transaction'));
  sabotage(IDBObjectStore.prototype, 'getAll', () => failure('read'));
  sabotage(IDBObjectStore.prototype, 'put', ({ name }) =>
    browser.full.includes(name) ? 'QuotaExceededError' : failure('write'),
  );
  const methods = {
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, text) {
      if (browser.full.includes('local')) throw new DOMException('', 'QuotaExceededError');
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  };
  vi.stubGlobal('localStorage', Object.create(methods));
  return browser;
}

/** Lets the database work, and time pass, until a promise is settled. */
export async function until(promise) {
  let isSettled = false;
  const watched = promise.finally(() => (isSettled = true));
  for (let turn = 1; !isSettled; turn++) {
    await new Promise(setImmediate);
    vi.advanceTimersByTime(turn > 300 ? 20 : 1);
  }
  return watched;
}

async function deskIn(store, workspace) {
  const device = new Device(1, { turbo: true }, workspace);
  const programs = programsOn(device);
  const machine = new Machine(device, programs);
  machine.onCrash = (error) => {
    throw error;
  };
  makePaperLive(device);
  await until(store.load(KINDS.map((kind) => [workspace.folder(kind.name), kind])));
  return { device, machine, workspace, ...programs };
}

export async function openTab(browser) {
  vi.advanceTimersByTime(1);
  const store = new Store();
  const channel = {
    postMessage(data) {
      for (const other of browser.tabs) if (other !== tab) other.hear(data);
    },
  };
  const writer = new Writer(store, channel);
  const unheard = [];
  const tab = {
    ...{ store, writer, news: [], links: new Map(), isFrozen: false },
    hear: (data) => (tab.isFrozen ? unheard.push(data) : channel.onmessage({ data })),
    thaw() {
      tab.isFrozen = false;
      unheard.splice(0).forEach(tab.hear);
    },
    sync: () => until(store.sync()),
    /** A person opens a program, and waits until the tab has its document. */
    async use(program, place) {
      vi.advanceTimersByTime(1);
      const { machine, workspace, turtle } = tab.desk;
      const { folder, key } =
        program === 'basic'
          ? { folder: workspace.folder('basic'), key: 'own' }
          : place
            ? turtle.workbook.documentAt(place)
            : turtle.freeDrawing;
      const path = `${store.find(folder).section}/${key}`;
      await until(writer.touch());
      if (path !== tab.path) await until(writer.open((tab.path = path)));
      while (writer.state.value === 'waiting') await until(Promise.resolve());
      workspace.noteUserAction();
      machine.open(program, place);
    },
    type(text) {
      const { machine, device } = tab.desk;
      machine.tap({ key: 'CL' });
      device.keypad.paste(pressesForText(text));
      machine.advance(200);
    },
    async enter(text) {
      await tab.use('basic');
      tab.type(text);
      return tab.desk.device.lcd.text.trim();
    },
    /** Types lines in PRO mode. */
    async write(...lines) {
      await tab.use('basic');
      const { machine, device } = tab.desk;
      machine.tap({ key: 'CL' });
      if (!device.lcd.annunciators.has('PRO')) machine.tap({ key: 'MODE' });
      tab.type(lines.map((line) => `${line}\n`).join(''));
      machine.tap({ key: 'MODE' });
    },
    async openLink(fragment, work) {
      const path = pathOfLink(fragment);
      const desk =
        tab.links.get(path) ??
        (await deskIn(store, linkWorkspace(store, path, LINK_KINDS, tab.own.workspace)));
      tab.links.set(path, desk);
      const folder = desk.workspace.folder('basic');
      await until(fillWithLink(store, path, BASIC_WORK, folder, work));
      const wasChanged = JSON.stringify(folder.get()) !== JSON.stringify(work);
      tab.desk.machine.open('home');
      tab.desk = desk;
      return wasChanged;
    },
    leaveLink() {
      tab.desk.machine.open('home');
      tab.desk = tab.own;
    },
    backUp: async () =>
      writeBackup({ documents: await until(store.documents()), history: await until(store.versions()) }).text,
    restore: (text) =>
      until(
        restore(store, readBackup(Buffer.from(text), KINDS), new Map(KINDS.map((kind) => [kind.name, kind]))),
      ),
    /** The browser ends it without a word. */
    kill() {
      browser.tabs.delete(tab);
      store.database.sleepUntil(new Promise(() => {}));
    },
    close() {
      store.journal.write(store.collect());
      writer.announce({ isDone: true });
      tab.kill();
    },
    reload() {
      tab.close();
      return openTab(browser);
    },
  };
  browser.tabs.add(tab);
  store.news.subscribe((news) => news && tab.news.push(news.kind));
  store.onStored = ({ section }) => writer.announce({ stored: section });
  tab.desk = tab.own = await deskIn(store, new Workspace((kind) => store.at(kind).folder));
  store.around = (takeIn) => {
    takeIn();
    tab.desk.machine.nudge();
  };
  writer.state.subscribe((state) => (tab.desk.machine.isHeld = state !== 'writing'));
  return tab;
}
