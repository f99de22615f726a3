/** What a statement says. A list such as `A=1,B=2` or `PRINT A;B` is a statement for each item. */
import type { BasicError } from '../errors.ts';
import type { AngleMode } from '../numbers/maths.ts';
import type { Value } from '../numbers/value.ts';
import type { Expression, Numeric, Textual, Variable } from './expression-tree.ts';

/** A line's number or label, as any expression. */
export interface Target {
  readonly expression: Expression;
  /** Its value, if it is a literal. */
  readonly constant: Value | undefined;
}

/** A variable as somewhere to store. */
export interface Lvalue {
  readonly variable: Variable;
}

/** The statements that steer, count and assign. */
export type FlowStatement =
  | { readonly kind: 'LET'; readonly variable: Variable; readonly value: Expression }
  | { readonly kind: 'READ'; readonly variable: Variable }
  | { readonly kind: 'IF'; readonly condition: Expression }
  /** THEN is the jump that needs no GOTO. */
  | { readonly kind: 'GOTO' | 'THEN' | 'GOSUB'; readonly target: Target }
  | {
      readonly kind: 'ON';
      readonly index: Numeric;
      readonly targets: readonly Target[];
      readonly isCall: boolean;
      readonly endsLine: boolean;
    }
  | {
      readonly kind: 'FOR';
      readonly counter: Variable & Numeric;
      readonly first: Numeric;
      readonly last: Numeric;
      readonly step: Numeric | undefined;
    }
  | { readonly kind: 'NEXT'; readonly counter: Variable & Numeric }
  | { readonly kind: 'POKE' | 'POKE#'; readonly address: Numeric; readonly bytes: readonly Numeric[] }
  /** Of these, only RETURN does anything when it is run. A label counts only if it stands alone. */
  | { readonly kind: 'RETURN' | 'REM' | 'DATA' | 'ARUN' | 'RMT' | 'label' };

export type ActionOperand = Expression | Lvalue | undefined;

type Taking<Operands extends readonly ActionOperand[]> = { readonly operands: Readonly<Operands> };
type Bare = Taking<[]>;
type Maybe<Given> = Given | undefined;

/** One item of a print's list. An empty list is one without an operand, and so is a bare USING. */
export interface ListItem extends Taking<[Maybe<Expression>]> {
  readonly endsList: boolean;
  /** Whether the list would be left open if it ended here, as a separator does it. */
  readonly isOpen: boolean;
}

export interface PrintItem extends ListItem {
  readonly role: 'value' | 'USING' | 'TAB';
  /** The one kind of separator that the list has had so far. With commas there are two values at most. */
  readonly separator: ';' | ',' | undefined;
  readonly followsValue: boolean;
}

/** The points are pairs of x and y. */
export interface Lines extends Taking<[type: Maybe<Numeric>, pen: Maybe<Numeric>, ...points: Numeric[]]> {
  readonly hasStart: boolean;
  readonly isBox: boolean;
}

/** A whole array is its name, and all fixed variables are `@` or `@$`. Any other item is the next lvalue. */
export interface RecordItems extends Taking<[name: Maybe<Textual>, ...lvalues: Lvalue[]]> {
  readonly wholes: readonly Maybe<string>[];
}

/** All other statements. Their operands are worked out in order, and then the statement is carried out. */
export interface Actions {
  RUN: Taking<[line: Maybe<Expression>]>;
  'typed GOTO': Taking<[line: Maybe<Expression>]>;
  CONT: Bare;
  LIST: Taking<[line: Maybe<Expression>]>;
  NEW: Taking<[address: Maybe<Numeric>]>;
  END: Bare;
  STOP: Bare;
  'ON ERROR': Taking<[line: Expression]>;
  /** A typed calculation. A typed string that is assigned is shown whole, and so is stored here. */
  result: Taking<[lvalue: Maybe<Lvalue>, value: Expression]> & { readonly isLast: boolean };
  /** A mistake in the text. It counts only when it is reached. */
  fault: Bare & { readonly error: BasicError };

  CLEAR: Bare;
  DIM: Taking<[first: Numeric, second: Maybe<Numeric>, length: Maybe<Numeric>]> & { readonly name: string };
  RESTORE: Taking<[line: Maybe<Expression>]>;
  /** The answer follows a prompt that is kept, and replaces any other. */
  INPUT: Taking<[prompt: Maybe<Textual>, Lvalue]> & { readonly keepsPrompt: boolean };
  AREAD: Taking<[Lvalue]>;

  PRINT: PrintItem;
  PAUSE: PrintItem;
  /** A comma after an item leaves a gap. */
  GPRINT: ListItem & { readonly hasGap: boolean };
  USING: Taking<[pattern: Maybe<Textual>]>;
  CURSOR: Taking<[cell: Maybe<Numeric>]>;
  GCURSOR: Taking<[column: Numeric]>;
  CLS: Bare;
  WAIT: Taking<[ticks: Maybe<Numeric>]>;
  BEEP: Taking<[count: Numeric, pitch: Maybe<Numeric>, periods: Maybe<Numeric>]>;

  angle: Bare & { readonly angle: AngleMode };
  switch: Bare & { readonly name: 'isLocked' | 'isTracing' | 'isMuted'; readonly isOn: boolean };
  RANDOM: Bare;
  TIME: Taking<[Numeric]>;
  OPN: Taking<[device: Maybe<Textual>]>;
  CALL: Taking<[address: Numeric, Maybe<Lvalue>]>;

  TEXT: Bare;
  GRAPH: Bare;
  TEST: Bare;
  SORGN: Bare;
  LINE: Lines;
  RLINE: Lines;
  GLCURSOR: Taking<[x: Numeric, y: Numeric]>;
  COLOR: Taking<[Numeric]>;
  CSIZE: Taking<[Numeric]>;
  ROTATE: Taking<[Numeric]>;
  TAB: Taking<[column: Numeric]>;
  LF: Taking<[lines: Numeric]>;
  LPRINT: PrintItem;
  LLIST: Taking<[first: Maybe<Expression>, last: Maybe<Expression>]> & { readonly isRange: boolean };

  CSAVE: Taking<[name: Maybe<Textual>]>;
  CLOAD: Taking<[name: Maybe<Textual>]> & { readonly onlyCompares: boolean };
  'CSAVE M': Taking<[name: Maybe<Textual>, first: Numeric, last: Numeric, entry: Maybe<Numeric>]>;
  'CLOAD M': Taking<[name: Maybe<Textual>, address: Maybe<Numeric>]>;
  MERGE: Taking<[name: Maybe<Textual>]>;
  CHAIN: Taking<[name: Maybe<Textual>, line: Maybe<Expression>]>;
  'PRINT#': RecordItems;
  /** Each item is a statement, since its subscript may be one that was just read. Only the first has the name. */
  'INPUT#': Taking<[name: Maybe<Textual>, Maybe<Lvalue>]> & {
    readonly whole: Maybe<string>;
    readonly index: number;
    readonly isLast: boolean;
  };
}

export type ActionStatement<Kind extends keyof Actions = keyof Actions> = {
  [One in Kind]: { readonly kind: One } & Actions[One];
}[Kind];

export type Statement = FlowStatement | ActionStatement;

/** A statement in its line. */
export interface ParsedStatement {
  readonly statement: Statement;
  /** The index in the line at which it starts, or its fault lies. */
  readonly at: number;
  /** Whether it follows another item of a list. */
  readonly isFurther: boolean;
}

export const isAction = (statement: Statement): statement is ActionStatement => 'operands' in statement;

/** What a statement works out each time that it runs. The targets of ON are not among it. */
export function expressionsIn(statement: Statement): readonly (Expression | undefined)[] {
  if (isAction(statement))
    return statement.operands.map((operand) =>
      operand && 'variable' in operand ? operand.variable : operand,
    );
  switch (statement.kind) {
    case 'LET':
      return [statement.variable, statement.value];
    case 'READ':
      return [statement.variable];
    case 'IF':
      return [statement.condition];
    case 'ON':
      return [statement.index];
    case 'FOR':
      return [statement.counter, statement.first, statement.last, statement.step];
    case 'NEXT':
      return [statement.counter];
    case 'POKE':
    case 'POKE#':
      return [statement.address, ...statement.bytes];
    default:
      return 'target' in statement ? [statement.target.expression] : [];
  }
}
