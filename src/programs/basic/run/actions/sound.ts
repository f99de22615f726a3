/** BEEP. */
import { BEEP_GAP_MS, durationMs, tone, type Tone } from '../../../../machine/beeper.ts';
import type { Task } from '../../../../machine/task.ts';
import { wholeIn } from '../../numbers/decimal.ts';
import type { Runtime } from '../runtime.ts';
import type { Performers } from './action.ts';

const DEFAULT_PITCH = 8;
const DEFAULT_PERIODS = 160;
/** A BEEP may last for months, so the beeper gets it in pieces of about this length. */
const PIECE_MS = 2000;

function* tonesOf(count: number, pitch: number, periods: number): Generator<Tone> {
  const most = Math.floor(PIECE_MS / tone(pitch, 1).ms);
  for (let left = count - 1; left >= 0; left--) {
    let rest = periods;
    for (; rest > most; rest -= most) yield tone(pitch, most);
    yield tone(pitch, rest, left > 0 ? BEEP_GAP_MS : 0);
  }
}

function* play({ device, pace, workArea }: Runtime, piece: Tone[]): Task {
  if (!workArea.system.isMuted) device.beeper.play(piece);
  pace.chargeHeavy();
  yield* pace.pass(durationMs(piece));
}

function* beep(runtime: Runtime, tones: Iterable<Tone>): Task {
  let piece: Tone[] = [];
  for (const next of tones) {
    if (durationMs(piece) >= PIECE_MS) {
      yield* play(runtime, piece);
      piece = [];
    }
    piece.push(next);
  }
  if (piece.length > 0) yield* play(runtime, piece);
}

export const SOUND = {
  BEEP: (runtime, [count, pitch = DEFAULT_PITCH, periods = DEFAULT_PERIODS]) =>
    beep(runtime, tonesOf(wholeIn(count, -32768, 65535), wholeIn(pitch, 0, 255), wholeIn(periods, 0, 65279))),
} satisfies Partial<Performers>;
