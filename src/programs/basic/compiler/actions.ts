/** Emits an action: a statement that TypeScript carries out. The code evaluates the operands, stores them and calls out. */
import { f64, i32, when, type Code, type Import } from '../../../machine/wasm/code.ts';
import { HEAP } from '../memory/heap.ts';
import type { Position } from '../memory/lines.ts';
import type { ActionStatement } from '../syntax/statement-tree.ts';
import { OUTCOME, type ControlFlow } from './control-flow.ts';
import type { ExpressionEmitter } from './expressions.ts';

export interface ActionDispatch {
  /** Takes an action's number and carries it out. Returns 1 if it has an outcome, such as a wait or a halt. */
  readonly act: Import;
  /** Registers the action at a position, and returns the number to pass to `act`. */
  actionAt(position: Position): number;
}

/**
 * Frequent actions that never change a numeric variable. After any other action the function returns and is
 * called again, which reloads the variables that it caches in locals.
 */
// prettier-ignore
const PRESERVES_NUMBERS: readonly ActionStatement['kind'][] = [
  'PRINT', 'PAUSE', 'GPRINT', 'LPRINT', 'USING', 'CURSOR', 'GCURSOR', 'CLS', 'WAIT', 'RESTORE',
];

/** @param next The position after the statement. */
export function actionCode(
  { kind, operands }: ActionStatement,
  next: Position,
  dispatch: ActionDispatch,
  control: ControlFlow,
  expressions: ExpressionEmitter,
): Code {
  const stores = operands.map((operand, index) => {
    if (!operand) return [];
    const isLvalue = 'variable' in operand;
    const value = isLvalue
      ? f64.fromI32(expressions.variables.address(operand.variable))
      : expressions.value(operand);
    return f64.store(HEAP.operands + 8 * index, value);
  });
  const hasOutcome = expressions.calls.to(dispatch.act, i32.const(dispatch.actionAt(next - 1)));
  return [
    stores,
    when([hasOutcome, control.reloadTicks()], control.leave(OUTCOME)),
    PRESERVES_NUMBERS.includes(kind) ? [] : control.leave(next),
  ];
}
