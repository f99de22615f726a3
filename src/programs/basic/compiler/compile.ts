/** Compiles a run of lines, or one expression, to WebAssembly. */
import { F64, I32, type Code } from '../../../machine/wasm/code.ts';
import { encodeModule, type EncodedModule } from '../../../machine/wasm/module.ts';
import { endOf, isTyped, startOf, type Line, type Position } from '../memory/lines.ts';
import type { Expression } from '../syntax/expression-tree.ts';
import type { Placed, Statement } from '../syntax/statement-tree.ts';
import { Calls } from './calls.ts';
import { costMs, ticksFor } from './costs.ts';
import { Course, type Section } from './course.ts';
import { entrancesOf } from './entrances.ts';
import { ExpressionCode } from './expressions.ts';
import type { Library } from './library.ts';
import { StatementCode, type Surroundings } from './statements.ts';

export interface ParsedLine {
  readonly line: Line;
  readonly statements: readonly Placed[];
}

/** Each statement has a section, and so has the line's end. */
export const sectionsIn = ({ statements }: ParsedLine): number => statements.length + 1;

/** For each NEXT, where the last FOR above it on a counter of that name starts its body. */
function likelyBodies(lines: readonly ParsedLine[]): Map<Statement, Position | undefined> {
  const byName = new Map<string, Position>();
  const bodies = new Map<Statement, Position | undefined>();
  for (const { line, statements } of lines) {
    statements.forEach(({ statement }, index) => {
      if (!('counter' in statement) || statement.counter.kind !== 'variable') return;
      if (statement.kind === 'FOR') byName.set(statement.counter.name, startOf(line) + index + 1);
      else bodies.set(statement, byName.get(statement.counter.name));
    });
  }
  return bodies;
}

/** What is typed takes no time, and is no line to be left. */
export function compileLines(lines: readonly ParsedLine[], surroundings: Surroundings): EncodedModule {
  const last = (lines.at(-1) as ParsedLine).line;
  const isEntry = isTyped(last);
  const calls = new Calls(surroundings.library);
  const expressions = new ExpressionCode(calls, surroundings.directory, isEntry);
  const { locals } = expressions.temporaries;
  const course = new Course(locals);
  const bodies = likelyBodies(lines);
  calls.note = course.note;
  const all = lines.flatMap(({ line, statements }) => {
    const start = startOf(line);
    const code = new StatementCode(
      surroundings,
      course,
      expressions,
      line,
      start + statements.length,
      bodies,
    );
    return entrancesOf(statements).map((isEntrance, index): Section => {
      const [position, placed] = [start + index, statements[index]];
      const write = (): Code => {
        if (!placed) return isEntry ? [] : code.leaving;
        expressions.offset = line.offset;
        const ticks = isEntry ? 0 : ticksFor(costMs(placed));
        return [course.begin({ position, isEntrance }, ticks), code.of(placed.statement, position + 1)];
      };
      return { position, isEntrance, write };
    });
  });
  const body = course.body(all, startOf({ offset: endOf(last) }), surroundings.load !== 'light');
  return encodeModule({ params: [I32], result: I32, locals, body: [expressions.variables.reload, body] });
}

/** For an item of DATA, or an answer to INPUT. */
export function compileExpression(expression: Expression, line: Line, library: Library): EncodedModule {
  const expressions = new ExpressionCode(new Calls(library), () => undefined, isTyped(line));
  expressions.offset = line.offset;
  const body = [expressions.variables.reload, expressions.value(expression)];
  return encodeModule({ params: [], result: F64, locals: expressions.temporaries.locals, body });
}
