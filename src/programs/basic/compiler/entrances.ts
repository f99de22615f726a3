/**
 * Where compiled code can stop and be entered again. Between two entrances lie only statements that work things
 * out, so nobody can tell that they run in one go, and the engine makes better code of them. A print's
 * items run in one go too, so that it is never seen half done.
 */
import { partsOf, type Expression, type FunctionName } from '../syntax/expression-tree.ts';
import { expressionsIn, isAction, type Placed, type Statement } from '../syntax/statement-tree.ts';

const READING_THE_WORLD: readonly FunctionName[] = ['INKEY$', 'TIME', 'PEEK#'];
const COMING_BACK: readonly Statement['kind'][] = ['GOSUB', 'ON', 'FOR'];

function readsTheWorld(expression: Expression | undefined): boolean {
  if (!expression) return false;
  return (
    (expression.kind === 'call' && READING_THE_WORLD.includes(expression.name)) ||
    partsOf(expression).some(readsTheWorld)
  );
}

const hasEffect = (statement: Statement): boolean => isAction(statement) || 'bytes' in statement;

/** For each statement of a line, and then for its end, whether it is an entrance. */
export function entrancesOf(statements: readonly Placed[]): boolean[] {
  return [...statements, undefined].map((placed, index) => {
    const before = statements[index - 1]?.statement;
    if (before && 'endsList' in before && !before.endsList) return false;
    if (!before || hasEffect(before) || COMING_BACK.includes(before.kind)) return true;
    return (
      placed !== undefined &&
      (hasEffect(placed.statement) || expressionsIn(placed.statement).some(readsTheWorld))
    );
  });
}
