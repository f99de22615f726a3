/** Emits statements. Jumps, loops, assignments and POKE are compiled inline. All others are actions, which call out. */
import { F64, f64, I32, i32, UNREACHABLE, when, type Code } from '../../../machine/wasm/code.ts';
import { ERROR } from '../errors.ts';
import { AT } from '../memory/addresses.ts';
import { CALL_BYTES, HEAP, LOOP, STACK_BYTES } from '../memory/heap.ts';
import type { Line, Position } from '../memory/lines.ts';
import type { Value } from '../numbers/value.ts';
import type { Expression, Variable } from '../syntax/expression-tree.ts';
import { isAction, type FlowStatement, type Statement, type Target } from '../syntax/statement-tree.ts';
import { actionCode, type ActionDispatch } from './actions.ts';
import type { CallEmitter } from './calls.ts';
import type { ControlFlow } from './control-flow.ts';
import { givesBinaryForm, type ExpressionEmitter } from './expressions.ts';
import type { Library } from './library.ts';
import { BINARY_MARK, DECIMAL_MARK, markAt, type Bindings } from './variables.ts';

export interface Jump {
  readonly position: Position;
  /** The time that the real machine takes to search for the target. */
  readonly ticks: number;
}

/**
 * Lines are first compiled as `baseline`, and again as `optimised` once they are hot. Optimised code has the
 * addresses of its variables as constants, does whole-number arithmetic inline, and clones its innermost loops.
 */
export type Tier = 'baseline' | 'optimised';

export interface CompileContext extends ActionDispatch {
  readonly library: Library;
  readonly bindings: Bindings;
  /** Whether IF and NEXT follow the rules of the early ROM. */
  readonly isEarly: boolean;
  readonly tier: Tier;
  /** Finds the target of a jump to a constant line number or label. Undefined if there is no such line. */
  resolve(target: Value, from: Line): Jump | undefined;
}

type FlowStatementOf<Name> = Extract<FlowStatement, { kind: Name }>;

/** Emits the statements of one line. */
export class StatementEmitter {
  /** Records this line as the one last left, for STATUS 4. The word in memory is big-endian. */
  readonly recordLeftLine: Code;
  private readonly calls: CallEmitter;

  /**
   * @param lineEnd The position of the line's end.
   * @param bodies The predicted target of each NEXT.
   */
  constructor(
    private readonly context: CompileContext,
    private readonly control: ControlFlow,
    private readonly expressions: ExpressionEmitter,
    private readonly line: Line,
    private readonly lineEnd: Position,
    private readonly bodies: ReadonlyMap<Statement, Position | undefined>,
  ) {
    this.calls = expressions.calls;
    this.recordLeftLine = i32.store16(
      AT.leftLine,
      i32.const((line.number >> 8) | ((line.number & 0xff) << 8)),
    );
  }

  /** @param next The position after the statement. */
  of(statement: Statement, next: Position): Code {
    if (isAction(statement)) return actionCode(statement, next, this.context, this.control, this.expressions);
    switch (statement.kind) {
      case 'LET':
        return this.assignment(statement.variable, statement.value);
      case 'READ':
        return this.read(statement.variable);
      case 'IF': {
        const condition = this.expressions.condition(statement.condition, this.context.isEarly);
        return when(i32.eqz(condition), this.control.goTo(this.lineEnd));
      }
      case 'GOTO':
      case 'THEN':
        return this.jump(statement.target, []);
      case 'GOSUB':
        return this.jump(statement.target, this.push(next));
      case 'RETURN':
        return this.return();
      case 'ON':
        return this.on(statement, next);
      case 'FOR':
        return this.for(statement, next);
      case 'NEXT':
        return this.next(statement);
      case 'POKE':
      case 'POKE#':
        return this.poke(statement);
      default:
        return [];
    }
  }

  /** @param after Emits code to run after the store, given the variable's address. */
  private assignment(variable: Variable, value: Expression, after: (address: Code) => Code = () => []): Code {
    const { expressions } = this;
    const { variables } = expressions;
    if (value.type === 'text')
      return variables.assign(
        variable,
        () => expressions.text(value),
        (address, text) => variables.storeText(variable, address, text),
      );
    const storing = (mark: Code) => (address: Code, number: Code) => [
      variables.storeNumber(variable, address, number, mark),
      after(address),
    ];
    if (value.kind !== 'variable' && value.kind !== 'numbered') {
      const mark = givesBinaryForm(value) ? BINARY_MARK : DECIMAL_MARK;
      return variables.assign(variable, () => expressions.rounded(value), storing(mark));
    }
    // Copying a variable keeps its form, binary or decimal.
    return expressions.temporaries.borrow(I32, (source) =>
      variables.assign(
        variable,
        () => [source.set(variables.address(value)), variables.readNumber(value, source.get)],
        storing(markAt(source.get)),
      ),
    );
  }

  private read(variable: Variable): Code {
    const { calls, control } = this;
    const { variables } = this.expressions;
    const isText = variable.type === 'text';
    const item = [calls.to(calls.library.read, i32.const(Number(isText))), control.reloadTicks()];
    return variables.assign(
      variable,
      () => (isText ? i32.fromF64(item) : item),
      (address, value) =>
        isText
          ? variables.storeText(variable, address, value)
          : variables.storeNumber(variable, address, value, i32.load(HEAP.dataMark)),
    );
  }

  /** @param beforeJump Runs after the target has been found. */
  private jump({ expression, constant }: Target, beforeJump: Code): Code {
    const { control, line } = this;
    const known = constant === undefined ? undefined : this.context.resolve(constant, line);
    if (known)
      return [control.charge(known.ticks), beforeJump, this.recordLeftLine, control.goTo(known.position)];
    const flags = [Number(expression.type === 'text'), line.offset].map(i32.const);
    const sought = this.calls.to(this.calls.library.seek, this.expressions.value(expression), flags);
    return control.goToComputed(sought, [control.reloadTicks(), beforeJump, this.recordLeftLine]);
  }

  private push(next: Position): Code {
    return this.expressions.temporaries.hold(
      I32,
      i32.add(i32.load(HEAP.callTop), i32.const(CALL_BYTES)),
      (top) => [
        when(
          i32.gt(i32.add(top, i32.load(HEAP.loopTop)), i32.const(STACK_BYTES)),
          this.calls.failure(ERROR.bufferFull),
        ),
        i32.store(HEAP.callTop, top),
        i32.store(HEAP.calls, i32.const(next), top),
      ],
    );
  }

  private return(): Code {
    return this.expressions.temporaries.hold(I32, i32.load(HEAP.callTop), (top) => [
      when(i32.eqz(top), this.calls.failure(ERROR.unmatched)),
      i32.store(HEAP.callTop, i32.sub(top, i32.const(CALL_BYTES))),
      this.control.goToComputed(i32.load(HEAP.calls, top), this.recordLeftLine),
    ]);
  }

  private on({ index, targets, isCall, endsLine }: FlowStatementOf<'ON'>, next: Position): Code {
    return this.expressions.temporaries.hold(I32, this.expressions.truncated(index), (chosen) => {
      const beforeJump = isCall
        ? this.push(next)
        : endsLine
          ? []
          : [this.calls.to(this.calls.library.failUnended), UNREACHABLE];
      return targets.map((target, at) =>
        when(i32.eq(chosen, i32.const(at + 1)), this.jump(target, beforeJump)),
      );
    });
  }

  private for({ counter, first, last, step }: FlowStatementOf<'FOR'>, body: Position): Code {
    const { expressions } = this;
    return this.assignment(counter, first, (address) => {
      const stride = step ? expressions.rounded(step) : f64.const(1);
      return this.calls.to(
        this.calls.library.openLoop,
        address,
        expressions.rounded(last),
        stride,
        i32.const(body),
      );
    });
  }

  private next(statement: FlowStatementOf<'NEXT'>): Code {
    const { counter } = statement;
    const { calls, control } = this;
    const { temporaries, variables, arithmetic } = this.expressions;
    const [body, step] = [i32.load(HEAP.innermost + LOOP.body), f64.load(HEAP.innermost + LOOP.step)];
    const likely = this.bodies.get(statement);
    const again = [
      this.recordLeftLine,
      likely === undefined ? [] : when(i32.eq(body, i32.const(likely)), control.goTo(likely)),
      control.goToComputed(body),
    ];
    return variables.at(counter, (address) =>
      temporaries.borrow(F64, (value) => {
        /** Above 0 when the counter is past the limit, whichever way it counts. */
        const excess = f64.mul(f64.sub(value.get, f64.load(HEAP.innermost + LOOP.limit)), step);
        const from = { code: value.get, isInt32: false };
        const sum = arithmetic.operation('+', from, { code: step, isInt32: true }, true);
        const count = variables.storeNumber(counter, address, value.tee(sum));
        return [
          when(
            i32.ne(i32.load(HEAP.innermost + LOOP.counter), address),
            calls.to(calls.library.unwind, address),
          ),
          value.set(variables.readNumber(counter, address)),
          this.context.isEarly
            ? when(f64.lt(excess, f64.const(0)), [count, again])
            : [count, when(f64.le(excess, f64.const(0)), again)],
          this.closeLoop(),
        ];
      }),
    );
  }

  private closeLoop(): Code {
    return this.expressions.temporaries.hold(
      I32,
      i32.sub(i32.load(HEAP.loopTop), i32.const(LOOP.bytes)),
      (top) => [
        i32.store(HEAP.loopTop, top),
        [LOOP.counter, LOOP.limit, LOOP.step].map((at) =>
          f64.store(HEAP.innermost + at, f64.load(HEAP.loops + at, top)),
        ),
      ],
    );
  }

  private poke({ kind, address, bytes }: FlowStatementOf<'POKE' | 'POKE#'>): Code {
    const { expressions } = this;
    return expressions.temporaries.hold(I32, expressions.truncated(address), (start) => [
      when(i32.notBelow(start, i32.const(0x10000)), this.calls.failure(ERROR.range)),
      bytes.map((byte, index) => [
        this.calls.to(
          this.calls.library[kind],
          i32.add(start, i32.const(index)),
          expressions.truncated(byte),
        ),
        this.control.reloadTicks(),
        expressions.variables.reload,
      ]),
    ]);
  }
}
