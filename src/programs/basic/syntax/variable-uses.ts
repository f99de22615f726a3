/** Which variables a line reads, and which it sets. */
import { partsOf, type Expression } from './expression-tree.ts';
import { parseData, parseLine } from './line.ts';
import { expressionsIn, isAction, type Statement } from './statement-tree.ts';

export interface VariableUse {
  /** `@` and `@$` stand for any fixed variable. */
  readonly name: string;
  readonly isArray: boolean;
  readonly role: 'read' | 'set' | 'dimensioned';
  /** The index in the line at which its statement starts. */
  readonly at: number;
}

function storedBy(statement: Statement): readonly Expression[] {
  if (isAction(statement))
    return statement.operands.flatMap((operand) =>
      operand && 'variable' in operand ? operand.variable : [],
    );
  if (statement.kind === 'FOR') return [statement.counter];
  return 'variable' in statement ? [statement.variable] : [];
}

function usesIn(statement: Statement, at: number, more: readonly Expression[]): VariableUse[] {
  // NEXT only names the loop that it ends.
  if (statement.kind === 'NEXT') return [];
  const stored = storedBy(statement);
  const uses: VariableUse[] = [];
  const visit = (expression: Expression | undefined): void => {
    if (!expression) return;
    const role = stored.includes(expression) ? 'set' : 'read';
    if (expression.kind === 'variable')
      uses.push({ name: expression.name, isArray: expression.subscripts.length > 0, role, at });
    if (expression.kind === 'numbered')
      uses.push({ name: expression.type === 'text' ? '@$' : '@', isArray: true, role, at });
    partsOf(expression).forEach(visit);
  };
  [...expressionsIn(statement), ...more].forEach(visit);
  if (statement.kind === 'ON') for (const { expression } of statement.targets) visit(expression);
  if (statement.kind === 'DIM') uses.push({ name: statement.name, isArray: true, role: 'dimensioned', at });
  if (statement.kind === 'INPUT#' && statement.whole)
    uses.push({ name: statement.whole, isArray: true, role: 'set', at });
  return uses;
}

export function variablesOfLine(body: Uint8Array, parsed = parseLine(body)): VariableUse[] {
  const data = (): Expression[] => parseData(body).map(({ expression }) => expression);
  return parsed.flatMap(({ statement, at }) =>
    usesIn(statement, at, statement.kind === 'DATA' ? data() : []),
  );
}
