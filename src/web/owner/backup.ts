/** Saving all that the owner has as one file, and restoring that with a report. */
import { readBackup, writeBackup, type Backup } from '../../formats/saved/backup.ts';
import { dataIn, kindNameIn } from '../../formats/saved/kind.ts';
import { KIOSK, type Operated } from '../../formats/saved/kiosk.ts';
import type { DocumentKind } from '../app.ts';
import { download } from '../files/download.ts';
import { leaveLink } from '../links.ts';
import { inform, message, warn, type Message } from '../messages.ts';
import type { Page } from '../page.ts';
import { isOfLink } from '../storage/link-workspace.ts';
import { restore, type Restored } from '../storage/restore.ts';
import type { Store } from '../storage/store.ts';
import { kindsOf } from './kinds.ts';
import { words } from './words.ts';

const PIN_KEY = 'pin';

export async function saveBackup(store: Store): Promise<void> {
  const { text, leftOut } = writeBackup({
    documents: await store.documents(),
    history: await store.versions(),
  });
  download('pocket1500-backup.json', text);
  if (store.failure.peek() === 'unreachable') warn(words().backup.partial);
  else if (leftOut > 0) inform(words().settings.leftOut(leftOut));
}

function reportOf(restored: readonly Restored[], kinds: ReadonlyMap<string, DocumentKind>): string[] {
  const { backup } = words();
  const labelOf = ({ section }: Restored): string =>
    isOfLink(section) ? backup.ofLinks : (kinds.get(kindNameIn(section))?.label() ?? section);
  return (['replaced', 'added', 'changed'] as const).flatMap((effect) => {
    const counts = new Map<string, number>();
    for (const label of restored.filter((one) => one.effect === effect).map(labelOf))
      counts.set(label, (counts.get(label) ?? 0) + 1);
    const names = [...counts].map(([label, count]) => (count > 1 ? `${label} (${count})` : label));
    return names.length > 0 ? [backup[effect](names.join(', '))] : [];
  });
}

/** Undefined unless the backup has another PIN than the device. */
function offerOfPin(store: Store, { documents }: Backup): Message['action'] {
  const saved = documents.find(({ section, key }) => section === KIOSK.name && key === PIN_KEY);
  const { folder } = store.at(KIOSK.name);
  const offered = saved && dataIn(KIOSK, saved);
  if (!offered || offered.pin?.sha256 === (folder.get(PIN_KEY) as Operated | undefined)?.pin?.sha256)
    return undefined;
  const run = async (): Promise<void> => {
    folder.amend(PIN_KEY, offered);
    if (await store.sync()) inform(words().backup.pinChanged);
  };
  return { label: words().backup.usePin, run };
}

export async function restoreBackup(page: Page, store: Store, bytes: Uint8Array): Promise<void> {
  const kinds = await kindsOf(page);
  const backup = readBackup(bytes, [...kinds.values()]);
  leaveLink(page);
  const report = reportOf(await restore(store, backup, kinds), kinds);
  const isSaved = await store.sync();
  const action = offerOfPin(store, backup);
  const { restored, unsaved, nothingNew, otherPin } = words().backup;
  const lines = [
    isSaved ? restored : unsaved,
    ...(report.length > 0 ? report : [nothingNew]),
    ...(action ? [otherPin] : []),
  ];
  message.value = { tone: isSaved ? 'info' : 'error', text: lines.join('\n'), action };
}
