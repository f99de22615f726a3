/** Reads the statements that save and load. */
import { asBasicError, ERROR, fail } from '../errors.ts';
import { say } from '../words.ts';
import type { Textual } from './expression-tree.ts';
import { expression, numeric, lvalue, textual, variableName } from './expressions.ts';
import { atPrompt, taking, type Family, type Rule } from './grammar.ts';
import type { TokenReader } from './reader.ts';
import type { Lvalue } from './statement-tree.ts';

const WHOLE_ARRAY = /(?=[A-Z][A-Z\d]*\$?\(\*\))/y;
const ALL_FIXED = /(@\$?)\(\*\)/y;

/** `-1` picks the second recorder. Both are the one shelf. */
function skipRecorder(reader: TokenReader): void {
  if (reader.accept('-1')) reader.accept(',');
}

function programName(reader: TokenReader): Textual | undefined {
  skipRecorder(reader);
  return reader.peek() === ',' ? undefined : reader.optional(textual);
}

/** A string, if one stands here and `ends` as it should. Otherwise nothing is read. */
function nameIf(reader: TokenReader, ends: () => boolean): Textual | undefined {
  const { at } = reader;
  try {
    const name = expression(reader);
    if (name.type === 'text' && ends()) return name;
  } catch (error) {
    asBasicError(error);
  }
  reader.at = at;
  return undefined;
}

/** `"name";`, in which the name is any string. */
function leadingName(reader: TokenReader): Textual | undefined {
  skipRecorder(reader);
  return nameIf(reader, () => reader.accept(';'));
}

/** Takes the M of machine code, unless it begins a program's name, as in `CSAVE M$`. */
function acceptM(reader: TokenReader): boolean {
  const { at } = reader;
  const isName = nameIf(reader, () => reader.isAtStatementEnd) !== undefined;
  reader.at = at;
  return !isName && reader.accept('M');
}

/** `A(*)` or `@(*)`. */
function whole(reader: TokenReader): string | undefined {
  if (!reader.match(WHOLE_ARRAY)) return reader.match(ALL_FIXED)?.[1];
  const name = variableName(reader);
  reader.expect('(*)');
  return name;
}

const printRecord: Rule = (reader) => {
  const name = leadingName(reader);
  const lvalues: Lvalue[] = [];
  const wholes = reader.list(() => {
    const name = whole(reader);
    if (name === undefined) lvalues.push(lvalue(reader));
    return name;
  });
  return { kind: 'PRINT#', operands: [name, ...lvalues], wholes };
};

function inputItem(index: number): Rule {
  return (reader) => {
    const name = index === 0 ? leadingName(reader) : undefined;
    const array = whole(reader);
    const operands = [name, array ? undefined : lvalue(reader)] as const;
    const statement = { kind: 'INPUT#', operands, whole: array, index, isLast: !reader.accept(',') } as const;
    return statement.isLast ? statement : [statement, inputItem(index + 1)];
  };
}

const saveProgram = taking('CSAVE', (reader) => [programName(reader)]);

const saveCode = taking('CSAVE M', (reader) => {
  const [name, first] = [leadingName(reader), numeric(reader)];
  reader.expect(',');
  return [name, first, numeric(reader), reader.afterComma(numeric)];
});

const loadProgram: Rule = (reader) => {
  if (!reader.isTyped) fail(ERROR.syntax, say.why.onlyAtPrompt());
  return { kind: 'CLOAD', onlyCompares: reader.accept('?'), operands: [programName(reader)] };
};

const loadCode = taking('CLOAD M', (reader) => {
  skipRecorder(reader);
  const name = nameIf(reader, () => reader.isAtStatementEnd || reader.peek() === ';');
  return [name, reader.accept(';') ? numeric(reader) : reader.optional(numeric)];
});

/** What these keywords mean when `#` follows. */
export const TAPE_DATA: Family = { PRINT: printRecord, INPUT: inputItem(0) };

export const TAPE: Family = {
  CSAVE: (reader) => (acceptM(reader) ? saveCode : saveProgram)(reader),
  CLOAD: (reader) => (acceptM(reader) ? loadCode : loadProgram)(reader),
  MERGE: atPrompt(taking('MERGE', (reader) => [programName(reader)])),
  CHAIN: taking('CHAIN', (reader) => [programName(reader), reader.afterComma(expression)]),

  // RMT switches a recorder's motor. The shelf has none, so it does nothing.
  RMT(reader) {
    if (!reader.acceptKeyword('ON')) reader.expectKeyword('OFF');
    return { kind: 'RMT' };
  },
};
