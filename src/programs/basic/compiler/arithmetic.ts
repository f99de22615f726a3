/**
 * Emits `+ - * / ^`. Each is a call to the decimal arithmetic in `numbers/`, which alone knows how to round.
 * Optimised code first tries a fast path: small whole numbers need no rounding, so the processor's own result is right.
 */
import { block, br, brIf, F64, f64, i32, Label, type Code } from '../../../machine/wasm/code.ts';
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
/** A whole number below this needs no rounding, and nor does the sum of two. */
const SMALL = f64.const(2 ** 32);

const isWhole = (value: Code): Code => f64.eq(f64.nearest(value), value);
const isSmall = (value: Code): Code => f64.lt(f64.abs(value), SMALL);

/** Applies a test to those operands that are not known to pass it. */
function guardsOn(test: (value: Code) => Code, ...operands: OperandCode[]): Code[] {
  return operands.filter(({ isInt32 }) => !isInt32).map(({ code }) => test(code));
}

/** The conditions under which the processor's result is exact. */
function guardsFor(
  operator: keyof typeof INSTRUCTIONS,
  a: OperandCode,
  b: OperandCode,
  result: Code,
): Code[] {
  const areWhole = guardsOn(isWhole, a, b);
  if (operator === '*') return [...areWhole, isSmall(result)];
  if (operator === '/') return [...areWhole, ...guardsOn(isSmall, a), isWhole(result), isSmall(result)];
  return [...areWhole, ...guardsOn(isSmall, a, b)];
}

export class ArithmeticEmitter {
  /** @param hasFastPaths Without them, every operation is a call. That runs slower, but is far less code. */
  constructor(
    private readonly calls: CallEmitter,
    private readonly temporaries: Temporaries,
    private readonly hasFastPaths: boolean,
  ) {}

  /** @param isRounded Whether this is the last operation of an expression, whose result is rounded. */
  operation(operator: Arithmetic, a: OperandCode, b: OperandCode, isRounded: boolean): Code {
    const { calls } = this;
    const { rounded, exact } = calls.library.operators[operator];
    const slowPath = calls.to(isRounded ? rounded : exact, a.code, b.code);
    if (operator === '^' || !this.hasFastPaths) return slowPath;
    return this.temporaries.hold(F64, INSTRUCTIONS[operator](a.code, b.code), (result) =>
      this.guarded(guardsFor(operator, a, b, result), result, slowPath),
    );
  }

  /** `INT (a/b)`, which for whole operands is integer division. */
  floorOfQuotient(a: OperandCode, b: OperandCode): Code {
    const { calls } = this;
    const guards = [...guardsOn(isWhole, a, b), ...guardsOn(isSmall, a), f64.ne(b.code, f64.const(0))];
    const slowPath = calls.to(calls.library.operators['/'].exact, a.code, b.code);
    return f64.floor(this.guarded(guards, f64.div(a.code, b.code), slowPath));
  }

  /** Rounds the value of an expression that does not end in an operator. */
  rounded(value: Code): Code {
    const { calls } = this;
    return this.temporaries.hold(F64, value, (held) =>
      this.guarded([isWhole(held), isSmall(held)], held, calls.to(calls.library.rounded, held)),
    );
  }

  private guarded(guards: readonly Code[], fastPath: Code, slowPath: Code): Code {
    if (!this.hasFastPaths) return slowPath;
    const [done, failed] = [new Label(), new Label()];
    const checks = guards.map((guard) => brIf(failed, i32.eqz(guard)));
    return block(done, [block(failed, [checks, fastPath, br(done)]), slowPath], F64);
  }
}
