/** Reads the commands, and the statements that jump, loop and stop. */
import { ERROR, fail } from '../errors.ts';
import { say } from '../words.ts';
import type { Numeric, Variable } from './expression-tree.ts';
import { expression, listItem, numeric, target, variable } from './expressions.ts';
import { atPrompt, inProgram, NOTHING, taking, type Family, type Rule } from './grammar.ts';
import type { TokenReader } from './reader.ts';

function endingLine(rule: Rule): Rule {
  return (reader) => {
    const statement = rule(reader);
    if (reader.isAtLineEnd) return statement;
    return fail(ERROR.syntax, reader.isAtStatementEnd ? say.why.mustEndLine() : undefined);
  };
}

const thenLine = endingLine((reader) => ({ kind: 'THEN', target: target(reader) }));

const ifThen: Rule = (reader) => {
  const statement = { kind: 'IF', condition: expression(reader) } as const;
  const hasThen = reader.acceptKeyword('THEN');
  const next = reader.peekKeyword();
  const isStatement = next?.kind === 'statement' || next?.kind === 'serial' || next?.name === 'TIME';
  if (isStatement || (!hasThen && reader.isAtStatementEnd)) return [statement, 'any'];
  return hasThen ? [statement, thenLine] : fail(ERROR.syntax, say.why.letNeeded());
};

const on: Rule = (reader) => {
  if (reader.acceptKeyword('ERROR')) {
    reader.expectKeyword('GOTO');
    return { kind: 'ON ERROR', operands: [expression(reader)] };
  }
  const index = numeric(reader);
  const isCall = reader.acceptKeyword('GOSUB');
  if (!isCall) reader.expectKeyword('GOTO');
  const targets = reader.list(() => target(reader, listItem));
  return { kind: 'ON', index, targets, isCall, endsLine: reader.isAtLineEnd };
};

function counterOf(reader: TokenReader): Variable & Numeric {
  const found = variable(reader);
  return found.type === 'number' ? found : fail(ERROR.variableType);
}

const forLoop: Rule = (reader) => {
  const counter = counterOf(reader);
  reader.expect('=');
  const first = expression(reader);
  if (first.type !== 'number') fail(ERROR.variableType);
  reader.expectKeyword('TO');
  const last = numeric(reader);
  return {
    kind: 'FOR',
    counter,
    first,
    last,
    step: reader.acceptKeyword('STEP') ? numeric(reader) : undefined,
  };
};

export const CONTROL: Family = {
  RUN: atPrompt(taking('RUN', (reader) => [reader.optional(expression)])),
  CONT: atPrompt(taking('CONT', NOTHING)),
  LIST: atPrompt(taking('LIST', (reader) => [reader.optional(expression)])),
  NEW: atPrompt(taking('NEW', (reader) => [reader.optional(numeric)])),

  GOTO: endingLine((reader) =>
    reader.isTyped
      ? { kind: 'typed GOTO', operands: [reader.isAtLineEnd ? undefined : expression(reader)] }
      : { kind: 'GOTO', target: target(reader) },
  ),
  GOSUB: inProgram((reader) => ({ kind: 'GOSUB', target: target(reader) })),
  RETURN: inProgram(endingLine(() => ({ kind: 'RETURN' }))),
  IF: inProgram(ifThen),
  ON: inProgram(on),
  FOR: inProgram(forLoop),
  NEXT: inProgram((reader) => ({ kind: 'NEXT', counter: counterOf(reader) })),
  END: inProgram(endingLine(taking('END', NOTHING))),
  STOP: inProgram(taking('STOP', NOTHING)),
  ARUN: inProgram(() => ({ kind: 'ARUN' })),
  REM: inProgram((reader) => {
    reader.skipLine();
    return { kind: 'REM' };
  }),
};
