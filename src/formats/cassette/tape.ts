/**
 * A recording as tracks of frames. A track is one channel, heard in one way: a mix of
 * channels can cancel the tones, or add a dead channel's noise. A stretch of a track is worked out only when
 * it is asked for, so a sound tape costs one track, and the others help out where that one fails.
 */
import { HEARINGS, findFrames, FRAME_SLOTS, type Hearing, type TapeFrame } from './frames.ts';
import type { Recording } from './recording.ts';
import { SLOTS_PER_SECOND, slotsIn, toneMeter, type Tones } from './tones.ts';

export const PAGE_SLOTS = 4 * SLOTS_PER_SECOND;
/** A page is measured with this much of its neighbours, so that the frames at its edges are whole. */
const MARGIN_SLOTS = 5 * FRAME_SLOTS;
const KEPT_TONES_PER_CHANNEL = 6;

export interface Track {
  readonly channel: number;
  readonly hearing: Hearing;
}

export class Tape {
  readonly slots: number;
  /** The track that last gave a result comes first. */
  tracks: readonly Track[];
  private readonly pages = new Map<Track, TapeFrame[][]>();
  private readonly tones = new Map<number, Tones>();
  private readonly measure;
  private furthestPage = -1;

  constructor(
    private readonly recording: Recording,
    private readonly onProgress: (fraction: number) => void,
  ) {
    this.slots = slotsIn(recording);
    this.measure = toneMeter(recording, PAGE_SLOTS + 2 * MARGIN_SLOTS);
    const channels = [...Array(recording.channels).keys()];
    this.tracks = HEARINGS.flatMap((hearing) => channels.map((channel) => ({ channel, hearing })));
  }

  get bestTrack(): Track {
    return this.tracks[0] as Track;
  }

  prefer(track: Track): void {
    this.tracks = [track, ...this.tracks.filter((other) => other !== track)];
  }

  /** The frames that start at or after one slot, and before another. */
  frames(track: Track, from: number, to: number): TapeFrame[] {
    const frames: TapeFrame[] = [];
    const end = Math.min(to, this.slots);
    for (let page = Math.max(0, Math.floor(from / PAGE_SLOTS)); page * PAGE_SLOTS < end; page++) {
      for (const frame of this.pageOf(track, page)) {
        const isNew = frame.slot > (frames.at(-1)?.slot ?? -Infinity) + FRAME_SLOTS / 2;
        if (isNew && frame.slot >= from && frame.slot < to) frames.push(frame);
      }
    }
    return frames;
  }

  /** Whether the high tone, which fills all gaps, is heard at a slot. */
  hasTone(slot: number): boolean {
    if (slot + FRAME_SLOTS > this.slots) return false;
    const page = Math.floor(slot / PAGE_SLOTS);
    const { low, high } = this.tonesOf(this.bestTrack.channel, page);
    const at = Math.floor(slot) - firstSlotOf(page);
    const sum = (loudness: Float32Array): number =>
      loudness.subarray(at, at + FRAME_SLOTS).reduce((a, b) => a + b);
    return sum(high) > 2 * sum(low);
  }

  private pageOf(track: Track, page: number): TapeFrame[] {
    const pages = this.pages.get(track) ?? [];
    this.pages.set(track, pages);
    const isOnPage = ({ slot }: TapeFrame): boolean =>
      slot >= page * PAGE_SLOTS && slot < (page + 1) * PAGE_SLOTS + FRAME_SLOTS / 4;
    return (pages[page] ??= findFrames(
      this.tonesOf(track.channel, page),
      track.hearing,
      firstSlotOf(page),
    ).filter(isOnPage));
  }

  private tonesOf(channel: number, page: number): Tones {
    const { channels } = this.recording;
    const [key, first] = [page * channels + channel, firstSlotOf(page)];
    const slots = Math.min(this.slots, (page + 1) * PAGE_SLOTS + MARGIN_SLOTS) - first;
    const tones = this.tones.get(key) ?? this.measure(channel, first, slots);
    this.tones.set(key, tones);
    if (this.tones.size > KEPT_TONES_PER_CHANNEL * channels)
      this.tones.delete(this.tones.keys().next().value as number);
    if (page > this.furthestPage) this.onProgress(((this.furthestPage = page) * PAGE_SLOTS) / this.slots);
    return tones;
  }
}

function firstSlotOf(page: number): number {
  return Math.max(0, page * PAGE_SLOTS - MARGIN_SLOTS);
}
