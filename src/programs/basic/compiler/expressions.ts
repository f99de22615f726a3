/** The code of expressions. A number is a double unless it is known to be whole, and a string is a `Text`. */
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
  Span,
  Textual,
} from '../syntax/expression-tree.ts';
import { LINE_HEADER_BYTES } from '../text/image.ts';
import { ArithmeticCode, type OperandCode } from './arithmetic.ts';
import type { Calls } from './calls.ts';
import { BINARY_FUNCTIONS, type InlineFunction } from './library.ts';
import { Temporaries } from './temporaries.ts';
import { VariableCode, type Directory } from './variables.ts';

type Call = Extract<Expression, { kind: 'call' }>;

const COMPARISONS: Readonly<Record<Comparison, 'eq' | 'ne' | 'lt' | 'gt' | 'le' | 'ge'>> = {
  '=': 'eq',
  '<>': 'ne',
  '<': 'lt',
  '>': 'gt',
  '<=': 'le',
  '>=': 'ge',
};
/** Two strings fit in this, if one is a literal and so needs no buffer. */
const ANY_ROOM = 0x200;

/** @param offset Of its line, in the heap's copy. */
export function literalIn(offset: number, { start, end }: Span): Text {
  return textAt(HEAP.lines + offset + LINE_HEADER_BYTES + start, end - start);
}

export function givesBinaryForm(expression: Expression): boolean {
  return (
    expression.kind === 'bitwise' ||
    (expression.kind === 'call' && BINARY_FUNCTIONS.includes(expression.name))
  );
}

/** Whether its code is best written for an i32. */
function isWhole(expression: Numeric): boolean {
  if (expression.kind === 'number') return (expression.value | 0) === expression.value;
  if (expression.kind === 'negation') return isWhole(expression.operand);
  return expression.kind === 'comparison' || givesBinaryForm(expression);
}

/** Whether it never has more than ten digits. */
function isShort(expression: Numeric): boolean {
  if (expression.kind === 'negation') return isShort(expression.operand);
  if (expression.kind !== 'call') return expression.kind !== 'arithmetic';
  const [value] = expression.values as readonly Numeric[];
  const keepsDigits = expression.name === 'ABS' || expression.name === 'INT';
  return keepsDigits ? isShort(value as Numeric) : isWhole(expression);
}

export class ExpressionCode {
  readonly temporaries = new Temporaries();
  readonly arithmetic: ArithmeticCode;
  readonly variables: VariableCode;
  /** Of the line that is being compiled, in the heap's copy. */
  offset = 0;

  /** @param isTyped In typed code each operation records where it ends, so that an error can put the cursor there. */
  constructor(
    readonly calls: Calls,
    directory: Directory,
    private readonly isTyped: boolean,
  ) {
    this.arithmetic = new ArithmeticCode(calls, this.temporaries);
    this.variables = new VariableCode(calls, this.temporaries, directory, (index) => this.truncated(index));
  }

  /** Either type as a double, in which a `Text` fits too. */
  value(expression: Expression): Code {
    return expression.type === 'text' ? f64.fromI32(this.text(expression)) : this.finished(expression);
  }

  /** A whole expression's value, in ten digits. */
  finished(expression: Numeric): Code {
    if (expression.kind === 'arithmetic') return this.operation(expression, true);
    const value = this.number(expression);
    return isShort(expression) ? value : this.arithmetic.rounded(value);
  }

  /** The same without its fraction, as an i32. */
  truncated(expression: Numeric): Code {
    return isWhole(expression) ? this.whole(expression) : i32.fromF64(this.finished(expression));
  }

  /** An i32 that is 0 for false. The early machine takes a negative number as false too. */
  condition(expression: Expression, isEarly: boolean): Code {
    if (expression.type === 'text') return this.length(expression);
    if (!isWhole(expression)) return (isEarly ? f64.gt : f64.ne)(this.number(expression), f64.const(0));
    const value = this.whole(expression);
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

  /** In twelve digits. */
  private number(expression: Numeric): Code {
    if (expression.kind === 'number') return f64.const(expression.value);
    if (expression.kind === 'negation') return f64.neg(this.number(expression.operand));
    if (isWhole(expression)) return f64.fromI32(this.whole(expression));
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

  /** For what `isWhole`. */
  private whole(expression: Numeric): Code {
    switch (expression.kind) {
      case 'number':
        return i32.const(expression.value);
      case 'negation':
        return i32.sub(i32.const(0), this.whole(expression.operand));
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

  /** An operand of AND, OR or NOT. */
  private word(operand: Numeric, operation: { end: number }): Code {
    const isInRange = operand.kind === 'number' ? operand.value < 0x8000 : operand.kind !== 'negation';
    if (isWhole(operand) && isInRange) return this.whole(operand);
    const failure = [this.noteEnd(operation), this.calls.failure(ERROR.range)];
    return this.temporaries.hold(I32, i32.fromF64(this.number(operand)), (word) =>
      choose(I32, i32.below(i32.add(word, i32.const(0x8000)), i32.const(0x10000)), word, failure),
    );
  }

  private textIn(span: Span): Code {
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
        return this.held(value, ({ code }) =>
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
      this.noteEnd(called),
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
    return this.held(operation.left, (a) =>
      this.held(operation.right, (b) => [this.noteEnd(operation), use(a, b)]),
    );
  }

  private held(expression: Numeric, use: (held: OperandCode) => Code): Code {
    const value = this.number(expression);
    const isInt32 = isWhole(expression);
    if (expression.kind === 'number') return use({ code: value, isInt32 });
    return this.temporaries.hold(F64, value, (code) => use({ code, isInt32 }));
  }

  private noteEnd({ end }: { end: number }): Code {
    return this.isTyped ? i32.store(HEAP.operationEnd, i32.const(end)) : [];
  }
}
