/**
 * The functions that compiled code imports. Numbers are passed as doubles, and strings as `Text`s. A comment that
 * starts with brackets lists the function's parameters.
 */
import type { Import } from '../../../machine/wasm/code.ts';
import type { Arithmetic, FunctionName } from '../syntax/expression-tree.ts';

export type InlineFunction = 'ABS' | 'INT' | 'SGN' | 'NOT' | 'PI' | 'LEN';

/** These return an i32. A variable that gets their value holds it in the original's binary form. */
export const BINARY_FUNCTIONS: readonly FunctionName[] = ['LEN', 'ASC', 'PEEK', 'PEEK#', 'POINT', 'NOT'];

export interface Library {
  /** `exact` keeps twelve digits. `rounded` is for an expression's last operation, and keeps ten. */
  readonly operators: Readonly<Record<Arithmetic, { readonly exact: Import; readonly rounded: Import }>>;
  readonly functions: Readonly<Record<Exclude<FunctionName, InlineFunction>, Import>>;
  readonly rounded: Import;

  /** (address, capacity) */
  readonly readText: Import;
  /** (address, capacity, text) */
  readonly storeText: Import;
  readonly join: Import;
  /** (text, text, room in the string buffer) compares two strings, and returns a number below, at or above 0. */
  readonly order: Import;
  /** (name word) creates a variable with a two-character name, and returns its address. */
  readonly make: Import;
  /** (number from 1, is text) returns the address of the fixed variable `@(n)` or `@$(n)`. */
  readonly numbered: Import;

  /** (is text) returns the next item of DATA. It sets `HEAP.dataMark`, and charges ticks. */
  readonly read: Import;

  /** (counter's address, limit, step, body) */
  readonly openLoop: Import;
  /** (counter's address) drops the loops inside the one with this counter. */
  readonly unwind: Import;
  /** (number or text, is text, the jump's own line) returns the target's position, and charges ticks. */
  readonly seek: Import;
  /** (address, byte) may end the burst. */
  readonly POKE: Import;
  readonly 'POKE#': Import;

  /** (error number) */
  readonly fail: Import;
  /** (subscript, how many there are) */
  readonly failSubscript: Import;
  /** Raises the error for an ON GOTO that is not the last statement of its line. */
  readonly failUnended: Import;
}
