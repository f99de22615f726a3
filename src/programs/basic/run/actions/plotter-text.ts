/** The statements that print text on the plotter. */
import type { Plotter } from '../../../../machine/plotter/plotter.ts';
import type { Task } from '../../../../machine/task.ts';
import { ERROR, fail } from '../../errors.ts';
import { wholeIn } from '../../numbers/decimal.ts';
import type { Using } from '../../numbers/using.ts';
import type { Value } from '../../numbers/value.ts';
import type { PrintItem } from '../../syntax/statement-tree.ts';
import type { StoredLine } from '../../text/image.ts';
import { listedText } from '../../text/pieces.ts';
import type { Runtime } from '../runtime.ts';
import type { Performers } from './action.ts';
import { plot, requireMode } from './plotter-job.ts';
import { fieldOf, inColumn, type PrintField } from './print-list.ts';

/** LF refuses to go this far behind the furthest point. */
const REVERSE_LIMIT_STEPS = 500;
const LISTING_INDENT = 4;

function tab(plotter: Plotter, column: number): void {
  requireMode(plotter, 'text');
  plotter.tab(wholeIn(column, 0, plotter.columns - 1));
}

/** At the start of a line, a number on its own is flush right. */
function printAlone(plotter: Plotter, { text, value }: PrintField): void {
  if (typeof value === 'string' || plotter.column > 0) plotter.print(text);
  else if (text.trimStart().length > plotter.columns) fail(ERROR.widerThanPaper);
  else plotter.print(text.trimStart().padStart(plotter.columns));
  plotter.endLine();
}

function print(plotter: Plotter, item: PrintItem, value: Value | undefined, using: Using): void {
  const { role, separator, endsList } = item;
  if (separator === ',') requireMode(plotter, 'text');
  if (role === 'USING') using.set((value ?? '') as string);
  else if (role === 'TAB') tab(plotter, value as number);
  else if (value !== undefined) {
    const field = fieldOf(value, using);
    if (plotter.mode === 'graph') plotter.label(field.text);
    else if (separator === ';') plotter.print(field.text);
    else if (separator === ',' && plotter.size === 1) {
      const half = inColumn(field, plotter.columns / 2);
      plotter.print(endsList ? half.trimEnd() : half);
    } else return printAlone(plotter, field);
  }
  if (endsList && !item.isOpen && plotter.mode === 'text') plotter.endLine();
}

function listLine(plotter: Plotter, { number, body }: StoredLine): void {
  let rest = `${String(number).padStart(number < 1000 ? 3 : 5)}:${listedText(body)}`.trimEnd();
  for (let indent = 0; rest; indent = LISTING_INDENT) {
    plotter.tab(indent);
    plotter.print(rest.slice(0, plotter.columns - indent));
    plotter.endLine();
    rest = rest.slice(plotter.columns - indent);
  }
}

/** Each line is a job of its own, so that BREAK can come between two. */
function* listOnPaper(runtime: Runtime, lines: readonly StoredLine[]): Task {
  plot(runtime, 'either', (plotter) => {
    const { size } = plotter;
    plotter.select('text');
    plotter.size = Math.min(size, plotter.size);
    plotter.feed(1);
  });
  for (const line of lines) {
    yield* runtime.pace.settle();
    plot(runtime, 'either', (plotter) => listLine(plotter, line));
  }
  yield* runtime.pace.settle();
  plot(runtime, 'either', (plotter) => plotter.feed(3));
}

/** A label must exist, while a number is only a bound. */
function linesBetween({ workArea: { program } }: Runtime, first?: Value, last?: Value): StoredLine[] {
  const start = typeof first === 'string' ? program.targets.find(first).index : 0;
  const end = typeof last === 'string' ? program.targets.find(last).index + 1 : undefined;
  const [least, most] = [typeof first === 'number' ? first : 0, typeof last === 'number' ? last : Infinity];
  const lines = program.lines.slice(start, end).filter(({ number }) => number >= least && number <= most);
  return lines.length > 0 || (first ?? last) === undefined ? lines : fail(ERROR.noLine);
}

export const PLOTTER_TEXT = {
  TAB: (runtime, [column]) => plot(runtime, 'text', (plotter) => tab(plotter, column)),

  LPRINT: (runtime, [value], { statement, isFurther }) =>
    plot(
      runtime,
      'either',
      (plotter) => print(plotter, statement, value, runtime.workArea.system.using),
      isFurther,
    ),

  LF: (runtime, [count]) =>
    plot(runtime, 'text', (plotter) => {
      const { furthestY, head } = plotter.paper;
      const lines = wholeIn(count, -32768, 32767);
      const stepsBehind = furthestY - head.y - lines * plotter.linePitch;
      if (lines < 0 && stepsBehind >= REVERSE_LIMIT_STEPS) fail(ERROR.paperReversed);
      plotter.feed(lines);
    }),

  LLIST: (runtime, [first, last], { statement }) =>
    listOnPaper(runtime, linesBetween(runtime, first, statement.isRange ? last : first)),
} satisfies Partial<Performers>;
