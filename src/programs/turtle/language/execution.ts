/** Which instruction comes next: loops, choices and calls, with the sums and tests that steer them. */
import { isMarked, isOnFloor, squareAhead, type Drawing } from '../drawing.ts';
import type { TurtleMessage } from '../words.ts';
import { operandsIn, surchargeFor } from './cost.ts';
import { TurtleFault } from './fault.ts';
import { checkCall, MAX_NAMES } from './parser.ts';
import { nameIn } from './spelling.ts';
import type * as syntax from './syntax.ts';

const MAX_CALL_DEPTH = 1000;

export type VariableValues = Readonly<Record<string, number>>;

interface World {
  readonly drawing: Drawing | undefined;
  readonly procedures: syntax.Procedures;
  variables: VariableValues;
  /** A whole number from 0 up to, but not including, this one. */
  roll(choices: number): number;
}

interface Scope {
  readonly parameters: Record<string, number>;
  readonly callDepth: number;
  /** The frame that the call was made from. */
  readonly caller: Frame | undefined;
}

interface Frame {
  readonly body: syntax.BracketedBody;
  next: number;
  readonly outer: Frame | undefined;
  readonly scope: Scope;
  /** The innermost REPEAT's round, or 0 outside any. */
  round: number;
  readonly rounds: number;
  /** The loop that this is the body of. */
  readonly loop: syntax.Repeat | syntax.While | undefined;
}

const OPERATIONS: Record<syntax.TurtleArithmetic, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => Math.trunc(a / b),
};

const COMPARISONS: Record<syntax.TurtleComparison, (a: number, b: number) => boolean> = {
  '=': (a, b) => a === b,
  '<>': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
};

export class Execution {
  private frame: Frame;
  /** The world keeps earlier variables for UNDO. So the first MAKE copies them, and later ones change that copy. */
  private copy: Record<string, number> = {};
  /** The world's variables that the copy equals. */
  private copied: VariableValues | undefined;

  constructor(
    body: syntax.BracketedBody,
    private readonly world: World,
  ) {
    const scope = { parameters: {}, callDepth: 0, caller: undefined };
    this.frame = { body, next: 0, outer: undefined, scope, round: 0, rounds: 0, loop: undefined };
  }

  /** The parameters of the procedure that is running. */
  get parameters(): VariableValues {
    return this.frame.scope.parameters;
  }

  /** The innermost REPEAT's round, or 0. */
  get round(): number {
    return this.frame.round;
  }

  /** Undefined once all have run. */
  next(): syntax.TurtleInstruction | undefined {
    for (;;) {
      const { frame } = this;
      const instruction = frame.body[frame.next];
      if (instruction) {
        frame.next++;
        // These end a step for UNDO, so the world may keep the copy as it is now.
        if (instruction.kind === 'NEW' || instruction.kind === 'UNDO') this.copied = undefined;
        return instruction;
      }
      if (frame.round < frame.rounds) {
        frame.round++;
        frame.next = 0;
      } else if (frame.outer) {
        this.frame = frame.outer;
        if (frame.loop?.kind === 'WHILE') return frame.loop;
      } else return undefined;
    }
  }

  /** What an instruction would cost now, in steps of a task's budget. */
  costOf(instruction: syntax.TurtleInstruction): number {
    return 1 + surchargeFor(operandsIn(instruction) + this.namesCopiedBy(instruction));
  }

  private namesCopiedBy(instruction: syntax.TurtleInstruction): number {
    const { procedures, variables } = this.world;
    if (instruction.kind === 'TO') return procedures.size;
    if (instruction.kind !== 'MAKE' || variables === this.copied) return 0;
    return instruction.name in this.parameters ? 0 : Object.keys(variables).length;
  }

  repeat(loop: syntax.Repeat): void {
    const rounds = this.valueOf(loop.count, loop);
    if (rounds > 0 && loop.body.length > 0) this.enter(loop.body, { loop, round: 1, rounds });
  }

  choose(instruction: syntax.Branch | syntax.While): void {
    const holds = this.holds(instruction.test, instruction);
    if (instruction.kind === 'IF') this.enter((holds ? instruction.body : instruction.otherwise) ?? [], {});
    else if (holds) this.enter(instruction.body, { loop: instruction });
  }

  call(call: syntax.Call, procedure: syntax.Procedure): void {
    // The procedure may have been defined anew since the call was read.
    checkCall(call, procedure);
    const callDepth = this.frame.scope.callDepth + 1;
    if (callDepth > MAX_CALL_DEPTH)
      throw faultAt(call, (words) => words.callsTooDeep(call.name, MAX_CALL_DEPTH));
    const parameters: Record<string, number> = {};
    procedure.parameters.forEach(
      (name, index) => (parameters[name] = this.valueOf(call.values[index] ?? 0, call)),
    );
    this.enter(procedure.body, { scope: { parameters, callDepth, caller: this.frame } });
  }

  /** Returns false if no procedure is running. */
  leaveProcedure(): boolean {
    const { caller } = this.frame.scope;
    if (caller) this.frame = caller;
    return caller !== undefined;
  }

  assign(assignment: syntax.Assignment): void {
    const { name } = assignment;
    const { parameters } = this.frame.scope;
    const value = this.valueOf(assignment.value, assignment);
    if (name in parameters) {
      parameters[name] = value;
      return;
    }
    const copy = this.currentCopy();
    if (!(name in copy) && Object.keys(copy).length >= MAX_NAMES)
      throw faultAt(assignment, (words) => words.tooManyNames(MAX_NAMES));
    if (copy[name] === value) return;
    copy[name] = value;
    this.world.variables = this.copied = copy;
  }

  private currentCopy(): Record<string, number> {
    const { variables } = this.world;
    if (variables !== this.copied) this.copy = { ...variables };
    this.copied = variables;
    return this.copy;
  }

  valueOf(sum: syntax.Sum, within: syntax.TurtleInstruction): number {
    if (typeof sum === 'number') return sum;
    if (sum.kind === 'REPCOUNT') {
      if (this.frame.round > 0) return this.frame.round;
      throw faultAt(within, (words) => words.noRound);
    }
    if (sum.kind === 'variable') {
      const value = this.frame.scope.parameters[sum.name] ?? this.world.variables[sum.name];
      if (value !== undefined) return value;
      throw faultAt(within, (words) => words.noValue(sum.name));
    }
    if (sum.kind === 'RANDOM') {
      const choices = this.valueOf(sum.choices, within);
      if (choices > 0) return this.world.roll(choices);
      throw faultAt(within, (words) => words.got(nameIn(words, 'RANDOM'), words.wanted.positive, choices));
    }
    const left = this.valueOf(sum.left, within);
    const right = this.valueOf(sum.right, within);
    const result = OPERATIONS[sum.operator](left, right);
    if (Number.isSafeInteger(result)) return result;
    throw faultAt(within, (words) => (right === 0 ? words.divisionByZero : words.numberTooLarge));
  }

  private holds(test: syntax.Test, within: syntax.TurtleInstruction): boolean {
    if (test.kind === 'NOT') return !this.holds(test.test, within);
    if (test.kind === 'comparison')
      return COMPARISONS[test.operator](this.valueOf(test.left, within), this.valueOf(test.right, within));
    const drawing = this.world.drawing as Drawing;
    const ahead = squareAhead(drawing.pose);
    if (!isOnFloor(drawing, ahead)) return test.kind === 'WALL';
    return test.kind === 'MARKED' && isMarked(drawing, ahead.x, ahead.y);
  }

  private enter(body: syntax.BracketedBody, own: Partial<Frame>): void {
    const outer = this.frame;
    const { scope = outer.scope, round = outer.round, rounds = 0, loop } = own;
    this.frame = { body, next: 0, outer, scope, round, rounds, loop };
  }
}

export function faultAt({ at }: syntax.TurtleInstruction, describe: TurtleMessage): TurtleFault {
  return new TurtleFault(describe, at);
}
