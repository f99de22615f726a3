/** Where a line speaks of lines by their numbers. */
import { piecesOf } from '../text/pieces.ts';
import { partsOf, type Expression, type TokenSpan } from './expression-tree.ts';
import { parseLine } from './line.ts';
import { expressionsIn, type Statement } from './statement-tree.ts';

export interface References {
  readonly literals: readonly (TokenSpan & { readonly value: number })[];
  /** Whether it also works a line's number out, reads one with STATUS 4, or has a jump and a mistake. */
  readonly hasHidden: boolean;
}

const JUMPING = ['GOTO', 'GOSUB', 'THEN', 'RESTORE'];

export function targetsOf(statement: Statement): readonly (Expression | undefined)[] {
  if ('target' in statement) return [statement.target.expression];
  if (statement.kind === 'ON') return statement.targets.map(({ expression }) => expression);
  const { kind } = statement;
  return kind === 'RESTORE' || kind === 'ON ERROR' || kind === 'LLIST' ? statement.operands : [];
}

function readsLineNumber(expression: Expression | undefined): boolean {
  if (!expression) return false;
  const parts = partsOf(expression);
  const isStatus = expression.kind === 'call' && expression.name === 'STATUS';
  return isStatus && parts[0]?.kind === 'number' ? parts[0].value >= 4 : parts.some(readsLineNumber);
}

export function referencesIn(body: Uint8Array): References {
  const statements = parseLine(body).map(({ statement }) => statement);
  // An empty item of ON is a mistake, and leads nowhere.
  const targets = statements
    .flatMap(targetsOf)
    .filter((target) => target?.type === 'number' && target.kind !== 'mistake');
  const literals = targets.filter((target) => target?.kind === 'number');
  const isUnread =
    statements.at(-1)?.kind === 'fault' &&
    piecesOf(body).some(({ keyword }) => JUMPING.includes(keyword?.name ?? ''));
  const hasHidden =
    literals.length < targets.length || isUnread || statements.flatMap(expressionsIn).some(readsLineNumber);
  return { literals, hasHidden };
}
