/** Compiles a run of lines, or one expression, to WebAssembly. */
import { F64, I32, type Code } from '../../../machine/wasm/code.ts';
import { encodeModule, type EncodedModule } from '../../../machine/wasm/module.ts';
import { endOf, isTyped, startOf, type Line, type Position } from '../memory/lines.ts';
import type { Expression } from '../syntax/expression-tree.ts';
import type { ParsedStatement, Statement } from '../syntax/statement-tree.ts';
import { CallEmitter } from './calls.ts';
import { costMs, ticksFor } from './costs.ts';
import { ControlFlow, type BasicBlock } from './control-flow.ts';
import { entryPointsOf } from './entry-points.ts';
import { ExpressionEmitter } from './expressions.ts';
import type { Library } from './library.ts';
import { sizeOf, SMALL_SIZE } from './size.ts';
import { StatementEmitter, type CompileContext } from './statements.ts';

export interface ParsedLine {
  readonly line: Line;
  readonly statements: readonly ParsedStatement[];
}

/** Predicts where each NEXT will jump: to the body of the nearest FOR above it that has the same counter. */
function likelyLoopBodies(lines: readonly ParsedLine[]): Map<Statement, Position | undefined> {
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

/** A line typed at the prompt differs in two ways: it is charged no time, and is not recorded as the line last left. */
export function compileLines(lines: readonly ParsedLine[], context: CompileContext): EncodedModule {
  const last = (lines.at(-1) as ParsedLine).line;
  const isTypedLine = isTyped(last);
  const isOptimised = context.tier === 'optimised';
  const isSmall = lines.reduce((size, line) => size + sizeOf(line), 0) <= SMALL_SIZE;
  const hasFastPaths = isOptimised || (isSmall && !isTypedLine);
  const calls = new CallEmitter(context.library);
  const expressions = new ExpressionEmitter(calls, context.bindings, isTypedLine, hasFastPaths);
  const { locals } = expressions.temporaries;
  const control = new ControlFlow(locals);
  const bodies = likelyLoopBodies(lines);
  calls.beforeCall = control.saveState;
  const blocks = lines.flatMap(({ line, statements }) => {
    const start = startOf(line);
    const code = new StatementEmitter(context, control, expressions, line, start + statements.length, bodies);
    return entryPointsOf(statements).map((isEntryPoint, index): BasicBlock => {
      const [position, parsed] = [start + index, statements[index]];
      const emit = (): Code => {
        if (!parsed) return isTypedLine ? [] : code.recordLeftLine;
        expressions.offset = line.offset;
        const ticks = isTypedLine ? 0 : ticksFor(costMs(parsed));
        return [control.begin({ position, isEntryPoint }, ticks), code.of(parsed.statement, position + 1)];
      };
      return { position, isEntryPoint, emit };
    });
  });
  const body = control.body(blocks, startOf({ offset: endOf(last) }), isOptimised);
  return encodeModule({ params: [I32], result: I32, locals, body: [expressions.variables.reload, body] });
}

/** Compiles an item of DATA, or an answer to INPUT. */
export function compileExpression(expression: Expression, line: Line, library: Library): EncodedModule {
  const expressions = new ExpressionEmitter(new CallEmitter(library), () => undefined, isTyped(line));
  expressions.offset = line.offset;
  const body = [expressions.variables.reload, expressions.value(expression)];
  return encodeModule({ params: [], result: F64, locals: expressions.temporaries.locals, body });
}
