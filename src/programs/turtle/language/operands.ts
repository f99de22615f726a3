/** Parses what follows a command: sums, directions, angles and tests. */
import { directionNamed, isAngle, isDirection, isPen } from '../drawing.ts';
import type { Wanted } from '../words.ts';
import type { Parameter } from './commands.ts';
import { firstWordOf, quoted, TurtleFault } from './fault.ts';
import type { Lexeme, Scanner } from './scanner.ts';
import { penNamed } from './spelling.ts';
import type { TurtleComparison, TurtleArithmetic, Stretch, Sum, Test } from './syntax.ts';

/** Bounds both the depth of a sum and the time that one instruction takes. */
const MAX_OPERANDS = 200;
const QUARTER_TURN = 90;
const COMPARISONS = ['=', '<', '>', '<=', '>=', '<>'];
const TESTS = ['WALL', 'MARKED', 'NOT', 'comparison'];

/** What a value must be, beyond a whole number. */
export const FITS: Partial<Record<Parameter, (value: number) => boolean>> = {
  d: isDirection,
  a: isAngle,
  c: isPen,
};

const isTest = (term: Sum | Test): term is Test => typeof term !== 'number' && TESTS.includes(term.kind);

export function lacking(command: Stretch, wanted: Wanted, at: Stretch): TurtleFault {
  const name = firstWordOf(command);
  return new TurtleFault((words) => words.needs(name, words.wanted[wanted], quoted(at), at.from + 1), at);
}

export class Operands {
  private count = 0;
  /** Whether the sum being read is one of a row, so that a sign may begin the next. */
  private isArgument = true;

  constructor(
    private readonly scanner: Scanner,
    private readonly command: Lexeme,
  ) {}

  get seesSum(): boolean {
    const { kind, command } = this.scanner.ahead;
    return (
      kind === 'number' ||
      kind === 'variable' ||
      command === 'REPCOUNT' ||
      command === 'RANDOM' ||
      this.scanner.sees('(', '+', '-')
    );
  }

  argument(parameter: Parameter): Sum {
    const { scanner } = this;
    const first = scanner.ahead;
    if (parameter === 'a' && !this.seesSum) return QUARTER_TURN;
    const named = parameter === 'd' && first.kind === 'word' && directionNamed(first.command ?? first.text);
    if (named && scanner.take()) return named;
    const pen = parameter === 'c' && first.kind === 'word' ? penNamed(first.text) : undefined;
    if (pen !== undefined && scanner.take()) return pen;
    // A square may be written as POSITION shows it.
    if (parameter === 'y') scanner.skips('/');
    const value = this.asSum(() => this.sum(parameter), parameter);
    const fits = FITS[parameter];
    if (typeof value === 'number' && fits?.(value) === false)
      throw lacking(this.command, parameter, scanner.since(first));
    return value;
  }

  test(): Test {
    this.isArgument = false;
    const first = this.scanner.ahead;
    const term = this.comparison('test');
    if (isTest(term)) return term;
    throw lacking(this.command, 'test', this.scanner.since(first));
  }

  private comparison(wanted: Wanted): Sum | Test {
    const left = this.sum(wanted);
    if (isTest(left) || !this.scanner.sees(...COMPARISONS)) return left;
    const operator = this.scanner.take().text as TurtleComparison;
    return { kind: 'comparison', operator, left, right: this.asSum(() => this.sum('n')) };
  }

  private sum(wanted: Wanted): Sum | Test {
    let left = this.product(wanted);
    while (!isTest(left) && this.seesOperator('+', '-')) left = this.operation(left, () => this.product('n'));
    return left;
  }

  private product(wanted: Wanted): Sum | Test {
    let left = this.operand(wanted);
    if (wanted === 'x' && typeof left === 'number' && this.scanner.sees('/')) return left;
    while (!isTest(left) && this.seesOperator('*', '/')) left = this.operation(left, () => this.operand('n'));
    return left;
  }

  private operation(left: Sum, right: () => Sum | Test): Sum {
    const operator = this.scanner.take().text as TurtleArithmetic;
    return { kind: 'operation', operator, left, right: this.asSum(right) };
  }

  /** A sign after a comma, or with a space before it and none after, begins the next argument. */
  private seesOperator(...operators: TurtleArithmetic[]): boolean {
    const { scanner } = this;
    if (!scanner.sees(...operators)) return false;
    if (!this.isArgument || !scanner.sees('+', '-')) return true;
    const clingsToNext = /\S/.test(scanner.line.text.charAt(scanner.ahead.to));
    return !/[,;]/.test(scanner.gap) && !(scanner.gap && clingsToNext);
  }

  private operand(wanted: Wanted): Sum | Test {
    const lexeme = this.scanner.take();
    const { kind, text, command } = lexeme;
    if (++this.count > MAX_OPERANDS) throw new TurtleFault((words) => words.sumTooLong(MAX_OPERANDS), lexeme);
    if (kind === 'number' && !text.includes('.')) return Math.min(Number(text), Number.MAX_SAFE_INTEGER);
    if (kind === 'variable') return { kind, name: text };
    if (command === 'REPCOUNT' || command === 'WALL' || command === 'MARKED') return { kind: command };
    if (command === 'RANDOM') return { kind: command, choices: this.asSum(() => this.operand('n')) };
    if (command === 'NOT') return { kind: command, test: this.test() };
    if (text === '(') return this.bracketed(wanted === 'test' ? wanted : 'n');
    if (text === '+') return this.asSum(() => this.operand(wanted), wanted);
    if (text !== '-') throw lacking(this.command, wanted, lexeme);
    const right = this.asSum(() => this.operand(wanted), wanted);
    return typeof right === 'number' ? 0 - right : { kind: 'operation', operator: '-', left: 0, right };
  }

  private bracketed(wanted: Wanted): Sum | Test {
    const { isArgument } = this;
    this.isArgument = false;
    const term = this.comparison(wanted);
    this.isArgument = isArgument;
    if (!this.scanner.skips(')')) throw lacking(this.command, 'closing', this.scanner.ahead);
    return term;
  }

  private asSum(parse: () => Sum | Test, wanted: Wanted = 'n'): Sum {
    const first = this.scanner.ahead;
    const term = parse();
    if (isTest(term)) throw lacking(this.command, wanted, this.scanner.since(first));
    return term;
  }
}
