/** What an expression says. Its type is known from its text. `start` and `end` are indices in the line's bytes. */

export type Type = 'number' | 'text';

/** Each function's type, and then those of its arguments. Only several arguments need brackets. */
// prettier-ignore
export const SIGNATURES = {
  ABS: ['number', 'number'], INT: ['number', 'number'], SGN: ['number', 'number'], NOT: ['number', 'number'],
  SQR: ['number', 'number'], LN: ['number', 'number'], LOG: ['number', 'number'], EXP: ['number', 'number'],
  SIN: ['number', 'number'], COS: ['number', 'number'], TAN: ['number', 'number'],
  ASN: ['number', 'number'], ACS: ['number', 'number'], ATN: ['number', 'number'],
  DEG: ['number', 'number'], DMS: ['number', 'number'], RND: ['number', 'number'],
  POINT: ['number', 'number'], STATUS: ['number', 'number'], PEEK: ['number', 'number'], 'PEEK#': ['number', 'number'],
  PI: ['number'], TIME: ['number'], MEM: ['number'],
  LEN: ['number', 'text'], ASC: ['number', 'text'], VAL: ['number', 'text'],
  CHR$: ['text', 'number'], STR$: ['text', 'number'], INKEY$: ['text'],
  LEFT$: ['text', 'text', 'number'], RIGHT$: ['text', 'text', 'number'], MID$: ['text', 'text', 'number', 'number'],
} as const satisfies Record<string, readonly Type[]>;
export type FunctionName = keyof typeof SIGNATURES;

export type Arithmetic = '+' | '-' | '*' | '/' | '^';
export type Comparison = '=' | '<>' | '<' | '>' | '<=' | '>=';

export interface TokenSpan {
  readonly start: number;
  readonly end: number;
}

interface Operation<Kind, Operator, Operand> {
  readonly kind: Kind;
  readonly operator: Operator;
  readonly left: Operand;
  readonly right: Operand;
  readonly end: number;
}

type Reference =
  /** The name is as it counts, such as `AB$` for `ABC$`. An array's element has one or two subscripts. */
  | { readonly kind: 'variable'; readonly name: string; readonly subscripts: readonly Numeric[] }
  /** `@(n)` and `@$(n)`: the fixed variables by number. */
  | { readonly kind: 'numbered'; readonly index: Numeric };

interface Call {
  readonly kind: 'call';
  readonly name: FunctionName;
  readonly values: readonly Expression[];
  readonly end: number;
}

export type Numeric = { readonly type: 'number' } & (
  | ({ readonly kind: 'number'; readonly value: number; readonly isHex?: boolean } & TokenSpan)
  /** A decimal literal whose digits are read each time it is worked out, as a POKE may have changed them. */
  | ({ readonly kind: 'digits' } & TokenSpan)
  | { readonly kind: 'negation'; readonly operand: Numeric }
  | Operation<'arithmetic', Arithmetic, Numeric>
  | Operation<'bitwise', 'AND' | 'OR', Numeric>
  | Operation<'comparison', Comparison, Expression>
  /** An item of a list with a mistake in it, which counts only if the item is used. */
  | { readonly kind: 'mistake'; readonly code: number }
  | Reference
  | Call
);

export type Textual = { readonly type: 'text' } & (
  ({ readonly kind: 'text' } & TokenSpan) | Operation<'join', '+', Textual> | Reference | Call
);

export type Expression = Numeric | Textual;
export type Variable = Extract<Expression, Reference>;

export function partsOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case 'negation':
      return [expression.operand];
    case 'variable':
      return expression.subscripts;
    case 'numbered':
      return [expression.index];
    case 'call':
      return expression.values;
    default:
      return 'left' in expression ? [expression.left, expression.right] : [];
  }
}
