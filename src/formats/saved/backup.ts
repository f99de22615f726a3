/** All that is saved, in one file: the entries, the History, and whatever could not be read. */
import * as v from 'valibot';
import { Refusal } from '../../machine/language.ts';
import { decodeText } from '../decode-text.ts';
import { entry, keptVersion, type KeptVersion } from './history.ts';
import { convertRelease1 } from './release-1.ts';
import { parseJson, whole } from './schemas.ts';
import { readEntry, type Entry, type Section } from './section.ts';
import { say } from './words/index.ts';

const FORMAT = 'pocket1500-backup';
const VERSION = 2;
const MAX_BACKUP_BYTES = 50_000_000;

export interface Backup {
  readonly entries: readonly Entry[];
  readonly history: readonly KeptVersion[];
  /** Texts that some version could not read, by the name under which they were found. */
  readonly unread: Readonly<Record<string, string>>;
}

const head = v.object({ format: v.literal(FORMAT), version: whole(1) });
const unread = v.record(v.string(), v.string());
const file = v.variant('version', [
  v.object({ version: v.literal(1), sections: v.record(v.string(), v.unknown()), unread }),
  v.object({ version: v.literal(VERSION), entries: v.array(entry), history: v.array(keptVersion), unread }),
]);

const damaged = (section: string): Refusal => new Refusal(say((words) => words.backupDamaged(section)));
const newer = (): Refusal => new Refusal(say((words) => words.backupNewer));

/** One character is one byte, so that the file's size is known. */
const toAscii = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[^ -~]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** `leftOut` counts the oldest versions of the History for which a backup has no room. */
export function writeBackup({ entries, history, unread }: Backup): { text: string; leftOut: number } {
  const start = toAscii({ format: FORMAT, version: VERSION, entries, unread }).slice(0, -1);
  const frame = (versions: string[]): string => `${start},"history":[${versions.join()}]}\n`;
  let room = MAX_BACKUP_BYTES - frame([]).length;
  const fitting = history
    .toSorted((a, b) => b.atMs - a.atMs)
    .map(toAscii)
    .filter((text) => (room -= text.length + 1) >= 0);
  return { text: frame(fitting), leftOut: history.length - fitting.length };
}

export function looksLikeBackup(bytes: Uint8Array): boolean {
  return decodeText(bytes.subarray(0, 200)).includes(`"${FORMAT}"`);
}

export function checkBackupSize(size: number): void {
  if (size > MAX_BACKUP_BYTES)
    throw new Refusal(say((words) => words.backupTooLarge(MAX_BACKUP_BYTES / 1e6)));
}

/** All or nothing: each entry must be sound by one of the sections. */
export function readBackup(bytes: Uint8Array, sections: readonly Section<unknown>[]): Backup {
  checkBackupSize(bytes.length);
  const json = parseJson(decodeText(bytes));
  if (v.is(head, json) && json.version > VERSION) throw newer();
  const parsed = v.safeParse(file, json);
  if (!v.is(head, json) || !parsed.success) throw new Refusal(say((words) => words.noBackup));
  if (parsed.output.version === 1) {
    const converted = convertRelease1(parsed.output.sections);
    if (converted.damaged[0]) throw damaged(converted.damaged[0]);
    return { entries: converted.entries, history: [], unread: parsed.output.unread };
  }
  const { entries, history, unread } = parsed.output;
  for (const entry of entries) {
    const section = sections.find(({ name }) => name === entry.section);
    const reading = section ? readEntry(section, entry) : { fault: 'newer' };
    if ('fault' in reading) throw reading.fault === 'newer' ? newer() : damaged(entry.section);
  }
  return { entries, history, unread };
}
