/** The system's routines that take their time: tones and the pause. ON ends each. */
import { tone } from '../../../../machine/beeper.ts';
import type { Task } from '../../../../machine/task.ts';
import type { Parts, Routine, Routines } from '../routine.ts';

/** The low byte of X is counted down first, so this many periods are never played. */
const UNPLAYED_PERIODS = 0x100;
const USUAL = { pitch: 8, periods: 160 };
/** A tone may last for minutes, so the buzzer gets it in pieces of about this length. */
const PIECE_MS = 250;
const TICK_MS = 1000 / 64;

function* play({ device, ports, pass }: Parts, pitch: number, periods: number): Task {
  const most = Math.floor(PIECE_MS / tone(pitch, 1).ms);
  for (let rest = periods; rest > 0; rest -= most) {
    const count = Math.min(rest, most);
    const { ms } = tone(pitch, count);
    ports.buzzer.sound(device.clock.nowMs, ms, count);
    yield* pass(ms);
  }
}

function beeping(toneOf: (registers: Parts['registers']) => typeof USUAL): Routine {
  return {
    cycles: 400,
    wait(parts) {
      const { pitch, periods } = toneOf(parts.registers);
      return play(parts, pitch, periods);
    },
    cutShort: () => undefined,
  };
}

export const WAIT_ROUTINES: Routines = {
  0xe669: beeping(() => USUAL),
  0xe66b: beeping(({ UL }) => ({ ...USUAL, pitch: UL })),
  0xe66f: beeping(({ X, UL }) => ({ pitch: UL, periods: (X || 0x10000) - UNPLAYED_PERIODS })),

  0xe88c: {
    vector: 0xac,
    cycles: 100,
    *wait({ device, registers, pass }) {
      // The routine counts the clock's pulses, so it first waits for the next one.
      yield* pass((registers.U + 1) * TICK_MS - (device.clock.nowMs % TICK_MS));
      registers.C = 0;
    },
    cutShort: ({ registers }) => (registers.C = 1),
  },
};
