/** Reads the statements that fill variables and memory, and that set the machine's switches. */
import { ERROR, fail } from '../errors.ts';
import type { AngleMode } from '../numbers/maths.ts';
import { say } from '../words.ts';
import type { Expression, Variable } from './expression-tree.ts';
import {
  expression,
  isAtVariable,
  numeric,
  lvalue,
  subscripts,
  textual,
  variable,
  variableName,
} from './expressions.ts';
import { eachOf, inProgram, NOTHING, taking, type Family, type Rule } from './grammar.ts';
import type { TokenReader } from './reader.ts';
import type { Actions, Statement } from './statement-tree.ts';

/** Whether a variable is next, or TIME, which is set like one. */
export function isAtAssignment(reader: TokenReader): boolean {
  return isAtVariable(reader) || reader.peekKeyword()?.name === 'TIME';
}

export function valueFor(reader: TokenReader, { type }: Variable): Expression {
  const value = expression(reader);
  return value.type === type ? value : fail(ERROR.variableType);
}

export const assignments = eachOf((reader) => {
  const assigned = reader.acceptKeyword('TIME') ? undefined : variable(reader);
  reader.expect('=');
  if (!assigned) return { kind: 'TIME', operands: [numeric(reader)] };
  return { kind: 'LET', variable: assigned, value: valueFor(reader, assigned) };
});

function declaration(reader: TokenReader): Statement {
  const name = variableName(reader);
  reader.expect('(', ERROR.variableType);
  const [first, second] = subscripts(reader);
  const length = name.endsWith('$') && reader.accept('*') ? numeric(reader) : undefined;
  return { kind: 'DIM', name, operands: [first, second, length] };
}

const questions = eachOf((reader) => {
  if (reader.isTyped) fail(ERROR.wrongMode, say.why.onlyInProgram());
  const quoted = reader.quoted();
  const keepsPrompt = quoted !== undefined && reader.accept(';');
  if (quoted && !keepsPrompt) reader.expect(',');
  const prompt = quoted && ({ kind: 'text', type: 'text', ...quoted } as const);
  return { kind: 'INPUT', keepsPrompt, operands: [prompt, lvalue(reader)] };
});

function poking(kind: 'POKE' | 'POKE#'): Rule {
  return (reader) => {
    const address = numeric(reader);
    reader.expect(',');
    return { kind, address, bytes: reader.list(numeric) };
  };
}

export function switching(name: Actions['switch']['name'], isOn: boolean): Statement {
  return { kind: 'switch', name, isOn, operands: [] };
}

const choosing = (angle: AngleMode): Statement => ({ kind: 'angle', angle, operands: [] });

export const STORING: Family = {
  LET: inProgram(assignments),
  CLEAR: taking('CLEAR', NOTHING),
  DIM: eachOf(declaration),
  READ: inProgram(eachOf((reader) => ({ kind: 'READ', variable: variable(reader) }))),
  RESTORE: inProgram(taking('RESTORE', (reader) => [reader.optional(expression)])),
  INPUT: questions,
  AREAD: inProgram(taking('AREAD', (reader) => [lvalue(reader)])),
  DATA: inProgram((reader) => {
    reader.list(() => reader.skipItem());
    return { kind: 'DATA' };
  }),

  POKE: poking('POKE'),
  'POKE#': poking('POKE#'),
  CALL: taking('CALL', (reader) => [numeric(reader), reader.afterComma(lvalue)]),

  DEGREE: () => choosing('DEGREE'),
  RADIAN: () => choosing('RADIAN'),
  GRAD: () => choosing('GRAD'),
  LOCK: () => switching('isLocked', true),
  UNLOCK: () => switching('isLocked', false),
  TRON: () => switching('isTracing', true),
  TROFF: () => switching('isTracing', false),
  RANDOM: taking('RANDOM', NOTHING),
  OPN: taking('OPN', (reader) => [reader.optional(textual)]),
};
