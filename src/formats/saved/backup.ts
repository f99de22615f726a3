/** All that is saved, in one file: the documents, the History, and whatever could not be read. */
import * as v from 'valibot';
import { keyOfContent } from '../../machine/content-key.ts';
import { Refusal } from '../../machine/phrase.ts';
import { decodeText } from '../decode-text.ts';
import { savedDocument, version, type Version } from './history.ts';
import { BACKUP_FORMAT } from './recognise.ts';
import { convertRelease1 } from './release-1.ts';
import { parseJson, whole } from './schemas.ts';
import { kindNameIn, readDocument, UNREAD, type Kind, type SavedDocument } from './kind.ts';
import { say } from './words.ts';

/** Version 3 has the shape of version 2, with more causes and with the folders of other workspaces. */
const VERSION = 3;
const MAX_BACKUP_BYTES = 50_000_000;

export interface Backup {
  readonly documents: readonly SavedDocument[];
  readonly history: readonly Version[];
}

const head = v.object({ format: v.literal(BACKUP_FORMAT), version: whole(1) });
const unread = v.record(v.string(), v.string());
const file = v.variant('version', [
  v.object({ version: v.literal(1), sections: v.record(v.string(), v.unknown()), unread }),
  v.object({
    version: v.picklist([2, VERSION]),
    entries: v.array(savedDocument),
    history: v.array(version),
    unread,
  }),
]);

const damaged = (section: string): Refusal => new Refusal(say.backupDamaged(section));
const newer = (): Refusal => new Refusal(say.backupNewer());

/** One character is one byte, so that the file's size is known. */
const toAscii = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[^ -~]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** `leftOut` counts the oldest versions of the History for which a backup has no room. */
export function writeBackup({ documents, history }: Backup): { text: string; leftOut: number } {
  const entries = documents
    .filter(({ section }) => section !== UNREAD)
    .map(({ section, key, version, text }) => ({ section, key, version, text }));
  const unread = Object.fromEntries(
    documents.flatMap(({ section, key, text }) => (section === UNREAD ? [[key, text]] : [])),
  );
  const start = toAscii({ format: BACKUP_FORMAT, version: VERSION, entries, unread }).slice(0, -1);
  const frame = (versions: string[]): string => `${start},"history":[${versions.join()}]}\n`;
  let room = MAX_BACKUP_BYTES - frame([]).length;
  const fitting = history
    .toSorted((a, b) => b.atMs - a.atMs)
    .map(toAscii)
    .filter((text) => (room -= text.length + 1) >= 0);
  return { text: frame(fitting), leftOut: history.length - fitting.length };
}

export function unreadDocument(name: string, text: string): SavedDocument {
  const key = name.includes('/') ? name : `${name}/${keyOfContent(text)}`;
  return { section: UNREAD, key, version: 1, text };
}

export function checkBackupSize(size: number): void {
  if (size > MAX_BACKUP_BYTES) throw new Refusal(say.backupTooLarge(MAX_BACKUP_BYTES / 1e6));
}

/** All or nothing: each document must be sound by one of the kinds. */
export function readBackup(bytes: Uint8Array, kinds: readonly Kind<unknown>[]): Backup {
  checkBackupSize(bytes.length);
  const json = parseJson(decodeText(bytes));
  if (v.is(head, json) && json.version > VERSION) throw newer();
  const parsed = v.safeParse(file, json);
  if (!v.is(head, json) || !parsed.success) throw new Refusal(say.noBackup());
  const { output } = parsed;
  const unread = Object.entries(output.unread).map(([name, text]) => unreadDocument(name, text));
  if (output.version === 1) {
    const converted = convertRelease1(output.sections);
    if (converted.damaged[0]) throw damaged(converted.damaged[0]);
    return { documents: [...converted.documents, ...unread], history: [] };
  }
  for (const document of output.entries) {
    const kind = kinds.find(({ name }) => name === kindNameIn(document.section));
    const reading = kind ? readDocument(kind, document) : { fault: 'newer' };
    if ('fault' in reading) throw reading.fault === 'newer' ? newer() : damaged(document.section);
  }
  return { documents: [...output.entries, ...unread], history: output.history };
}
