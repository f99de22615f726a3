/** Carries out a statement whose operands compiled code has worked out. */
import type { WorkArea } from '../../memory/work-area.ts';
import type { ActionStatement, ActionOperand } from '../../syntax/statement-tree.ts';
import type { CompiledStatement } from '../chunk.ts';
import type { StatementOutcome } from '../outcome.ts';
import type { Runtime } from '../runtime.ts';
import type { Performers } from './action.ts';
import { COMMANDS } from './commands.ts';
import { DISPLAY } from './display.ts';
import { PLOTTER_GRAPHICS } from './plotter-graphics.ts';
import { PLOTTER_TEXT } from './plotter-text.ts';
import { SOUND } from './sound.ts';
import { SYSTEM } from './system.ts';
import { TAPE_DATA } from './tape-data.ts';
import { TAPE_MEMORY } from './tape-memory.ts';
import { TAPE_PROGRAMS } from './tape-programs.ts';
import { VARIABLES } from './variables.ts';

const PERFORMERS: Performers = {
  ...COMMANDS,
  ...DISPLAY,
  ...PLOTTER_GRAPHICS,
  ...PLOTTER_TEXT,
  ...SOUND,
  ...SYSTEM,
  ...TAPE_DATA,
  ...TAPE_MEMORY,
  ...TAPE_PROGRAMS,
  ...VARIABLES,
};

function readerOf(
  { operands, texts, variables }: WorkArea,
  operand: ActionOperand,
  index: number,
): () => unknown {
  const number = (): number => operands[index] as number;
  if (!operand) return () => undefined;
  if (!('variable' in operand)) return operand.type === 'text' ? () => texts.codes(number()) : number;
  const { variable } = operand;
  const name = variable.kind === 'variable' ? variable.name : variable.type === 'text' ? '@$' : '@';
  const isElement = variable.kind === 'variable' && variable.subscripts.length > 0;
  return () => variables.cellAt(name, number(), isElement);
}

export function actOf(runtime: Runtime, step: CompiledStatement<ActionStatement>): () => StatementOutcome {
  const { kind, operands } = step.statement;
  const perform = PERFORMERS[kind] as (
    runtime: Runtime,
    values: readonly unknown[],
    step: CompiledStatement,
  ) => StatementOutcome;
  const readers = operands.map((operand, index) => readerOf(runtime.workArea, operand, index));
  const [only] = readers;
  if (only && readers.length === 1) return () => perform(runtime, [only()], step);
  return () =>
    perform(
      runtime,
      readers.map((read) => read()),
      step,
    );
}
