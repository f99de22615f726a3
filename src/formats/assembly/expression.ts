/** Numbers, names and sums of them. They are read first, and worked out once all names are known. */
import { fail, NAME, type Cursor, type RowRange, type SourceWord } from './cursor.ts';
import { say } from './words.ts';

/** What an expression sees from its row. */
export interface Scope {
  readonly address: number;
  lookUp(name: SourceWord): number;
}

export interface AssemblyExpression extends RowRange {
  readonly valueIn: (scope: Scope) => number;
}
type Value = AssemblyExpression['valueIn'];

export const MOST_NESTED = 16;
const LARGEST = 2 ** 32;

export const NUMBER = /[$&%@]\w+|\d\w*/y;
const RADIXES: readonly (readonly [RegExp, number])[] = [
  [/^(?:\$|&|0x)([\da-f]+)$/i, 16],
  [/^(\d[\da-f]*)h$/i, 16],
  [/^(?:%|0b)([01]+)$/i, 2],
  [/^([01]+)b$/i, 2],
  [/^@([0-7]+)$/, 8],
  [/^([0-7]+)[oq]$/i, 8],
  [/^(\d+)d?$/i, 10],
];

const UNARY = {
  '-': (value: number) => -value,
  '+': (value: number) => value,
  '~': (value: number) => ~value,
  '!': (value: number) => Number(!value),
  '<': (value: number) => value & 0xff,
  '>': (value: number) => (value >> 8) & 0xff,
};

/** The loosest first, as in C. */
const RANKS = [
  ['|'],
  ['^'],
  ['&'],
  ['=', '==', '!='],
  ['<', '>', '<=', '>='],
  ['<<', '>>'],
  ['+', '-'],
  ['*', '/', '%'],
];
const OPERATOR = /<<|>>|[=!<>]=|[-+*/%|^&=<>]/y;
const rankOf = (sign: string): number => RANKS.findIndex((signs) => signs.includes(sign));

const BINARY = {
  '=': (a, b) => Number(a === b),
  '==': (a, b) => Number(a === b),
  '!=': (a, b) => Number(a !== b),
  '<': (a, b) => Number(a < b),
  '>': (a, b) => Number(a > b),
  '<=': (a, b) => Number(a <= b),
  '>=': (a, b) => Number(a >= b),
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '&': (a, b) => a & b,
  '<<': (a, b) => Math.floor(a * 2 ** b),
  '>>': (a, b) => Math.floor(a / 2 ** b),
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => Math.trunc(a / b),
  '%': (a, b) => a % b,
} satisfies Record<string, (a: number, b: number) => number>;

function checked(value: number, place: RowRange): number {
  return Math.abs(value) < LARGEST ? value : fail(place, say.tooLarge());
}

function numberOf(word: SourceWord): number {
  for (const [pattern, radix] of RADIXES) {
    const digits = pattern.exec(word.text)?.[1];
    if (digits) return checked(parseInt(digits, radix), word);
  }
  return fail(word, say.badNumber(word.text));
}

function readConstant(cursor: Cursor): number | undefined {
  const number = cursor.take(NUMBER);
  if (number) return numberOf(number);
  const from = cursor.at;
  const codes = cursor.codes();
  if (codes && codes.length !== 1) fail(cursor.since(from), say.oneCharacter());
  return codes?.[0];
}

function readTerm(cursor: Cursor, depth: number): Value {
  if (depth > MOST_NESTED) fail(cursor.here, say.tooDeep(MOST_NESTED));
  const sign = cursor.take(/[-+~!<>]/y);
  if (sign) {
    const value = readTerm(cursor, depth + 1);
    return (scope) => UNARY[sign.text as keyof typeof UNARY](value(scope));
  }
  if (cursor.skip('(')) {
    const value = readSum(cursor, 0, depth + 1);
    cursor.expect(')');
    return value;
  }
  const name = cursor.take(NAME);
  if (name) return (scope) => scope.lookUp(name);
  const constant = readConstant(cursor);
  if (constant !== undefined) return () => constant;
  if (cursor.take(/[$*.]/y)) return (scope) => scope.address;
  return fail(cursor.here, say.noValue());
}

/** Takes the operators from a rank up. */
function readSum(cursor: Cursor, least: number, depth: number): Value {
  const first = readTerm(cursor, depth);
  const rest: [SourceWord, Value][] = [];
  for (let rank; (rank = rankOf(cursor.peek(OPERATOR) ?? '')) >= least;) {
    const sign = cursor.take(OPERATOR) as SourceWord;
    if (least > 0) cursor.outOfTurn ??= sign;
    rest.push([sign, cursor.bindsAsInC ? readSum(cursor, rank + 1, depth) : readTerm(cursor, depth)]);
  }
  if (rest.length === 0) return first;
  return (scope) =>
    rest.reduce((left, [sign, value]) => {
      const right = value(scope);
      if (right === 0 && '/%'.includes(sign.text)) fail(sign, say.byZero());
      return checked(BINARY[sign.text as keyof typeof BINARY](left, right), sign);
    }, first(scope));
}

export function readExpression(cursor: Cursor): AssemblyExpression {
  const from = cursor.at;
  const valueIn = readSum(cursor, 0, 0);
  return { valueIn, ...cursor.since(from) };
}

export function valueBetween(
  expression: AssemblyExpression,
  scope: Scope,
  least: number,
  most: number,
): number {
  const value = expression.valueIn(scope);
  if (value < least || value > most) fail(expression, say.outOfRange(value, least, most));
  return value;
}

/** A byte, or a word with its high byte first. Either may be negative. */
export function bytesOf(expression: AssemblyExpression, scope: Scope, count: number): number[] {
  const limit = 2 ** (8 * count);
  const value = valueBetween(expression, scope, -limit / 2, limit - 1);
  return [(value >> 8) & 0xff, value & 0xff].slice(-count);
}
