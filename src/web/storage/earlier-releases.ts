/** What releases 0.1.0 and 0.3.0 left in local storage, as changes. None of them replaces anything later. */
import * as v from 'valibot';
import { unreadDocument } from '../../formats/saved/backup.ts';
import { savedDocument, version } from '../../formats/saved/history.ts';
import type { SavedDocument } from '../../formats/saved/kind.ts';
import { convertRelease1 } from '../../formats/saved/release-1.ts';
import { parseJson } from '../../formats/saved/schemas.ts';
import type { Batch } from './conflict.ts';
import { PREFIX } from './local-storage.ts';

const envelope = v.object({ version: v.literal(1), data: v.unknown() });

const stamp = v.object({ thread: v.string(), serial: v.number() });
const release3Note = v.object({
  section: v.string(),
  changes: v.array(
    v.object({
      ...savedDocument.entries,
      text: v.optional(v.string(), ''),
      stamp,
      guard: v.optional(v.object({ expected: v.optional(stamp) })),
    }),
  ),
  versions: v.array(version),
});

function fromRelease3(note: v.InferOutput<typeof release3Note>): Batch {
  const changes = note.changes.map(({ stamp, guard, ...document }) => ({
    ...document,
    writer: stamp.thread,
    serial: stamp.serial,
    base: guard?.expected && `${guard.expected.thread}/${guard.expected.serial}`,
    // Only work had a guard. A setting replaced whatever that release had stored.
    touchedMs: guard ? 0 : 1,
  }));
  return { ...note, changes };
}

function batchOf(document: SavedDocument): Batch {
  const change = { ...document, writer: '0.1.0', serial: 0, touchedMs: 0 };
  return { section: document.section, changes: [change], versions: [] };
}

/** What cannot be read is kept aside, for a backup. */
export function batchesIn(items: readonly (readonly [key: string, text: string])[]): Batch[] {
  const found = items.map(([key, text]) => {
    const json = parseJson(text);
    const data = v.is(envelope, json) ? json.data : undefined;
    return { name: key.slice(PREFIX.length), text, data, note: v.safeParse(release3Note, json) };
  });
  const { documents, damaged } = convertRelease1(
    Object.fromEntries(found.map(({ name, data }) => [name, data])),
  );
  const unread = found
    .filter(({ name, note }) => damaged.includes(name) || (name.includes(':') && !note.success))
    .map(({ name, text }) => unreadDocument(name.replace(/^unread:|\++$/g, ''), text));
  return [
    ...[...documents, ...unread].map(batchOf),
    ...found.flatMap(({ note }) => (note.success ? [fromRelease3(note.output)] : [])),
  ];
}
