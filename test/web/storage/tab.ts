/** A tab of the page without its DOM: the machine, the store and the routes between them, on a browser's storage. */
import { IDBFactory, IDBKeyRange, IDBObjectStore } from 'fake-indexeddb';
import 'fake-indexeddb/auto';
import { vi } from 'vitest';
import { BASIC_WORK } from '../../../src/formats/saved/basic.ts';
import { TURTLE_WORK } from '../../../src/formats/saved/turtle.ts';
import { deviceSlots } from '../../../src/web/storage/device-slots.ts';
import { leftByRelease1 } from '../../../src/web/storage/local-storage.ts';
import { moveIn } from '../../../src/web/storage/move-in.ts';
import { workSlot } from '../../../src/web/storage/slots.ts';
import { Store } from '../../../src/web/storage/store.ts';
import { switchOn } from '../../at-the-machine.ts';

const { put } = IDBObjectStore.prototype;
const quota = () => new DOMException('', 'QuotaExceededError');

/** Fresh storage. `full` names what has no room: 'history', 'entries' and 'local'. */
export function newBrowser() {
  const browser = { full: [], tabs: new Set() };
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('IDBKeyRange', IDBKeyRange);
  IDBObjectStore.prototype.put = function (...values) {
    if (browser.full.includes(this.name)) throw quota();
    return put.apply(this, values);
  };
  const methods = {
    setItem(key, text) {
      if (browser.full.includes('local')) throw quota();
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  };
  vi.stubGlobal('localStorage', Object.create(methods));
  return browser;
}

export async function openTab(browser) {
  const { pc } = switchOn('basic', { turbo: true });
  const { machine, programs } = pc;
  const news = [];
  const store = new Store({
    around: (change) => (change(), machine.nudge()),
    hear(item) {
      news.push(item.kind);
      for (const other of browser.tabs)
        if (item.sections && other !== tab) other.store.fallBehind(item.sections);
    },
  });
  const works = {
    basic: { section: BASIC_WORK, keeper: programs.basic.keeper },
    turtle: { section: TURTLE_WORK, keeper: programs.turtle.keeper },
  };
  const close = () => (store.writeJournal(), browser.tabs.delete(tab));
  const tab = { pc, store, works, news, close };
  browser.tabs.add(tab);
  machine.device.onKeep = (version) => store.keep(version);
  if (leftByRelease1().length > 0) moveIn(store);
  await store.replayJournal();
  for (const [name, { section, keeper }] of Object.entries(works)) {
    await store.attach(workSlot(section, keeper, () => programs[name].isRunning));
  }
  for (const slot of deviceSlots(machine.device)) await store.attach(slot);
  return tab;
}

/** Types lines in PRO mode. */
export function write({ pc }, ...lines) {
  pc.open('basic');
  pc.press('CL');
  if (!pc.lcd.annunciators.has('PRO')) pc.press('MODE');
  pc.type(lines.map((line) => `${line}\n`).join(''));
  pc.press('MODE');
}
