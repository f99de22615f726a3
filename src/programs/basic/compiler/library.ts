/** What compiled code calls, for all that it does not do inline. Numbers are doubles, and strings `Text`s. */
import type { Import } from '../../../machine/wasm/code.ts';
import type { Arithmetic, FunctionName } from '../syntax/expression-tree.ts';

export type InlineFunction = 'ABS' | 'INT' | 'SGN' | 'NOT' | 'PI' | 'LEN';

/** These give an i32, and a variable that gets their value has the binary form. */
export const BINARY_FUNCTIONS: readonly FunctionName[] = ['LEN', 'ASC', 'PEEK', 'PEEK#', 'POINT', 'NOT'];

export interface Library {
  /** To twelve digits, and as an expression's last operation to ten. */
  readonly operators: Readonly<Record<Arithmetic, { readonly exact: Import; readonly rounded: Import }>>;
  readonly functions: Readonly<Record<Exclude<FunctionName, InlineFunction>, Import>>;
  readonly rounded: Import;

  /** (address, capacity) */
  readonly readText: Import;
  /** (address, capacity, text) */
  readonly storeText: Import;
  readonly join: Import;
  /** (text, text, room) */
  readonly order: Import;
  /** (name word) gives the address of a two-character name, which it makes. */
  readonly make: Import;
  /** (number from 1, is text) gives the address of a fixed variable. */
  readonly numbered: Import;

  /** (is text) gives the next item of DATA, notes its mark, and takes ticks. */
  readonly read: Import;

  /** (counter's address, limit, step, body) */
  readonly openLoop: Import;
  /** (counter's address) makes its loop the innermost. */
  readonly unwind: Import;
  /** (number or text, is text, the jump's own line, whether 0 is the first line) gives a position, and takes ticks. */
  readonly seek: Import;
  /** (address, byte) may end the burst. */
  readonly POKE: Import;
  readonly 'POKE#': Import;

  /** (error number) */
  readonly fail: Import;
  /** (subscript, how many there are) */
  readonly failSubscript: Import;
  /** For an ON GOTO that does not end its line. */
  readonly failUnended: Import;
}
