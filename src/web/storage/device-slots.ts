/** Saves the shelf and the paper, which come with the first program that uses them. */
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import {
  PAPER,
  restorePaper,
  savePaper,
  SHELF,
  type SavedPaper,
  type Shelved,
} from '../../formats/saved/device.ts';
import type { Device } from '../../machine/device.ts';
import { Keeper } from '../../machine/keeper.ts';
import { withoutNamesakes, type ShelfEntry } from '../../machine/shelf.ts';
import { setSlot, workSlot, type Slot } from './slots.ts';

function shelvedOf({ name, kind, bytes }: ShelfEntry, order = 0): Shelved {
  return { name, kind, bytes: toBase64(bytes), order };
}

export function shelfEntryOf({ name, kind, bytes }: Shelved): ShelfEntry {
  return { name, kind, bytes: fromBase64(bytes) };
}

export function removeFromShelf(device: Device, entry: ShelfEntry): void {
  device.onKeep({ kind: SHELF.name, cause: 'erase', text: JSON.stringify(shelvedOf(entry)) });
  device.shelf.remove(entry.name, entry.kind);
}

/** Replaces nothing, and minds no limit. */
export function putBack({ shelf }: Device, entries: readonly ShelfEntry[]): void {
  shelf.replaceAll(withoutNamesakes([...shelf.list(), ...entries]));
}

function shelfSlot({ shelf }: Device): Slot<Shelved> {
  const saved = new WeakMap<ShelfEntry, Shelved>();
  const read = (): Shelved[] => {
    let latest = 0;
    return shelf.list().map((entry: ShelfEntry & { order?: number }) => {
      const item = saved.get(entry) ?? shelvedOf(entry, entry.order ?? latest + 1);
      saved.set(entry, item);
      latest = Math.max(latest, item.order);
      return item;
    });
  };
  return setSlot(SHELF, read, (items) => {
    const entries = items
      .sort((a, b) => a.order - b.order || (a.bytes < b.bytes ? -1 : 1))
      .map((item) => {
        const entry = { ...shelfEntryOf(item), order: item.order };
        saved.set(entry, item);
        return entry;
      });
    // Two tabs, or a backup, may bring different entries of one name.
    shelf.replaceAll(withoutNamesakes(entries));
  });
}

export function paperKeeper(device: Device): Keeper<SavedPaper> {
  const { paper } = device;
  return new Keeper<SavedPaper>(device, PAPER.name, {
    read: () => savePaper(paper),
    write: (saved) => void restorePaper(saved, paper),
  });
}

function paperSlot(device: Device): Slot<SavedPaper> {
  const slot = workSlot(PAPER, paperKeeper(device), () => device.lcd.annunciators.has('BUSY'));
  let last: { revision: number; entries: ReadonlyMap<string, string> } | undefined;
  return {
    ...slot,
    // A roll may be megabytes long.
    read() {
      const { revision } = device.paper;
      if (last?.revision !== revision) last = { revision, entries: slot.read() };
      return last.entries;
    },
  };
}

export function deviceSlots(device: Device): Slot[] {
  return [shelfSlot(device), paperSlot(device)];
}
