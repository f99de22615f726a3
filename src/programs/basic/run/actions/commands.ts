/** The commands, and the statements that end or stop a run. */
import { ERROR, fail } from '../../errors.ts';
import type { Line } from '../../memory/lines.ts';
import { wholeIn } from '../../numbers/decimal.ts';
import type { Value } from '../../numbers/value.ts';
import type { Runtime } from '../runtime.ts';
import type { Performers } from './action.ts';

/** Running an empty program does nothing, and is no error. */
function startingLine({ workArea, search }: Runtime, target: Value, from: Line): Line | undefined {
  return workArea.program.lines.length > 0 ? search.line(target, from.offset, true) : undefined;
}

export const COMMANDS = {
  RUN: (runtime, [target = 0], { line }) => runtime.flow.run(startingLine(runtime, target, line)),
  'typed GOTO': (runtime, [target = 0], { line }) => runtime.flow.enter(startingLine(runtime, target, line)),
  CONT: ({ flow }) => flow.resume(),
  END: ({ flow }) => flow.end(),
  STOP: (_, __, { line }) => ({ kind: 'break', line }),

  'ON ERROR'({ flow, search }, [target], { line }) {
    flow.trap = target === 0 ? undefined : search.line(target, line.offset, false);
  },

  LIST({ workArea: { program } }, [from]) {
    const line =
      typeof from === 'string'
        ? program.targets.find(from)
        : program.lines.find(({ number }) => number >= (from ?? 0));
    if (line) return { kind: 'listed', line };
    if (from !== undefined) fail(ERROR.noLine);
  },

  NEW({ work, workArea }, [address]) {
    work.erase(address && wholeIn(address, 0, 0xffff));
    workArea.system.resetFormats();
    return { kind: 'erased' };
  },

  result({ workArea }, [cell, value], { statement }) {
    if (cell) workArea.variables.store(cell, value);
    if (statement.isLast) return { kind: 'result', value };
  },

  fault(_, __, { statement }) {
    throw statement.error;
  },
} satisfies Partial<Performers>;
