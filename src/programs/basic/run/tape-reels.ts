/**
 * Where PRINT# and INPUT# stand in each data file, as if each were on a tape of its own. A file that is being
 * written grows by a record with each PRINT#. One that is being read gives its records in turn.
 */
import { sameBytes, type Shelf, type ShelfEntry } from '../../../machine/shelf.ts';
import { recordAt, type DataRecord } from '../files/data.ts';

/** A position in a data file. It is valid only while the shelf has these `bytes` under the file's name. */
type Reel =
  | { readonly bytes: Uint8Array; readonly readAt: number }
  | {
      readonly bytes: Uint8Array;
      /** What `bytes` is the start of, so that a record is added without a copy of all before it. */
      readonly room: Uint8Array;
      /** Whether an old file equalled this one's first record, and so has not become NAME.BAK yet. */
      readonly hidesOld: boolean;
    };

export class Reels {
  /** The record of the INPUT# that is under way. */
  record: DataRecord = [];
  private readonly reels = new Map<string, Reel>();

  constructor(private readonly shelf: Shelf) {}

  /** Ends all writing, and takes all reading back to the first record. */
  rewind(): void {
    this.reels.clear();
  }

  /** Past the last record comes the first again. */
  read({ name, bytes }: ShelfEntry): DataRecord {
    const reel = this.reelOf(name, bytes);
    const { record, end } = recordAt(bytes, reel && 'readAt' in reel ? reel.readAt : 0);
    this.reels.set(name, { bytes, readAt: end < bytes.length ? end : 0 });
    return (this.record = record);
  }

  /** Starts a file, unless the last thing that this run did to it was to write. A typed record is a file by itself. */
  write(name: string, record: Uint8Array, isTyped: boolean): void {
    const { shelf } = this;
    const old = shelf.get(name, 'data')?.bytes;
    const reel = old && !isTyped ? this.reelOf(name, old) : undefined;
    if (!reel || 'readAt' in reel) {
      shelf.put({ name, kind: 'data', bytes: record }, isTyped ? 'save' : 'program');
      const hidesOld = !!old && sameBytes(old, record);
      if (isTyped) this.reels.delete(name);
      else this.reels.set(name, { bytes: record, room: record, hidesOld });
      return;
    }
    const length = reel.bytes.length + record.length;
    const room = length <= reel.room.length ? reel.room : new Uint8Array(2 * length);
    if (room !== reel.room) room.set(reel.bytes);
    room.set(record, reel.bytes.length);
    const entry = { name, kind: 'data', bytes: room.subarray(0, length) };
    if (reel.hidesOld) shelf.put(entry, 'program');
    else shelf.update(entry, 'program');
    this.reels.set(name, { bytes: entry.bytes, room, hidesOld: false });
  }

  private reelOf(name: string, bytes: Uint8Array): Reel | undefined {
    const reel = this.reels.get(name);
    return reel && (reel.bytes === bytes || sameBytes(reel.bytes, bytes)) ? reel : undefined;
  }
}
