/** A pool of WebAssembly locals for intermediate values. */
import { F64, I32, Locals, type Code, type Local, type ValueType } from '../../../machine/wasm/code.ts';

export class Temporaries {
  readonly locals = new Locals();
  private readonly free: Record<ValueType, Local[]> = { [I32]: [], [F64]: [] };

  /** Reserves a local while `use` emits its code, and then returns it to the pool. */
  borrow(type: ValueType, use: (local: Local) => Code): Code {
    const local = this.free[type].pop() ?? this.locals.add(type);
    const code = use(local);
    this.free[type].push(local);
    return code;
  }

  /** Evaluates a value once, for code that reads it several times. */
  hold(type: ValueType, value: Code, use: (held: Code) => Code): Code {
    return this.borrow(type, (local) => [local.set(value), use(local.get)]);
  }
}
