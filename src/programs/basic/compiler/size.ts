/**
 * Estimates how much code a line compiles to. The engine's optimiser needs memory and time out of all proportion
 * for a very large function, so the size of each must be limited.
 */
import { partsOf, type Expression } from '../syntax/expression-tree.ts';
import { expressionsIn, type ParsedStatement } from '../syntax/statement-tree.ts';

/** Code of up to this size is cheap to compile. It has inline arithmetic from the start, and is optimised after one time slice. */
export const SMALL_SIZE = 32;
/** Ordinary lines have fewer operations than this for each basic block. */
const OPERATIONS_PER_BLOCK = 2;

/** Counts operators, function calls and array accesses. */
function operationsIn(expressions: readonly (Expression | undefined)[]): number {
  let count = 0;
  for (const expression of expressions) {
    const parts = expression ? partsOf(expression) : [];
    if (parts.length > 0) count += 1 + operationsIn(parts);
  }
  return count;
}

/** The number of basic blocks: one for each statement and one for the line's end. Long expressions count as more. */
export function sizeOf({ statements }: { readonly statements: readonly ParsedStatement[] }): number {
  const operations = operationsIn(statements.flatMap(({ statement }) => expressionsIn(statement)));
  return Math.max(statements.length + 1, Math.ceil(operations / OPERATIONS_PER_BLOCK));
}
