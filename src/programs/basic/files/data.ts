/**
 * A data file on the shelf: its records in order, one for each PRINT#. Each variable is a byte of flags, its
 * head and its data. Version 1 was JSON with a single record: `{"version":1,"items":[[7],["A","B"]]}` holds a
 * number and an array of strings. Users keep both, so every later release must read them.
 */
import { utf8toStringLoose } from '@exodus/bytes/utf8.js';
import { LOST_VARIABLE, variableOf, type Element, type TapeVariable } from './variable.ts';
import { dataLength, HEAD_BYTES } from '../memory/head.ts';

export type DataRecord = readonly TapeVariable[];

const FLAGS = { startsRecord: 1, damaged: 2 } as const;

export function joinBytes(parts: readonly ArrayLike<number>[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** A file's bytes are those of its records, one after the other. */
export function packRecord(record: DataRecord): Uint8Array {
  return joinBytes(
    record.flatMap(({ head, data, isDamaged }, index) => [
      [(index === 0 ? FLAGS.startsRecord : 0) | (isDamaged ? FLAGS.damaged : 0)],
      head,
      data,
    ]),
  );
}

function isElementList(item: unknown): item is Element[] {
  const isAll = (type: string): boolean => (item as unknown[]).every((element) => typeof element === type);
  return Array.isArray(item) && item.length > 0 && (isAll('number') || isAll('string'));
}

function recordOfVersion1(file: Uint8Array): DataRecord {
  try {
    const { version, items } = JSON.parse(utf8toStringLoose(file)) as { version: unknown; items: unknown[] };
    return version === 1 && items.length > 0 && items.every(isElementList)
      ? items.map((item) => variableOf(item))
      : [LOST_VARIABLE];
  } catch {
    return [LOST_VARIABLE];
  }
}

/** The record that starts at an index, and the index after it. What makes no sense is a damaged variable. */
export function recordAt(file: Uint8Array, start: number): { record: DataRecord; end: number } {
  if ((file[0] ?? Infinity) > (FLAGS.startsRecord | FLAGS.damaged))
    return { record: recordOfVersion1(file), end: file.length };
  const record: TapeVariable[] = [];
  let at = start;
  do {
    const head = file.subarray(at + 1, at + 1 + HEAD_BYTES);
    const end = at + 1 + HEAD_BYTES + dataLength(head);
    if (end > file.length) return { record: [...record, LOST_VARIABLE], end: file.length };
    const isDamaged = ((file[at] ?? 0) & FLAGS.damaged) > 0;
    record.push({ head, data: file.subarray(at + 1 + HEAD_BYTES, end), isDamaged });
    at = end;
  } while (((file[at] ?? FLAGS.startsRecord) & FLAGS.startsRecord) === 0);
  return { record, end: at };
}

export function recordsOf(file: Uint8Array): DataRecord[] {
  const records: DataRecord[] = [];
  for (let at = 0; at < file.length;) {
    const { record, end } = recordAt(file, at);
    records.push(record);
    at = end;
  }
  return records;
}
