/** Emits expressions. A number is an f64 unless it is known to be an integer, and a string is a `Text` in an i32. */
import { choose, F64, f64, I32, i32, type Code } from '../../../machine/wasm/code.ts';
import { ERROR } from '../errors.ts';
import { HEAP } from '../memory/heap.ts';
import { STRING_BUFFER, textAt, type Text } from '../memory/texts.ts';
import { PI } from '../numbers/maths.ts';
import type {
  Comparison,
  Expression,
  FunctionName,
  Numeric,
  TokenSpan,
  Textual,
} from '../syntax/expression-tree.ts';
import { LINE_HEADER_BYTES } from '../text/image.ts';
import { ArithmeticEmitter, type OperandCode } from './arithmetic.ts';
import type { CallEmitter } from './calls.ts';
import { BINARY_FUNCTIONS, type InlineFunction } from './library.ts';
import { Temporaries } from './temporaries.ts';
import { VariableEmitter, type Bindings } from './variables.ts';

type Call = Extract<Expression, { kind: 'call' }>;

const COMPARISONS: Readonly<Record<Comparison, 'eq' | 'ne' | 'lt' | 'gt' | 'le' | 'ge'>> = {
  '=': 'eq',
  '<>': 'ne',
  '<': 'lt',
  '>': 'gt',
  '<=': 'le',
  '>=': 'ge',
};
/** The room for a comparison with a literal, which needs no string buffer. Any two strings fit in it. */
const ANY_ROOM = 0x200;

/** The `Text` of a string literal. `offset` is that of its line in the heap's copy of the program. */
export function literalIn(offset: number, { start, end }: TokenSpan): Text {
  return textAt(HEAP.lines + offset + LINE_HEADER_BYTES + start, end - start);
}

/** Whether a variable that gets this value holds it as a 16-bit integer, as on the original, and not as a decimal. */
export function givesBinaryForm(expression: Expression): boolean {
  return (
    expression.kind === 'bitwise' ||
    (expression.kind === 'call' && BINARY_FUNCTIONS.includes(expression.name))
  );
}

/** Whether the expression always gives a 32-bit integer, and so can be evaluated as an i32. */
function isInt32(expression: Numeric): boolean {
  if (expression.kind === 'number') return (expression.value | 0) === expression.value;
  if (expression.kind === 'negation') return isInt32(expression.operand);
  return expression.kind === 'comparison' || givesBinaryForm(expression);
}

/** Whether the value is already rounded, as that of a variable or a literal is. */
function needsNoRounding(expression: Numeric): boolean {
  if (expression.kind === 'negation') return needsNoRounding(expression.operand);
  if (expression.kind !== 'call') return expression.kind !== 'arithmetic';
  const [value] = expression.values as readonly Numeric[];
  const keepsDigits = expression.name === 'ABS' || expression.name === 'INT';
  return keepsDigits ? needsNoRounding(value as Numeric) : isInt32(expression);
}

export class ExpressionEmitter {
  readonly temporaries = new Temporaries();
  readonly arithmetic: ArithmeticEmitter;
  readonly variables: VariableEmitter;
  /** The offset of the line that is being compiled, in the heap's copy of the program. */
  offset = 0;

  /** @param isTyped In typed code each operation records where it ends, so that an error can put the cursor there. */
  constructor(
    readonly calls: CallEmitter,
    bindings: Bindings,
    private readonly isTyped: boolean,
    hasFastPaths = false,
  ) {
    this.arithmetic = new ArithmeticEmitter(calls, this.temporaries, hasFastPaths);
    this.variables = new VariableEmitter(calls, this.temporaries, bindings, (index) => this.truncated(index));
  }

  /** Evaluates a number or a string to an f64, which can hold a `Text` too. */
  value(expression: Expression): Code {
    return expression.type === 'text' ? f64.fromI32(this.text(expression)) : this.rounded(expression);
  }

  /** Evaluates a complete expression, and rounds it to ten digits. */
  rounded(expression: Numeric): Code {
    if (expression.kind === 'arithmetic') return this.operation(expression, true);
    const value = this.number(expression);
    return needsNoRounding(expression) ? value : this.arithmetic.rounded(value);
  }

  /** Like `rounded`, but drops the fraction and gives an i32. */
  truncated(expression: Numeric): Code {
    return isInt32(expression) ? this.int32(expression) : i32.fromF64(this.rounded(expression));
  }

  /** Gives an i32 that is 0 for false. The early ROM takes a negative number as false too. */
  condition(expression: Expression, isEarly: boolean): Code {
    if (expression.type === 'text') return this.length(expression);
    if (!isInt32(expression)) return (isEarly ? f64.gt : f64.ne)(this.number(expression), f64.const(0));
    const value = this.int32(expression);
    return isEarly && expression.kind !== 'comparison' ? i32.gt(value, i32.const(0)) : value;
  }

  text(expression: Textual): Code {
    switch (expression.kind) {
      case 'text':
        return this.textIn(expression);
      case 'join':
        return this.calls.to(
          this.calls.library.join,
          this.text(expression.left),
          this.text(expression.right),
        );
      case 'call':
        return this.libraryCall(expression);
      default:
        return this.variables.readText(expression);
    }
  }

  /** Evaluates part of an expression, which keeps twelve digits. */
  private number(expression: Numeric): Code {
    if (expression.kind === 'number') return f64.const(expression.value);
    if (expression.kind === 'negation') return f64.neg(this.number(expression.operand));
    if (isInt32(expression)) return f64.fromI32(this.int32(expression));
    switch (expression.kind) {
      case 'digits':
        return this.calls.to(this.calls.library.functions.VAL, this.textIn(expression));
      case 'arithmetic':
        return this.operation(expression, false);
      case 'call':
        return this.function(expression);
      case 'variable':
      case 'numbered':
        return this.variables.readNumber(expression);
      default:
        return this.calls.failure(expression.kind === 'mistake' ? expression.code : ERROR.syntax);
    }
  }

  /** Evaluates an expression for which `isInt32` holds. */
  private int32(expression: Numeric): Code {
    switch (expression.kind) {
      case 'number':
        return i32.const(expression.value);
      case 'negation':
        return i32.sub(i32.const(0), this.int32(expression.operand));
      case 'comparison':
        return this.comparison(expression);
      case 'bitwise': {
        const combine = expression.operator === 'AND' ? i32.and : i32.or;
        return combine(this.word(expression.left, expression), this.word(expression.right, expression));
      }
      default: {
        const called = expression as Call;
        const [value] = called.values;
        if (called.name === 'NOT') return i32.xor(this.word(value as Numeric, called), i32.const(-1));
        return called.name === 'LEN' ? this.length(value as Textual) : this.libraryCall(called);
      }
    }
  }

  /** Evaluates an operand of AND, OR or NOT, which must fit in a signed 16-bit word. */
  private word(operand: Numeric, operation: { end: number }): Code {
    const isInRange = operand.kind === 'number' ? operand.value < 0x8000 : operand.kind !== 'negation';
    if (isInt32(operand) && isInRange) return this.int32(operand);
    const failure = [this.recordEnd(operation), this.calls.failure(ERROR.range)];
    return this.temporaries.hold(I32, i32.fromF64(this.number(operand)), (word) =>
      choose(I32, i32.below(i32.add(word, i32.const(0x8000)), i32.const(0x10000)), word, failure),
    );
  }

  private textIn(span: TokenSpan): Code {
    return i32.const(literalIn(this.offset, span));
  }

  private length(text: Textual): Code {
    return i32.and(this.text(text), i32.const(0xff));
  }

  private comparison({ operator, left, right }: Extract<Numeric, { kind: 'comparison' }>): Code {
    const name = COMPARISONS[operator];
    if (left.type === 'number') return f64[name](this.number(left), this.number(right as Numeric));
    const room = left.kind === 'text' || right.kind === 'text' ? ANY_ROOM : STRING_BUFFER;
    const order = this.calls.to(
      this.calls.library.order,
      this.text(left),
      this.text(right as Textual),
      i32.const(room),
    );
    return i32[name](order, i32.const(0));
  }

  private function(called: Call): Code {
    const value = called.values[0] as Numeric;
    switch (called.name) {
      case 'PI':
        return f64.const(PI);
      case 'ABS':
        return f64.abs(this.number(value));
      case 'SGN':
        return this.withOperand(value, ({ code }) =>
          f64.fromI32(i32.sub(f64.gt(code, f64.const(0)), f64.lt(code, f64.const(0)))),
        );
      case 'INT':
        if (value.kind !== 'arithmetic' || value.operator !== '/') return f64.floor(this.number(value));
        return this.withOperands(value, (a, b) => this.arithmetic.floorOfQuotient(a, b));
      default:
        return this.libraryCall(called);
    }
  }

  private libraryCall(called: Call): Code {
    const values = called.values.map((value) =>
      value.type === 'text' ? this.text(value) : this.number(value),
    );
    return this.calls.to(
      this.calls.library.functions[called.name as Exclude<FunctionName, InlineFunction>],
      values,
      this.recordEnd(called),
    );
  }

  private operation(expression: Extract<Numeric, { kind: 'arithmetic' }>, isRounded: boolean): Code {
    return this.withOperands(expression, (a, b) =>
      this.arithmetic.operation(expression.operator, a, b, isRounded),
    );
  }

  private withOperands(
    operation: Extract<Numeric, { kind: 'arithmetic' }>,
    use: (a: OperandCode, b: OperandCode) => Code,
  ): Code {
    return this.withOperand(operation.left, (a) =>
      this.withOperand(operation.right, (b) => [this.recordEnd(operation), use(a, b)]),
    );
  }

  private withOperand(expression: Numeric, use: (operand: OperandCode) => Code): Code {
    const value = this.number(expression);
    const operand = (code: Code): OperandCode => ({ code, isInt32: isInt32(expression) });
    if (expression.kind === 'number') return use(operand(value));
    return this.temporaries.hold(F64, value, (code) => use(operand(code)));
  }

  private recordEnd({ end }: { end: number }): Code {
    return this.isTyped ? i32.store(HEAP.operationEnd, i32.const(end)) : [];
  }
}
