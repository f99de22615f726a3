/**
 * Emits calls into the library. Only a call can raise an error or read the running state, so compiled code keeps
 * that state in locals and saves it just before each call.
 */
import { call, i32, UNREACHABLE, type Code, type Import } from '../../../machine/wasm/code.ts';
import type { Library } from './library.ts';

export class CallEmitter {
  /** The code that saves the state. */
  beforeCall: Code = [];

  constructor(readonly library: Library) {}

  to(called: Import, ...values: Code[]): Code {
    return call(called, values, this.beforeCall);
  }

  /** Raises a BASIC error. */
  failure(code: number): Code {
    return [this.to(this.library.fail, i32.const(code)), UNREACHABLE];
  }
}
