/** How long the real machine takes for a statement, estimated from its text alone. Times are in milliseconds. */
import { isFixedName } from '../memory/names.ts';
import { partsOf, type Expression, type FunctionName } from '../syntax/expression-tree.ts';
import { expressionsIn, type ParsedStatement, type Statement } from '../syntax/statement-tree.ts';

/** Compiled code counts time in ticks. */
export const TICKS_PER_MS = 100;
export const ticksFor = (ms: number): number => Math.round(ms * TICKS_PER_MS);

const STATEMENT_MS = 6;
// prettier-ignore
const STATEMENTS: Readonly<Partial<Record<Statement['kind'], number>>> = {
  label: 3, GOTO: 8, GOSUB: 8, ON: 10, 'ON ERROR': 10, FOR: 7, NEXT: 14, CLEAR: 15, DIM: 15, READ: 12, RESTORE: 7,
  PRINT: 9, PAUSE: 9, LPRINT: 9, 'PRINT#': 9, GPRINT: 5, CURSOR: 6.5, GCURSOR: 6.5, CLS: 4, BEEP: 13,
};
/** What the second and later items of a list cost instead. */
const FURTHER: typeof STATEMENTS = { READ: 6, DIM: 1, INPUT: 1, PRINT: 0, PAUSE: 0, LPRINT: 0, GPRINT: 0 };

// prettier-ignore
export const FUNCTION_MS: Readonly<Record<FunctionName, number>> = {
  ABS: 2, INT: 4, SGN: 2, NOT: 3, PI: 1, SQR: 27, LN: 115, LOG: 115, EXP: 65,
  SIN: 175, COS: 175, TAN: 115, ASN: 175, ACS: 175, ATN: 115, DEG: 52, DMS: 20, RND: 20,
  LEN: 2, ASC: 2, VAL: 10, CHR$: 3, STR$: 11, LEFT$: 8, RIGHT$: 8, MID$: 11,
  INKEY$: 3, TIME: 11, POINT: 6, MEM: 4, STATUS: 4, PEEK: 6, 'PEEK#': 6,
};
const OPERATOR_MS = 5;
const OPERATORS: Readonly<Record<string, number>> = { '^': 200, '*': 11, '/': 24 };
/** A power goes by a logarithm, which is quick for a base of few digits, as a literal mostly is. */
const POWER_OF_LITERAL_MS = 62;
const SUBSCRIPT_MS = 4;
/** The time to find a two-character variable, assuming that there are about twenty. */
const SEARCH_MS = 1;
const HEX_MS = 3;
const POKED_BYTE_MS = 4;

function ownMs(expression: Expression): number {
  switch (expression.kind) {
    case 'number':
      return expression.isHex ? HEX_MS : 0;
    case 'negation':
      return 1;
    case 'variable':
      return expression.subscripts.length * SUBSCRIPT_MS || (isFixedName(expression.name) ? 0 : SEARCH_MS);
    case 'numbered':
      return SUBSCRIPT_MS;
    case 'call':
      return FUNCTION_MS[expression.name];
    case 'arithmetic':
      if (expression.operator === '^' && expression.left.kind === 'number') return POWER_OF_LITERAL_MS;
      return OPERATORS[expression.operator] ?? OPERATOR_MS;
    default:
      return 'operator' in expression ? OPERATOR_MS : 0;
  }
}

function sumMs(expressions: readonly (Expression | undefined)[]): number {
  let ms = 0;
  for (const expression of expressions) if (expression) ms += ownMs(expression) + sumMs(partsOf(expression));
  return ms;
}

export function costMs({ statement, isFurther }: ParsedStatement): number {
  const baseMs =
    (isFurther ? FURTHER[statement.kind] : undefined) ?? STATEMENTS[statement.kind] ?? STATEMENT_MS;
  return (
    baseMs +
    sumMs(expressionsIn(statement)) +
    ('bytes' in statement ? statement.bytes.length * POKED_BYTE_MS : 0)
  );
}
