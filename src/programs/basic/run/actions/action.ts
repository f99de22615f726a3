/** How a statement is carried out in TypeScript: it gets the values of its operands. */
import type { Cell } from '../../memory/variables.ts';
import type { ActionStatement, Actions, Lvalue } from '../../syntax/statement-tree.ts';
import type { CompiledStatement } from '../chunk.ts';
import type { StatementOutcome } from '../outcome.ts';
import type { Runtime } from '../runtime.ts';

type ValueOf<Operand> = Operand extends { type: 'number' }
  ? number
  : Operand extends { type: 'text' }
    ? string
    : Operand extends Lvalue
      ? Cell
      : undefined;
type ValuesOf<Operands> = { readonly [Index in keyof Operands]: ValueOf<Operands[Index]> };

export type Performer<Kind extends keyof Actions> = (
  runtime: Runtime,
  values: ValuesOf<Actions[Kind]['operands']>,
  step: CompiledStatement & { readonly statement: ActionStatement<Kind> },
) => StatementOutcome;

export type Performers = { readonly [Kind in keyof Actions]: Performer<Kind> };
