/**
 * Reads the blocks of a file. After a bad one, time tells where the later ones must lie, and their sums
 * tell where they do. Of the stretch between, all that was heard is kept, as doubtful.
 */
import type { Phrase } from '../../machine/phrase.ts';
import { TRUST, type DamagedBytes } from '../rescue.ts';
import type { DecodedFile } from '../tape-file.ts';
import { say } from '../words.ts';
import { blockAfter, blockNear, findHeader, framesFor, type TapeBlock } from './blocks.ts';
import { FRAME_SLOTS, type TapeFrame } from './frames.ts';
import { BLOCK_BYTES } from './signal.ts';
import type { Tape } from './tape.ts';
import { SLOTS_PER_SECOND } from './tones.ts';

const BLOCK_FRAMES = framesFor(BLOCK_BYTES);
/** Less than half a block, so that no block passes for the one before it. */
const LONGEST_GAP_SLOTS = 2.5 * SLOTS_PER_SECOND;
const USUAL_GAP_SLOTS = 0.25 * SLOTS_PER_SECOND;
/** How far a tape's speed strays from what it just was. */
const WOW = 0.02;
/** Frames that are fainter than this share of the last block's are noise. */
const FAINTEST = 0.3;

/** The last thing that was surely heard. */
export type Anchor = Pick<TapeBlock, 'end' | 'frameSlots' | 'level'>;

export interface Body extends DamagedBytes {
  readonly last: Anchor;
}

/** A file, and the slot at which it ends. */
export interface HeardFile {
  readonly file: DecodedFile;
  readonly end: number;
}

export function clockOf(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds) % 60).padStart(2, '0')}`;
}

export const timeAt = (slot: number): string => clockOf(Math.max(0, slot) / SLOTS_PER_SECOND);

/** The frames between two slots that belong to a signal like the anchor's. */
export function heardFrames(tape: Tape, { level }: Anchor, from: number, to: number): TapeFrame[] {
  const frames = tape
    .frames(tape.bestTrack, from - FRAME_SLOTS / 2, to - FRAME_SLOTS / 2)
    .filter((frame) => frame.isClean && frame.level > FAINTEST * level);
  const isBeside = (frame: TapeFrame, other?: TapeFrame): boolean =>
    !!other && Math.abs(other.slot - frame.slot) < 2.5 * FRAME_SLOTS;
  return frames.filter((frame, at) => isBeside(frame, frames[at - 1]) || isBeside(frame, frames[at + 1]));
}

class BodyReader {
  readonly bytes: Uint8Array;
  readonly trust: Uint8Array;
  readonly faults: Phrase[] = [];
  adriftFrom: number | undefined;
  private readonly blocks: number;

  constructor(
    private readonly tape: Tape,
    public last: Anchor,
    length: number,
    private readonly hasGap: boolean,
  ) {
    this.bytes = new Uint8Array(length);
    this.trust = new Uint8Array(length);
    this.blocks = Math.ceil(length / BLOCK_BYTES);
  }

  read(): void {
    for (let index = 0; index < this.blocks; index++) {
      const { end } = this.last;
      const next = blockAfter(this.tape, end, end + LONGEST_GAP_SLOTS, this.lengthOf(index));
      if (next) this.take(index, next);
      else index = this.bridge(index);
    }
  }

  private lengthOf(index: number): number {
    return Math.min(BLOCK_BYTES, this.bytes.length - index * BLOCK_BYTES);
  }

  private take(index: number, block: TapeBlock): void {
    this.bytes.set(block.bytes, index * BLOCK_BYTES);
    this.trust.fill(TRUST.sure, index * BLOCK_BYTES, (index + 1) * BLOCK_BYTES);
    this.last = block;
    // If the last block comes at the right time, no block before it can be missing.
    if (index === this.blocks - 1) this.adriftFrom = undefined;
  }

  /** Only the first block has a gap before it, whose length differs from one recording to another. */
  private startOf(index: number): number {
    const { end } = this.last;
    if (index > 0 || !this.hasGap) return end;
    const [first] = heardFrames(this.tape, this.last, end, end + 2 * USUAL_GAP_SLOTS);
    return first?.slot ?? end + USUAL_GAP_SLOTS;
  }

  /** Gets past a bad block, and gives the index of the next sound one, or else of the last. */
  private bridge(bad: number): number {
    const { tape, blocks } = this;
    const { frameSlots } = this.last;
    const start = this.startOf(bad);
    const blockSlots = BLOCK_FRAMES * frameSlots;
    const frames = (blocks - 1 - bad) * BLOCK_FRAMES + framesFor(this.lengthOf(blocks - 1));
    let end = Math.min(tape.slots, start + frames * frameSlots * (1 + WOW));
    for (let index = bad + 1, due = start + blockSlots; due - blockSlots < end; index++, due += blockSlots) {
      end = findHeader(tape, due - blockSlots, Math.min(end, due))?.start ?? end;
      const block = index < blocks && due < end ? this.blockDue(index, due, due - start) : undefined;
      if (!block || findHeader(tape, due, block.start)) continue;
      const spacing = (block.start - start) / (index - bad) / BLOCK_FRAMES;
      const isSpliced = Math.abs(spacing / frameSlots - 1) > WOW;
      if (isSpliced) this.adriftFrom ??= index * BLOCK_BYTES;
      this.keepHeard(bad, index, start, block.start, isSpliced ? frameSlots : spacing);
      this.noteFault('badChecksum', bad, index - 1, start);
      this.take(index, block);
      return index;
    }
    const heardUntil = this.keepHeard(bad, blocks, start, end, frameSlots);
    const isCutOff = heardUntil < start + (frames - 2) * frameSlots * (1 - WOW);
    const cut = Math.min(blocks - 1, bad + Math.floor((heardUntil - start) / blockSlots));
    if (!isCutOff || cut > bad) this.noteFault('badChecksum', bad, isCutOff ? cut - 1 : blocks - 1, start);
    if (isCutOff) this.noteFault('cutOff', cut, cut, heardUntil);
    this.last = { ...this.last, end: heardUntil };
    return blocks - 1;
  }

  /** A block that comes at the wrong time, as after a splice, counts only if the next block follows it. */
  private blockDue(index: number, due: number, elapsed: number): TapeBlock | undefined {
    const { tape } = this;
    const [length, widest] = [this.lengthOf(index), (BLOCK_FRAMES * this.last.frameSlots) / 2];
    const onTime = Math.min(widest, 2 * FRAME_SLOTS + (WOW / 2) * elapsed);
    const block = blockNear(tape, due, length < BLOCK_BYTES / 10 ? onTime : widest, length);
    if (!block || Math.abs(block.start - due) <= onTime || index + 1 === this.blocks) return block;
    return blockAfter(tape, block.end, block.end + FRAME_SLOTS, this.lengthOf(index + 1)) && block;
  }

  /** Puts each frame of some bad blocks in its place by its time. Gives the slot after the last one. */
  private keepHeard(first: number, beyond: number, from: number, to: number, frameSlots: number): number {
    const nibbles = new Map<number, number>();
    let [slot, place] = [from, first * BLOCK_FRAMES];
    for (const frame of heardFrames(this.tape, this.last, from, to)) {
      place += Math.round((frame.slot - slot) / frameSlots);
      slot = frame.slot;
      nibbles.set(place, frame.nibble);
    }
    for (let at = first * BLOCK_BYTES; at < Math.min(beyond * BLOCK_BYTES, this.bytes.length); at++) {
      const place = Math.floor(at / BLOCK_BYTES) * BLOCK_FRAMES + 2 * (at % BLOCK_BYTES);
      const [low, high] = [nibbles.get(place), nibbles.get(place + 1)];
      if (low === undefined || high === undefined) continue;
      this.bytes[at] = low | (high << 4);
      this.trust[at] = TRUST.doubtful;
    }
    return nibbles.size > 0 ? slot + frameSlots : from;
  }

  private noteFault(what: 'badChecksum' | 'cutOff', first: number, last: number, slot: number): void {
    this.faults.push(
      say.damage[what](say.damage.blocks(first + 1, last + 1, this.blocks, last - first + 1), timeAt(slot)),
    );
  }
}

export function readBody(tape: Tape, after: Anchor, length: number, { hasGap = true } = {}): Body {
  const reader = new BodyReader(tape, after, length, hasGap);
  reader.read();
  return reader;
}
