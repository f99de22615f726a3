/** What carrying out a statement leads to. */
import type { Task } from '../../../machine/task.ts';
import type { Position } from '../memory/lines.ts';
import type { Cell } from '../memory/variables.ts';
import type { Halt } from './halt.ts';

/** INPUT's, for the console to put. */
export interface InputQuestion {
  readonly prompt: string;
  /** Whether the answer follows the prompt, or replaces it. */
  readonly keepsPrompt: boolean;
  readonly cell: Cell;
  /** Where an empty answer leads. */
  readonly lineEnd: Position;
}

/** Where to go on. Undefined means the next statement. */
export type Sequel = void | Position | Halt;

/** A task does something that waits. If BREAK cuts it short, CONT goes on with the next statement, or takes a CALL up again. */
export type StatementOutcome = Sequel | Task<Sequel> | InputQuestion;
