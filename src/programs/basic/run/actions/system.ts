/** Statements that set the machine's switches, or leave BASIC for machine code. */
import { MODES } from '../../../../machine/display-memory.ts';
import type { Task } from '../../../../machine/task.ts';
import { ERROR, fail } from '../../errors.ts';
import { AT } from '../../memory/addresses.ts';
import { isTyped } from '../../memory/lines.ts';
import { wholeIn } from '../../numbers/decimal.ts';
import type { Sequel } from '../outcome.ts';
import type { Runtime } from '../runtime.ts';
import type { Performers } from './action.ts';

/** Runs the stopped code on. Until it has returned, CONT leads to its CALL, and so back into it. */
export function* runMachineCode({ machineCode, flow }: Runtime): Task<Sequel> {
  const { caller } = machineCode;
  try {
    const outcome = yield* machineCode.proceed();
    if (outcome === 'paused') return { kind: 'shown' };
    if (outcome === 'ended') return flow.end();
  } finally {
    if (caller !== undefined && !machineCode.isStopped) flow.continuation = caller + 1;
  }
}

export const SYSTEM = {
  angle({ workArea: { system, memory } }, _, { statement }) {
    system.angle = statement.angle;
    memory.adopt(MODES, MODES + 1);
  },

  switch({ workArea: { system, memory } }, _, { statement }) {
    system[statement.name] = statement.isOn;
    memory.adopt(AT.tracing, AT.tracing + 1);
  },

  RANDOM: ({ chance }) => chance.randomise(),
  TIME: ({ time, pace }, [value]) => time.set(value, pace.catchUpClock().wallMs),

  // The LCD is the only device that it could choose.
  OPN(_, [device = 'LCD']) {
    if (device !== 'LCD' && device !== '') fail(ERROR.noSuchDevice);
  },

  CALL(runtime, [address, variable], { line, position }) {
    const { machineCode } = runtime;
    if (machineCode.caller !== position)
      machineCode.enter(wholeIn(address, 0, 0xffff), variable, isTyped(line) ? undefined : position);
    return runMachineCode(runtime);
  },
} satisfies Partial<Performers>;
