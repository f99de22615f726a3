/** The code of statements. Those that steer, count and assign run within it. */
import { F64, f64, I32, i32, UNREACHABLE, when, type Code } from '../../../machine/wasm/code.ts';
import { ERROR } from '../errors.ts';
import { AT } from '../memory/addresses.ts';
import { CALL_BYTES, HEAP, LOOP, STACK_BYTES } from '../memory/heap.ts';
import type { Line, Position } from '../memory/lines.ts';
import type { Value } from '../numbers/value.ts';
import type { Expression, Variable } from '../syntax/expression-tree.ts';
import { isAction, type Flow, type Statement, type Target } from '../syntax/statement-tree.ts';
import { actionCode, type Acting } from './actions.ts';
import type { Calls } from './calls.ts';
import type { Course } from './course.ts';
import { givesBinaryForm, type ExpressionCode } from './expressions.ts';
import type { Library } from './library.ts';
import { BINARY_MARK, DECIMAL_MARK, markAt, type Directory } from './variables.ts';

export interface Jump {
  readonly position: Position;
  /** What the search for it takes. */
  readonly ticks: number;
}

/** Lines that are known to run a lot are worth more code. */
export type Load = 'light' | 'whole';

export interface Surroundings extends Acting {
  readonly library: Library;
  readonly directory: Directory;
  /** Whose rules IF and NEXT follow. */
  readonly isEarly: boolean;
  readonly load: Load;
  /** Where a literal target leads now, if anywhere. */
  resolve(target: Value, from: Line): Jump | undefined;
}

type Kind<Name> = Extract<Flow, { kind: Name }>;

/** The statements of one line. */
export class StatementCode {
  /** Notes the line as the one last left. The word in memory has its high byte first. */
  readonly leaving: Code;
  private readonly calls: Calls;

  /**
   * @param lineEnd The position of the line's end.
   * @param bodies The likeliest place for each NEXT to go.
   */
  constructor(
    private readonly surroundings: Surroundings,
    private readonly course: Course,
    private readonly expressions: ExpressionCode,
    private readonly line: Line,
    private readonly lineEnd: Position,
    private readonly bodies: ReadonlyMap<Statement, Position | undefined>,
  ) {
    this.calls = expressions.calls;
    this.leaving = i32.store16(AT.leftLine, i32.const((line.number >> 8) | ((line.number & 0xff) << 8)));
  }

  /** @param next The position after the statement. */
  of(statement: Statement, next: Position): Code {
    if (isAction(statement))
      return actionCode(statement, next, this.surroundings, this.course, this.expressions);
    switch (statement.kind) {
      case 'LET':
        return this.assignment(statement.variable, statement.value);
      case 'READ':
        return this.read(statement.variable);
      case 'IF': {
        const condition = this.expressions.condition(statement.condition, this.surroundings.isEarly);
        return when(i32.eqz(condition), this.course.goTo(this.lineEnd));
      }
      case 'GOTO':
      case 'THEN':
        return this.jump(statement.target, [], statement.kind === 'GOTO');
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

  /** @param after More to do with the variable's address. */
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
      return variables.assign(variable, () => expressions.finished(value), storing(mark));
    }
    // A copy keeps its form.
    return expressions.temporaries.borrow(I32, (source) =>
      variables.assign(
        variable,
        () => [source.set(variables.address(value)), variables.readNumber(value, source.get)],
        storing(markAt(source.get)),
      ),
    );
  }

  private read(variable: Variable): Code {
    const { calls, course } = this;
    const { variables } = this.expressions;
    const isText = variable.type === 'text';
    const item = [calls.to(calls.library.read, i32.const(Number(isText))), course.readTicks()];
    return variables.assign(
      variable,
      () => (isText ? i32.fromF64(item) : item),
      (address, value) =>
        isText
          ? variables.storeText(variable, address, value)
          : variables.storeNumber(variable, address, value, i32.load(HEAP.dataMark)),
    );
  }

  /** @param between Runs once the target is found. */
  private jump({ expression, constant }: Target, between: Code, takesZero = false): Code {
    const { course, line } = this;
    const known = constant === undefined ? undefined : this.surroundings.resolve(constant, line);
    if (known) return [course.take(known.ticks), between, this.leaving, course.goTo(known.position)];
    const flags = [Number(expression.type === 'text'), line.offset, Number(takesZero)].map(i32.const);
    const sought = this.calls.to(this.calls.library.seek, this.expressions.value(expression), flags);
    return course.goToComputed(sought, [course.readTicks(), between, this.leaving]);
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
      this.course.goToComputed(i32.load(HEAP.calls, top), this.leaving),
    ]);
  }

  private on({ index, targets, isCall, endsLine }: Kind<'ON'>, next: Position): Code {
    return this.expressions.temporaries.hold(I32, this.expressions.truncated(index), (chosen) => {
      const between = isCall
        ? this.push(next)
        : endsLine
          ? []
          : [this.calls.to(this.calls.library.failUnended), UNREACHABLE];
      return targets.map((target, at) => when(i32.eq(chosen, i32.const(at + 1)), this.jump(target, between)));
    });
  }

  private for({ counter, first, last, step }: Kind<'FOR'>, body: Position): Code {
    const { expressions } = this;
    return this.assignment(counter, first, (address) => {
      const stride = step ? expressions.finished(step) : f64.const(1);
      return this.calls.to(
        this.calls.library.openLoop,
        address,
        expressions.finished(last),
        stride,
        i32.const(body),
      );
    });
  }

  private next(statement: Kind<'NEXT'>): Code {
    const { counter } = statement;
    const { calls, course } = this;
    const { temporaries, variables, arithmetic } = this.expressions;
    const [body, step] = [i32.load(HEAP.innermost + LOOP.body), f64.load(HEAP.innermost + LOOP.step)];
    const likely = this.bodies.get(statement);
    const again = [
      this.leaving,
      likely === undefined ? [] : when(i32.eq(body, i32.const(likely)), course.goTo(likely)),
      course.goToComputed(body),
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
          this.surroundings.isEarly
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

  private poke({ kind, address, bytes }: Kind<'POKE' | 'POKE#'>): Code {
    const { expressions } = this;
    return expressions.temporaries.hold(I32, expressions.truncated(address), (start) => [
      when(i32.notBelow(start, i32.const(0x10000)), this.calls.failure(ERROR.range)),
      bytes.map((byte, index) => [
        this.calls.to(
          this.calls.library[kind],
          i32.add(start, i32.const(index)),
          expressions.truncated(byte),
        ),
        this.course.readTicks(),
        expressions.variables.reload,
      ]),
    ]);
  }
}
