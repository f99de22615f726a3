/** Which key comes next in typing and running a program. That is read off the machine, so no slip can derail it. */
import { glyph } from '../../../machine/font.ts';
import { keyForChar, type KeyName } from '../../../machine/keys.ts';
import { CELL_COLUMNS, LCD_CELLS, type Lcd } from '../../../machine/lcd.ts';
import type { Machine } from '../../../machine/machine.ts';

export interface Step {
  readonly mode: 'PRO' | 'RUN';
  /** What is typed, before ENTER. A step without is done once the mode is right. */
  readonly line?: string;
  /** What the LCD shows once the line has been taken. */
  readonly result?: RegExp | string;
}

const NUMBER = /^ +\d+$/;
const RUN: Step = { mode: 'RUN', line: 'RUN', result: NUMBER };
export const PLAY: Step = { mode: 'RUN' };

/** @param lines Of a program that prints a number. */
export function stepsFor(lines: readonly string[]): Step[] {
  const typing = lines.map((line): Step => ({ mode: 'PRO', line, result: line.replace(' ', ':') }));
  return [{ mode: 'PRO' }, ...typing, { mode: 'RUN' }, RUN, PLAY];
}

function showsResult({ result }: Step, { text }: Lcd): boolean {
  return result instanceof RegExp ? result.test(text) : result === text;
}

export interface Advice {
  readonly key: KeyName;
  /** How many characters of the step's line are in place. */
  readonly typed: number;
  /** Whether the key only mends something. */
  readonly isDetour?: boolean;
  /** Whether all is right but the last character. */
  readonly isSlip?: boolean;
}

/** The step that holds now, given the one that held before. A program that was stopped is run again. */
export function stepAfter(steps: readonly Step[], step: Step, { device: { lcd } }: Machine): Step {
  if (step === PLAY) return NUMBER.test(lcd.text) || lcd.annunciators.has('BUSY') ? PLAY : RUN;
  const isDone = lcd.annunciators.has(step.mode) && (!step.result || showsResult(step, lcd));
  return (isDone && steps[steps.indexOf(step) + 1]) || step;
}

/** The text before the cursor, with its last spaces. Undefined unless a line is being typed at its end. */
function typedOn({ text, columns }: Lcd): string | undefined {
  const isCursor = (cell: number): boolean =>
    glyph('_').every((dots, x) => columns[cell * CELL_COLUMNS + x] === dots);
  const cursor = [...Array(LCD_CELLS).keys()].find(isCursor);
  return cursor === undefined ? undefined : text.padEnd(cursor);
}

export function adviceFor(steps: readonly Step[], step: Step, machine: Machine): Advice {
  const { lcd, keypad } = machine.device;
  const detour = (key: KeyName): Advice => ({ key, typed: 0, isDetour: true });
  if (!machine.isOn) return detour('ON');
  if (keypad.modifiers.shift) return detour('SHIFT');
  if (keypad.modifiers.def) return detour('DEF');
  if (keypad.modifiers.small) return detour('SML');
  const { line, mode } = step;
  if (step === PLAY) return { key: 'ENTER', typed: 0 };
  if (!line) return { key: 'MODE', typed: 0 };
  if (!lcd.annunciators.has(mode)) return detour('MODE');

  const isFresh = lcd.text === '>' || steps.some((one) => showsResult(one, lcd));
  const text = isFresh ? '' : typedOn(lcd);
  if (text === undefined) return detour('CL');
  if (line.startsWith(text))
    return { key: keyForChar(line.charAt(text.length)) ?? 'ENTER', typed: text.length };
  return { ...detour('CL'), isSlip: line.startsWith(text.slice(0, -1)) };
}
