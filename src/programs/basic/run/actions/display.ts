/** Statements that write on the LCD, and the wait that follows them. */
import { CELL_COLUMNS, LCD_CELLS, LCD_COLUMNS } from '../../../../machine/lcd.ts';
import { ERROR, fail } from '../../errors.ts';
import { isTyped, type Line } from '../../memory/lines.ts';
import { wholeIn } from '../../numbers/decimal.ts';
import type { Value } from '../../numbers/value.ts';
import type { PrintItem } from '../../syntax/statement-tree.ts';
import { say } from '../../words.ts';
import type { StatementOutcome } from '../outcome.ts';
import type { Runtime } from '../runtime.ts';
import type { Performers } from './action.ts';
import { fieldOf, inColumn } from './print-list.ts';

const PAUSE_MS = 850;
const WAIT_TICK_MS = 1000 / 64;
/** A lone item on a cleared LCD takes this at any length. A list takes time for each character. */
const LONE_ITEM_MS = 31;
const CLEARING_MS = { ';': 6.5, ',': 26 };
const CHARACTER_MS = 1.2;
const NUMBER_MS = 2.6;
const DOTS_ITEM_MS = 4;
const HEX_PAIR_MS = 0.6;

function write({ screen, pace, workArea: { system } }: Runtime, value: Value, item: PrintItem): void {
  const { separator, isOpen, followsValue } = item;
  const field = fieldOf(value, system.using);
  const isNumber = typeof value === 'number';
  const clears = !followsValue && (separator === ',' || system.heldColumn === undefined);
  const isAlone = clears && !separator;
  const text =
    separator === ','
      ? inColumn(field, LCD_CELLS / 2)
      : isAlone && isNumber
        ? field.text.padStart(LCD_CELLS).slice(-LCD_CELLS)
        : field.text;
  if (clears) screen.release();
  if (!followsValue) screen.begin();
  screen.print(text, isOpen);
  screen.lastValue = value;
  const writingMs = field.text.length * CHARACTER_MS + (isNumber ? NUMBER_MS : 0);
  pace.chargeHeavy(isAlone ? LONE_ITEM_MS : writingMs + (clears && separator ? CLEARING_MS[separator] : 0));
}

function print(runtime: Runtime, value: Value | undefined, item: PrintItem): void {
  const isValue = item.role === 'value' && value !== undefined;
  if (isValue) write(runtime, value, item);
  else if (item.role === 'USING') runtime.workArea.system.using.set((value ?? '') as string);
  if (!item.endsList) return;
  if (isValue || item.followsValue) runtime.screen.announce();
  else runtime.screen.release();
}

function dotsOf(value: Value): number[] {
  if (typeof value === 'number') return [wholeIn(value, 0, 255)];
  const dots: number[] = [];
  if (/[^\dA-F]/.test(value.slice(0, value.length & ~1))) fail(ERROR.doesNotFit, say.why.badHex());
  for (let end = 2; end <= value.length; end += 2) dots.push(parseInt(value.slice(end - 2, end), 16));
  return dots;
}

/** Waits as WAIT says. */
function waitAfter({ workArea, pace }: Runtime, line: Line): StatementOutcome {
  const { waitTicks } = workArea.system;
  if (isTyped(line)) return { kind: 'shown' };
  if (waitTicks === undefined) return { kind: 'printed', line };
  return waitTicks > 0 ? pace.pass(waitTicks * WAIT_TICK_MS) : undefined;
}

export const DISPLAY = {
  PRINT(runtime, [value], { statement, line }) {
    print(runtime, value, statement);
    if (statement.endsList) return waitAfter(runtime, line);
  },

  PAUSE(runtime, [value], { statement }) {
    print(runtime, value, statement);
    if (statement.endsList) return runtime.pace.pass(PAUSE_MS);
  },

  GPRINT(runtime, [value], { statement: { hasGap, isOpen, endsList }, line, isFurther }) {
    const { screen, pace } = runtime;
    if (value === undefined) screen.release();
    else {
      const dots = dotsOf(value);
      pace.chargeHeavy(DOTS_ITEM_MS + (typeof value === 'string' ? dots.length * HEX_PAIR_MS : 0));
      if (hasGap) dots.push(0);
      if (!isFurther) screen.begin();
      screen.draw(dots, isOpen);
      screen.onDots?.();
    }
    if (endsList) return waitAfter(runtime, line);
  },

  CURSOR({ workArea }, [cell]) {
    workArea.system.heldColumn = cell && wholeIn(cell, 0, LCD_CELLS - 1) * CELL_COLUMNS;
  },

  GCURSOR({ workArea }, [column]) {
    workArea.system.heldColumn = wholeIn(column, 0, LCD_COLUMNS - 1);
  },

  CLS({ screen, pace }) {
    screen.clear();
    pace.chargeHeavy();
  },

  USING: ({ workArea }, [pattern = '']) => workArea.system.using.set(pattern),

  WAIT({ workArea }, [ticks]) {
    workArea.system.waitTicks = ticks && wholeIn(ticks, 0, 0xffff);
  },
} satisfies Partial<Performers>;
