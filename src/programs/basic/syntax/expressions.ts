/** Reads expressions and variables. */
import { asBasicError, ERROR, fail } from '../errors.ts';
import { LITERAL, literalValue } from '../numbers/notation.ts';
import {
  SIGNATURES,
  type Arithmetic,
  type Comparison,
  type Expression,
  type FunctionName,
  type Numeric,
  type Textual,
  type Variable,
} from './expression-tree.ts';
import type { TokenReader } from './reader.ts';
import type { Lvalue, Target } from './statement-tree.ts';

type Operator = Arithmetic | Comparison | 'AND' | 'OR';

const COMPARING = 2;
/** Loosest first. The operators of one rank work from left to right. */
// prettier-ignore
const RANKS: Readonly<Record<string, number>> = {
  AND: 1, OR: 1,
  '=': COMPARING, '<>': COMPARING, '<': COMPARING, '>': COMPARING, '<=': COMPARING, '>=': COMPARING,
  '+': 3, '-': 3, '*': 4, '/': 4,
};
/** What waits on the machine's stack: a bracket or function, or a value with its operator. */
const OPERATOR_BYTES = 2;
const OPERATION_BYTES = 10;
const OPERATOR = /<[>=]?|>=?|[-+*/=]/y;
const NAME = /([A-Z][A-Z\d]?)[A-Z\d]*(\$?)/y;
const HEX = /&([\dA-F]*)/y;
/** The codes of the root sign and of pi. */
const SIGNS: Readonly<Record<string, FunctionName>> = { '[': 'SQR', ']': 'PI' };

export const expression = (reader: TokenReader): Expression => ranked(reader, 1);
export const numeric = (reader: TokenReader): Numeric => asNumeric(expression(reader));
export const lvalue = (reader: TokenReader): Lvalue => ({ variable: variable(reader) });

export function textual(reader: TokenReader): Textual {
  const found = expression(reader);
  return found.type === 'text' ? found : fail(ERROR.typeMismatch);
}

function asNumeric(found: Expression): Numeric {
  return found.type === 'number' ? found : fail(ERROR.typeMismatch);
}

export function target(reader: TokenReader, read = expression): Target {
  const found = read(reader);
  const constant =
    found.kind === 'number'
      ? found.value
      : found.kind === 'text' && !reader.isSelfModifying
        ? reader.textOf(found)
        : undefined;
  return { expression: found, constant };
}

/** An item of a DATA or ON list, in which a mistake counts only if the item is used. */
export function listItem(reader: TokenReader): Expression {
  const { at } = reader;
  try {
    const item = expression(reader);
    return reader.isAtStatementEnd || reader.peek() === ',' ? item : fail(ERROR.syntax);
  } catch (error) {
    reader.at = at;
    reader.skipItem();
    return { kind: 'mistake', type: 'number', code: asBasicError(error).code };
  }
}

export function variableName(reader: TokenReader): string {
  const match = reader.match(NAME) ?? fail(ERROR.variableExpected);
  return `${match[1]}${match[2]}`;
}

/** The one or two subscripts after an opening bracket. */
export function subscripts(reader: TokenReader): [Numeric, Numeric?] {
  const all = reader.nested(OPERATOR_BYTES, () => reader.list(numeric));
  if (all.length > 2) fail(ERROR.dimensions);
  reader.expect(')');
  return all as [Numeric, Numeric?];
}

export function isAtVariable(reader: TokenReader): boolean {
  const char = reader.peek();
  return char >= '@' && char <= 'Z';
}

export function variable(reader: TokenReader): Variable {
  if (reader.accept('@')) {
    const type = reader.accept('$') ? 'text' : 'number';
    reader.expect('(', ERROR.bracketExpected);
    const index = reader.nested(OPERATOR_BYTES, numeric);
    reader.expect(')');
    return { kind: 'numbered', type, index };
  }
  const name = variableName(reader);
  const type = name.endsWith('$') ? 'text' : 'number';
  return {
    kind: 'variable',
    type,
    name,
    subscripts: reader.accept('(') ? (subscripts(reader) as Numeric[]) : [],
  };
}

function operation(operator: Operator, left: Expression, right: Expression, end: number): Expression {
  if (left.type !== right.type) fail(ERROR.typeMismatch);
  if (RANKS[operator] === COMPARING)
    return { kind: 'comparison', type: 'number', operator: operator as Comparison, left, right, end };
  if (operator === '+' && left.type === 'text' && right.type === 'text')
    return { kind: 'join', type: 'text', operator, left, right, end };
  const numbers = { type: 'number', left: asNumeric(left), right: asNumeric(right), end } as const;
  return operator === 'AND' || operator === 'OR'
    ? { kind: 'bitwise', operator, ...numbers }
    : { kind: 'arithmetic', operator: operator as Arithmetic, ...numbers };
}

/** Takes the next operator if it binds at least as tightly as a rank. */
function takeOperator(reader: TokenReader, least: number): Operator | undefined {
  const keyword = reader.peekKeyword();
  const { at } = reader;
  const name = keyword?.name ?? reader.match(OPERATOR)?.[0] ?? '';
  const isTaken = (RANKS[name] ?? 0) >= least;
  reader.at = at + (isTaken ? (keyword ? 2 : name.length) : 0);
  return isTaken ? (name as Operator) : undefined;
}

function ranked(reader: TokenReader, least: number): Expression {
  let left = signed(reader);
  for (let operator; (operator = takeOperator(reader, least));) {
    const tighter = (RANKS[operator] as number) + 1;
    const right = reader.nested(OPERATION_BYTES, () => ranked(reader, tighter));
    left = operation(operator, left, right, reader.at);
  }
  return left;
}

function afterSign(reader: TokenReader): Numeric {
  const found = reader.nested(OPERATOR_BYTES, signed);
  return found.type === 'number' ? found : fail(ERROR.signedText);
}

/** A sign takes a following power with it, and powers work from right to left. */
function signed(reader: TokenReader): Expression {
  if (reader.accept('+')) return afterSign(reader);
  if (reader.accept('-')) return { kind: 'negation', type: 'number', operand: afterSign(reader) };
  const base = primary(reader);
  return reader.accept('^') ? operation('^', base, reader.nested(OPERATION_BYTES, signed), reader.at) : base;
}

/** A literal, a variable, a call or something in brackets. */
export function primary(reader: TokenReader): Expression {
  if (isAtVariable(reader)) return variable(reader);
  if (!reader.accept('(')) return literal(reader) ?? call(reader, takeFunction(reader));
  const inner = reader.nested(OPERATOR_BYTES, expression);
  reader.expect(')');
  return inner;
}

function literal(reader: TokenReader): Expression | undefined {
  const start = reader.at;
  const decimal = reader.match(LITERAL);
  if (decimal && reader.isSelfModifying) return { kind: 'digits', type: 'number', start, end: reader.at };
  if (decimal) return { kind: 'number', type: 'number', value: literalValue(decimal), start, end: reader.at };
  const text = reader.quoted();
  if (text) return { kind: 'text', type: 'text', ...text };
  const hex = reader.match(HEX);
  if (!hex) return undefined;
  const value = parseInt(`0${hex[1]}`, 16);
  if (value > 0xffff) fail(ERROR.literalTooLarge);
  return { kind: 'number', type: 'number', value, isHex: true, start, end: reader.at };
}

function takeFunction(reader: TokenReader): FunctionName {
  const keyword = reader.peekKeyword();
  const name = keyword ? keyword.name : SIGNS[reader.peek()];
  if (!name || !(name in SIGNATURES)) fail(keyword?.kind === 'serial' ? ERROR.noDevice : ERROR.syntax);
  reader.at += keyword ? 2 : 1;
  return name as FunctionName;
}

function call(reader: TokenReader, name: FunctionName): Expression {
  const [type, ...wanted] = SIGNATURES[name];
  const values = reader.nested(OPERATOR_BYTES, (): Expression[] => {
    if (wanted.length === 0) return [];
    if (!reader.accept('(')) return [/[+-]/.test(reader.peek()) ? signed(reader) : primary(reader)];
    const all = reader.list(expression);
    reader.expect(')');
    return all;
  });
  if (values.length !== wanted.length) fail(ERROR.argumentCount);
  if (values.some((value, index) => value.type !== wanted[index])) fail(ERROR.typeMismatch);
  return { kind: 'call', type, name, values, end: reader.at } as Expression;
}
