/** Connects the beeper to a speaker that loads after the first frame, and stays mute until a gesture. */
import { effect, type ReadonlySignal } from '@preact/signals';
import { durationMs, type Sound } from '../../machine/beeper.ts';
import { withWords } from '../load-words.ts';
import type { Speaker } from './speaker.ts';

export class SoundOutput {
  private speaker: Speaker | undefined;
  private isUnlocked = false;

  constructor(private readonly volume: ReadonlySignal<number>) {
    for (const gesture of ['keydown', 'pointerdown', 'pointerup']) {
      window.addEventListener(gesture, () => this.unlock(), { capture: true });
    }
  }

  async load(): Promise<void> {
    const { Speaker } = await withWords(import('./speaker.ts'));
    const speaker = (this.speaker = new Speaker());
    effect(() => {
      speaker.volume = this.volume.value;
    });
  }

  play(sound: Sound, beganAtMs?: number): void {
    if (!this.isUnlocked) return;
    if (beganAtMs !== undefined) void this.speaker?.play(sound, beganAtMs);
    // The picture comes first.
    else
      setTimeout(() => {
        void this.speaker?.play(sound);
      });
  }

  /** Plays at another volume than the page's, even while that is muted. */
  test(sound: Sound, volume: number): void {
    const { speaker } = this;
    if (!speaker) return;
    speaker.volume = volume;
    void speaker
      .play(sound)
      .then(() => setTimeout(() => (speaker.volume = this.volume.peek()), durationMs(sound)));
  }

  async lend<Result>(work: (context: AudioContext) => Promise<Result>): Promise<Result> {
    if (!this.speaker) await this.load();
    return (this.speaker as Speaker).lend(work);
  }

  private unlock(): void {
    this.isUnlocked = true;
    if (this.volume.peek() > 0) this.speaker?.hearGesture();
  }
}
