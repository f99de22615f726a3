/**
 * Finds the entry points: the statements at which compiled code can stop and later be entered again. The fewer
 * there are, the better the engine optimises. Statements between two entry points only calculate, so nobody can
 * tell that they run without a pause. The items of one PRINT also run together, so that it is never seen half done.
 */
import { partsOf, type Expression, type FunctionName } from '../syntax/expression-tree.ts';
import { expressionsIn, isAction, type ParsedStatement, type Statement } from '../syntax/statement-tree.ts';

const INPUT_FUNCTIONS: readonly FunctionName[] = ['INKEY$', 'TIME', 'PEEK#'];
/** RETURN or NEXT jumps to the statement after one of these. */
const RESUMED_AFTER: readonly Statement['kind'][] = ['GOSUB', 'ON', 'FOR'];

function readsInput(expression: Expression | undefined): boolean {
  if (!expression) return false;
  return (
    (expression.kind === 'call' && INPUT_FUNCTIONS.includes(expression.name)) ||
    partsOf(expression).some(readsInput)
  );
}

const hasSideEffect = (statement: Statement): boolean => isAction(statement) || 'bytes' in statement;

/** Gives one flag for each statement of a line, and a last one for the line's end. */
export function entryPointsOf(statements: readonly ParsedStatement[]): boolean[] {
  return [...statements, undefined].map((parsed, index) => {
    const before = statements[index - 1]?.statement;
    if (before && 'endsList' in before && !before.endsList) return false;
    if (!before || hasSideEffect(before) || RESUMED_AFTER.includes(before.kind)) return true;
    return (
      parsed !== undefined &&
      (hasSideEffect(parsed.statement) || expressionsIn(parsed.statement).some(readsInput))
    );
  });
}
