/**
 * Emits `+ - * / ^`. Small whole numbers need no rounding, so they use the processor's own operation inline.
 * Every other operand or result goes to the decimal arithmetic in `numbers/`, which alone knows how to round.
 */
import { choose, F64, f64, i32, type Code } from '../../../machine/wasm/code.ts';
import type { Arithmetic } from '../syntax/expression-tree.ts';
import type { CallEmitter } from './calls.ts';
import type { Temporaries } from './temporaries.ts';

/** Code that gives a double and has no side effect, so that it may be emitted several times. */
export interface OperandCode {
  readonly code: Code;
  /** Whether it is known at compile time to be a 32-bit integer. */
  readonly isInt32: boolean;
}

const INSTRUCTIONS = { '+': f64.add, '-': f64.sub, '*': f64.mul, '/': f64.div };

const isInt32 = (value: Code): Code => f64.eq(f64.fromI32(i32.fromF64(value)), value);

function operandGuards(...operands: OperandCode[]): Code[] {
  return operands.filter((operand) => !operand.isInt32).map(({ code }) => isInt32(code));
}

/** The guards share one branch, because the engine's optimiser needs time and memory for each branch. */
function guarded(guards: readonly Code[], fastPath: Code, slowPath: Code): Code {
  if (guards.length === 0) return fastPath;
  const allHold = guards.reduce((before, guard) => i32.and(before, guard));
  return choose(F64, allHold, fastPath, slowPath);
}

export class ArithmeticEmitter {
  constructor(
    private readonly calls: CallEmitter,
    private readonly temporaries: Temporaries,
  ) {}

  /** @param isRounded Whether this is the last operation of an expression, whose result is rounded. */
  operation(operator: Arithmetic, a: OperandCode, b: OperandCode, isRounded: boolean): Code {
    const { calls } = this;
    const { rounded, exact } = calls.library.operators[operator];
    const slowPath = calls.to(isRounded ? rounded : exact, a.code, b.code);
    if (operator === '^') return slowPath;
    const inline = INSTRUCTIONS[operator](a.code, b.code);
    // The sum of two 32-bit integers is always whole and short enough, so it needs no guard of its own.
    if (operator === '+' || operator === '-') return guarded(operandGuards(a, b), inline, slowPath);
    return this.temporaries.hold(F64, inline, (result) =>
      guarded([...operandGuards(a, b), isInt32(result)], result, slowPath),
    );
  }

  /** `INT (a/b)`, which for whole operands is integer division. */
  floorOfQuotient(a: OperandCode, b: OperandCode): Code {
    const { calls } = this;
    const guards = [...operandGuards(a, b), f64.ne(b.code, f64.const(0))];
    const slowPath = calls.to(calls.library.operators['/'].exact, a.code, b.code);
    return f64.floor(guarded(guards, f64.div(a.code, b.code), slowPath));
  }

  /** Rounds the value of an expression that does not end in an operator. */
  rounded(value: Code): Code {
    const { calls } = this;
    return this.temporaries.hold(F64, value, (held) =>
      guarded([isInt32(held)], held, calls.to(calls.library.rounded, held)),
    );
  }
}
