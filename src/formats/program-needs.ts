/** What a program's text shows of the keys and the files that it asks for. */
import { keyForChar, type KeyName } from '../machine/keys.ts';
import { leadingLines } from '../programs/basic/text/image.ts';
import { usesKeyword } from '../programs/basic/text/pieces.ts';
import { partsOf, type Expression } from '../programs/basic/syntax/expression-tree.ts';
import { parseLine } from '../programs/basic/syntax/line.ts';
import { expressionsIn, type Statement } from '../programs/basic/syntax/statement-tree.ts';

function* statementsIn(
  image: Uint8Array,
): Generator<[Statement, (text: Expression | undefined) => string | undefined]> {
  for (const { body } of leadingLines(image).lines) {
    const literal = (text: Expression | undefined): string | undefined =>
      text?.kind === 'text' ? String.fromCharCode(...body.subarray(text.start, text.end)) : undefined;
    for (const { statement } of parseLine(body)) yield [statement, literal];
  }
}

const isInkey = (expression: Expression): boolean =>
  expression.kind === 'call' && expression.name === 'INKEY$';

/** The keys that INKEY$, or a variable that takes it, is compared with. */
export function keysAskedFor(image: Uint8Array): KeyName[] {
  if (!usesKeyword(image, 'INKEY$')) return [];
  const statements = [...statementsIn(image)];
  const holders = statements.flatMap(([statement]) =>
    statement.kind === 'LET' && isInkey(statement.value) && 'name' in statement.variable
      ? statement.variable.name
      : [],
  );
  const keys = new Set<KeyName | undefined>();
  for (const [statement, literal] of statements) {
    const visit = (expression: Expression | undefined): void => {
      if (!expression) return;
      if (expression.kind === 'comparison' && /^(=|<>)$/.test(expression.operator)) {
        const { left, right } = expression;
        const isKey = isInkey(left) || (left.kind === 'variable' && holders.includes(left.name));
        if (isKey) keys.add(keyForChar(literal(right) ?? ''));
      }
      partsOf(expression).forEach(visit);
    };
    expressionsIn(statement).forEach(visit);
  }
  return [...keys].filter((key) => key !== undefined);
}

/** The names after CLOAD M. One that is left out is empty. */
export function codeFilesAskedFor(image: Uint8Array): string[] {
  return [...statementsIn(image)].flatMap(([statement, literal]) => {
    if (statement.kind !== 'CLOAD M') return [];
    const [name] = statement.operands;
    return (name ? literal(name) : '') ?? [];
  });
}
