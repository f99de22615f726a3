/** Reads a line into its statements. One with a mistake becomes a fault, and ends the line. */
import { asBasicError, ERROR, fail } from '../errors.ts';
import { say } from '../words.ts';
import { CONTROL } from './control.ts';
import type { Expression } from './expression-tree.ts';
import { listItem } from './expressions.ts';
import type { Family, Rule } from './grammar.ts';
import { OUTPUT } from './output.ts';
import { TokenReader } from './reader.ts';
import type { ParsedStatement, Statement } from './statement-tree.ts';
import { assignments, isAtAssignment, STORING } from './storing.ts';
import { TAPE, TAPE_DATA } from './tape.ts';

const FORMS: Family = { ...CONTROL, ...STORING, ...OUTPUT, ...TAPE };

const anyStatement: Rule = (reader) => {
  if (isAtAssignment(reader)) return assignments(reader);
  const { name, kind } = reader.peekKeyword() ?? fail(ERROR.variableExpected);
  const absence =
    kind === 'word' ? ERROR.syntax : kind === 'function' ? ERROR.variableExpected : ERROR.noDevice;
  let form = FORMS[name] ?? fail(absence);
  if ('only' in form && reader.isTyped !== (form.only === 'prompt'))
    fail(ERROR.syntax, say.why[reader.isTyped ? 'onlyInProgram' : 'onlyAtPrompt']());
  reader.acceptKeyword(name);
  if (TAPE_DATA[name] && reader.accept('#')) form = TAPE_DATA[name];
  return 'only' in form ? form.read(reader) : form(reader);
};

export function faultAt({ at }: TokenReader, error: unknown): ParsedStatement {
  return { statement: { kind: 'fault', error: asBasicError(error), operands: [] }, at, isFurther: false };
}

/** Adds the statements up to the next colon. */
export function readUpToColon(reader: TokenReader, parsed: ParsedStatement[]): void {
  for (let rule: Rule | undefined = anyStatement; rule;) {
    const { at } = reader;
    const read: ReturnType<Rule> = rule(reader);
    const [statement, sequel]: readonly [Statement, (Rule | 'any')?] = 'kind' in read ? [read] : read;
    if (!sequel && !reader.isAtStatementEnd) fail(ERROR.syntax);
    parsed.push({ statement, at, isFurther: rule !== anyStatement });
    rule = sequel === 'any' ? anyStatement : sequel;
  }
}

/** Passes a label and its colon, and says whether the line holds more. */
function passLabel(reader: TokenReader): boolean {
  return !reader.quoted() || reader.accept(':') || !reader.isAtLineEnd;
}

/** For a self-modifying line, the tree holds only the positions of digits and strings, not their values. */
export function parseLine(body: Uint8Array, isSelfModifying = false): ParsedStatement[] {
  const reader = new TokenReader(body, isSelfModifying ? 'self-modifying' : 'line');
  if (!passLabel(reader)) return [{ statement: { kind: 'label' }, at: 0, isFurther: false }];
  const parsed: ParsedStatement[] = [];
  try {
    do readUpToColon(reader, parsed);
    while (reader.accept(':'));
  } catch (error) {
    parsed.push(faultAt(reader, error));
  }
  return parsed;
}

export interface DataItem {
  readonly expression: Expression;
  /** The index in the line after it. */
  readonly end: number;
}

/** Only a DATA that stands first on its line is found. */
export function parseData(body: Uint8Array): DataItem[] {
  const reader = new TokenReader(body);
  passLabel(reader);
  if (!reader.acceptKeyword('DATA')) return [];
  return reader.list(() => ({ expression: listItem(reader), end: reader.at }));
}
