/** Reads what is typed: at the prompt one statement or a calculation, and as an answer one expression. */
import { ERROR, fail } from '../errors.ts';
import { say } from '../words.ts';
import type { Expression } from './expression-tree.ts';
import { expression, numeric, primary, variable } from './expressions.ts';
import { faultAt, readUpToColon } from './line.ts';
import { TokenReader } from './reader.ts';
import type { Lvalue, ParsedStatement, Statement } from './statement-tree.ts';
import { isAtAssignment, valueFor } from './storing.ts';

/** An expression, or an assignment and then its value. */
function term(reader: TokenReader): Statement[] {
  const showing = (value: Expression, lvalue?: Lvalue): Statement => ({
    kind: 'result',
    operands: [lvalue, value],
    isLast: reader.peek() !== ',',
  });
  const { at } = reader;
  const isTime = reader.peekKeyword()?.name === 'TIME';
  const assigned = isAtAssignment(reader) ? (isTime ? primary : variable)(reader) : undefined;
  if (!assigned || !reader.accept('=')) {
    reader.at = at;
    return [showing(expression(reader))];
  }
  if (assigned.kind !== 'variable' && assigned.kind !== 'numbered')
    return [{ kind: 'TIME', operands: [numeric(reader)] }, showing(assigned)];
  const value = valueFor(reader, assigned);
  if (value.type === 'text') return [showing(value, { variable: assigned })];
  return [{ kind: 'LET', variable: assigned, value }, showing(assigned)];
}

/** If an entry has a mistake anywhere, the result is that fault alone, and nothing of it runs. */
export function parseEntry(body: Uint8Array): ParsedStatement[] {
  const reader = new TokenReader(body, 'typed');
  const parsed: ParsedStatement[] = [];
  try {
    if (reader.peekKeyword()?.kind === 'statement') readUpToColon(reader, parsed);
    else
      for (const statement of reader.list(term).flat()) parsed.push({ statement, at: 0, isFurther: false });
    if (reader.isAtLineEnd) return parsed;
    return fail(ERROR.syntax, reader.isAtStatementEnd ? say.why.oneStatement() : undefined);
  } catch (error) {
    return [faultAt(reader, error)];
  }
}

export function parseAnswer(body: Uint8Array): Expression {
  const reader = new TokenReader(body, 'typed');
  const value = expression(reader);
  return reader.isAtLineEnd ? value : fail(ERROR.syntax);
}
