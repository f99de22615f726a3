/** The system's routines that end machine code, end an interrupt or switch off. */
import { PORT_VECTOR, TIMER_VECTOR } from '../../../../machine/processor/processor.ts';
import { powerOff, type Task } from '../../../../machine/task.ts';
import { ERROR, fail } from '../../errors.ts';
import { say } from '../words.ts';
import type { Parts, Routine, Routines } from '../routine.ts';

/** Where the last RTN of a CALL leads. */
export const BACK_IN_BASIC = 0xffff;
/** A loop that switches off again at once stays on for this long, since only then is the ON key BREAK. */
const LEAST_AWAKE_MS = 2000;

export function* switchOff(parts: Parts): Task {
  const { clock } = parts.device;
  yield* parts.pass(Math.max(0, parts.wokeAtMs + LEAST_AWAKE_MS - clock.nowMs));
  parts.ports.buzzer.discard();
  yield* powerOff();
  parts.wokeAtMs = clock.nowMs;
}

const SWITCHING_OFF: Routine = { cycles: 0, wait: switchOff, cutShort: () => undefined };

function raise(code: number): never {
  return fail(code, say.raised(code));
}

export const CONTROL_ROUTINES: Routines = {
  [BACK_IN_BASIC]: { cycles: 0, ending: 'returned' },
  0xca58: { vector: 0x42, cycles: 0, ending: 'ended' },
  0xcd8b: { vector: 0xe0, cycles: 0, run: ({ registers }) => raise(registers.UH) },
  0xcd89: { vector: 0xe4, cycles: 0, run: () => raise(ERROR.syntax) },

  0xe22c: {
    vector: TIMER_VECTOR & 0xff,
    cycles: 60,
    run: ({ processor }) => processor.timer.stop(),
    endsInterrupt: true,
  },
  // Only ON can interrupt through the port chip, and that is BREAK.
  0xe171: { vector: PORT_VECTOR & 0xff, cycles: 60, run: () => undefined, endsInterrupt: true },

  0xe33f: SWITCHING_OFF,
  0xe34c: SWITCHING_OFF,
};
