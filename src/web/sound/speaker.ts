/** Plays the beeper's sounds into howler's context and volume, and keeps that context awake while they last. */
import { Howler } from 'howler';
import { durationMs, type Sound } from '../../machine/beeper.ts';
import { Stream } from './stream.ts';

/** A sound that cannot start within this time is dropped. */
const STALE_MS = 300;
/** A running audio context costs CPU even when it is silent. */
const REST_AFTER_MS = 4000;

export class Speaker {
  private readonly stream = new Stream();
  private restTimer: number | undefined;
  private isLent = false;
  private wasStopped = false;
  /** How often it was silenced. That also drops the sounds that still wait for the context. */
  private silences = 0;

  constructor() {
    // Howler's own handling drifts out of step with the context on iOS.
    Howler.autoSuspend = Howler.autoUnlock = false;
    // This makes the context.
    Howler.volume(1);
    this.restTimer = window.setTimeout(() => this.rest());
  }

  /** From 0 to 1. */
  set volume(volume: number) {
    Howler.volume(volume);
  }

  /** Browsers let audio start, or go on after an interruption, only in a gesture. */
  hearGesture(): void {
    if (!Howler.usingWebAudio) return;
    const isStopped = !['running', 'suspended'].includes(Howler.ctx.state);
    // After a call, iOS may never let the old context resume.
    if (isStopped && this.wasStopped) this.rebuildContext();
    this.wasStopped = isStopped;
    void this.wake();
  }

  /** Takes what `Beeper.onSound` gives. */
  async play(sound: Sound, beganAtMs?: number): Promise<void> {
    if (sound.length === 0 || this.isLent || Howler.volume() === 0 || !Howler.usingWebAudio) {
      this.silences++;
      this.stream.stop();
      return;
    }
    const { silences } = this;
    const askedAtMs = performance.now();
    await this.wake(durationMs(sound));
    if (this.silences === silences && performance.now() - askedAtMs <= STALE_MS)
      this.stream.add(Howler.masterGain, sound, beganAtMs);
  }

  /** Hands the output over, past the volume. The beeper is silent meanwhile. */
  async lend<Result>(work: (context: AudioContext) => Promise<Result>): Promise<Result> {
    this.isLent = true;
    this.stream.stop();
    try {
      await this.wake();
      return await work(Howler.ctx);
    } finally {
      this.isLent = false;
      void this.wake();
    }
  }

  private rebuildContext(): void {
    const volume = Howler.volume();
    this.stream.stop();
    Howler.unload();
    Howler.volume(volume);
  }

  private wake(forMs = 0): Promise<void> {
    clearTimeout(this.restTimer);
    this.restTimer = window.setTimeout(() => this.rest(), forMs + REST_AFTER_MS);
    return Howler.ctx.resume().catch(() => undefined);
  }

  private rest(): void {
    if (Howler.usingWebAudio && Howler.ctx.state === 'running' && !this.isLent) void Howler.ctx.suspend();
  }
}
