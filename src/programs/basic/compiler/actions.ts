/** The code of a statement that is carried out in TypeScript: it works the operands out, and calls. */
import { f64, i32, when, type Code, type Import } from '../../../machine/wasm/code.ts';
import { HEAP } from '../memory/heap.ts';
import type { Position } from '../memory/lines.ts';
import type { Action } from '../syntax/statement-tree.ts';
import { OUTCOME, type Course } from './course.ts';
import type { ExpressionCode } from './expressions.ts';

export interface Acting {
  /** (number) carries an action out, and says whether it has an outcome. */
  readonly act: Import;
  /** The number by which `act` knows an action. */
  actionAt(position: Position): number;
}

/** The frequent actions that change no number. After any other, the code is entered anew, and so reads them again. */
// prettier-ignore
const KEEPING_NUMBERS: readonly Action['kind'][] = [
  'PRINT', 'PAUSE', 'GPRINT', 'LPRINT', 'USING', 'CURSOR', 'GCURSOR', 'CLS', 'WAIT', 'RESTORE',
];

/** @param next The position after the statement. */
export function actionCode(
  { kind, operands }: Action,
  next: Position,
  acting: Acting,
  course: Course,
  expressions: ExpressionCode,
): Code {
  const stores = operands.map((operand, index) => {
    if (!operand) return [];
    const isPlace = 'variable' in operand;
    const value = isPlace
      ? f64.fromI32(expressions.variables.address(operand.variable))
      : expressions.value(operand);
    return f64.store(HEAP.operands + 8 * index, value);
  });
  const hasOutcome = expressions.calls.to(acting.act, i32.const(acting.actionAt(next - 1)));
  return [
    stores,
    when([hasOutcome, course.readTicks()], course.leave(OUTCOME)),
    KEEPING_NUMBERS.includes(kind) ? [] : course.leave(next),
  ];
}
