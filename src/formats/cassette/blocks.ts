/** Finds blocks among the frames: bytes that follow each other without a gap, and then their sum. */
import { FRAME_SLOTS, type TapeFrame } from './frames.ts';
import { CHECKSUM_BYTES, DATA_BITS, HEADER, nibblesOf } from './signal.ts';
import { PAGE_SLOTS, type Tape, type Track } from './tape.ts';

/** Frames that are further apart than this have a gap between them. */
const RUN_SLOTS = 1.6 * FRAME_SLOTS;
/** A lone nibble comes before a header. */
export const LEAD_IN_SLOTS = 2 * FRAME_SLOTS;
/** The slowest tape stretches a block by this. */
const SLOWEST = 1.2;
/** Two bits are both in doubt if their margins add up to less than this share of the usual margin. */
const NEAR_THINGS = 0.4;
const SIGNATURE = nibblesOf(HEADER.start);
/** The signature's start is not looked for: a recorder is often still settling there. */
const UNHEARD_NIBBLES = SIGNATURE.length / 2;
const HEARD_SIGNATURE = SIGNATURE.slice(UNHEARD_NIBBLES);

export interface TapeBlock {
  readonly bytes: Uint8Array;
  /** The slots of its first frame, and of the one that would follow its sum. */
  readonly start: number;
  readonly end: number;
  /** How far apart its frames are. */
  readonly frameSlots: number;
  /** How clearly its bits were heard. */
  readonly level: number;
}

export const framesFor = (bytes: number): number => 2 * (bytes + CHECKSUM_BYTES);

export function levelOf(frames: readonly TapeFrame[]): number {
  return frames.reduce((sum, { level }) => sum + level, 0) / frames.length;
}

export function bytesIn(frames: readonly TapeFrame[]): Uint8Array {
  const nibble = (index: number): number => frames[index]?.nibble ?? 0;
  return new Uint8Array(frames.length >> 1).map((_, at) => nibble(2 * at) | (nibble(2 * at + 1) << 4));
}

/** Splits frames wherever there is a gap. */
export function runsOf(frames: readonly TapeFrame[]): TapeFrame[][] {
  const runs: TapeFrame[][] = [];
  frames.forEach((frame, index) => {
    if (frame.slot - (frames[index - 1]?.slot ?? -Infinity) > RUN_SLOTS) runs.push([]);
    runs.at(-1)?.push(frame);
  });
  return runs;
}

/** A checksum stays right if a 0 and a 1 of equal weight are both misread. So two such doubtful bits make it worthless. */
function mayHideErrors(frames: readonly TapeFrame[]): boolean {
  const least = new Float64Array(4 * DATA_BITS).fill(Infinity);
  frames.forEach(({ nibble, margins, level }, index) =>
    margins.forEach((margin, bit) => {
      const at = 2 * ((index % 2) * DATA_BITS + bit) + ((nibble >> bit) & 1);
      least[at] = Math.min(least[at] as number, margin / level);
    }),
  );
  return least.some((margin, at) => at % 2 === 0 && margin + (least[at + 1] as number) < NEAR_THINGS);
}

/** The block that starts at an index of a run, if its sum is right. Its `known` first bytes need not be heard. */
function blockAt(
  run: readonly TapeFrame[],
  index: number,
  length: number,
  known: readonly number[] = [],
): TapeBlock | undefined {
  const first = index + 2 * known.length;
  const last = index + framesFor(length) - 1;
  const byteAt = (at: number): number =>
    (run[at] as TapeFrame).nibble | ((run[at + 1] as TapeFrame).nibble << 4);
  if (last >= run.length) return undefined;
  let sum = known.reduce((a, b) => a + b, 0);
  for (let at = first; at < last - 3; at += 2) sum += byteAt(at);
  if (sum !== byteAt(last - 3) * 256 + byteAt(last - 1)) return undefined;
  const frames = run.slice(first, last + 1);
  if (mayHideErrors(frames)) return undefined;
  const [from, to] = [(run[first] as TapeFrame).slot, (run[last] as TapeFrame).slot];
  const frameSlots = (to - from) / (last - first);
  const bytes = Uint8Array.of(...known, ...bytesIn(frames).subarray(0, -CHECKSUM_BYTES));
  return {
    bytes,
    start: from - (first - index) * frameSlots,
    end: to + frameSlots,
    frameSlots,
    level: levelOf(frames),
  };
}

export function blocksInRun(run: readonly TapeFrame[], length: number): TapeBlock[] {
  return run.flatMap((_, index) => blockAt(run, index, length) ?? []);
}

/** Gives the result from the first track that has one. That track is tried first from then on. */
function fromAnyTrack<Found>(tape: Tape, find: (track: Track) => Found | undefined): Found | undefined {
  for (const track of tape.tracks) {
    const found = find(track);
    if (found) {
      tape.prefer(track);
      return found;
    }
  }
  return undefined;
}

function runsFor(tape: Tape, track: Track, from: number, to: number, length: number): TapeFrame[][] {
  return runsOf(tape.frames(track, from, to + SLOWEST * framesFor(length) * FRAME_SLOTS));
}

/** The block that starts at a slot, or after a gap that ends before `latest`. */
export function blockAfter(
  tape: Tape,
  slot: number,
  latest: number,
  length: number,
  isWanted: (bytes: Uint8Array) => boolean = () => true,
): TapeBlock | undefined {
  // A click in a gap may pass for a frame, just before the true ones.
  const clicks = (run: readonly TapeFrame[]): number[] =>
    (run[0] as TapeFrame).slot > slot + RUN_SLOTS ? [0, 1] : [0];
  return fromAnyTrack(tape, (track) =>
    runsFor(tape, track, slot - FRAME_SLOTS / 2, latest, length)
      .flatMap((run) => clicks(run).flatMap((index) => blockAt(run, index, length) ?? []))
      .find(({ start, bytes }) => start < latest && isWanted(bytes)),
  );
}

/** Of the blocks that start within reach of a slot, the nearest. */
export function blockNear(tape: Tape, slot: number, reach: number, length: number): TapeBlock | undefined {
  const distance = ({ start }: TapeBlock): number => Math.abs(start - slot);
  return fromAnyTrack(tape, (track) =>
    runsFor(tape, track, slot - reach, slot + reach, length)
      .flatMap((run) => blocksInRun(run, length))
      .filter((block) => distance(block) <= reach)
      .sort((a, b) => distance(a) - distance(b))
      .at(0),
  );
}

/** The index at which a header would start in a run. It is below zero if that start was not heard. */
export function signatureIn(run: readonly TapeFrame[]): number | undefined {
  const at = run.findIndex((_, start) =>
    HEARD_SIGNATURE.every((nibble, index) => run[start + index]?.nibble === nibble),
  );
  return at < 0 ? undefined : at - UNHEARD_NIBBLES;
}

/** The first sound header between two slots. */
export function findHeader(tape: Tape, from: number, to: number): TapeBlock | undefined {
  const headerIn = (run: readonly TapeFrame[]): TapeBlock | [] => {
    const index = run.length < HEADER.length ? undefined : signatureIn(run);
    return (index === undefined ? undefined : blockAt(run, index, HEADER.length, HEADER.start)) ?? [];
  };
  for (let slot = from; slot < Math.min(to, tape.slots); slot += PAGE_SLOTS) {
    const end = Math.min(to, slot + PAGE_SLOTS);
    const header = fromAnyTrack(tape, (track) =>
      runsFor(tape, track, slot, end, HEADER.length)
        .flatMap(headerIn)
        .find(({ start }) => start < end),
    );
    if (header) return header;
  }
  return undefined;
}
