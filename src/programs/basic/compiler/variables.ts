/** Emits the code that finds a variable, reads it and stores into it. */
import { F64, f64, I32, i32, UNREACHABLE, when, type Code, type Local } from '../../../machine/wasm/code.ts';
import { BINARY, ENTRY, HEAP, STALE, type DirectoryEntry } from '../memory/heap.ts';
import { addressOfFixed, entryOf, isFixedName, nameWord, TEXT_CAPACITY } from '../memory/names.ts';
import { NUMBER_BYTES } from '../numbers/bytes.ts';
import type { Numeric, Variable } from '../syntax/expression-tree.ts';
import type { CallEmitter } from './calls.ts';
import type { Temporaries } from './temporaries.ts';

export const DECIMAL_MARK = i32.const(STALE);
export const BINARY_MARK = i32.const(STALE | BINARY);
export const markAt = (address: Code): Code => i32.or(i32.load8(HEAP.marks, address), DECIMAL_MARK);

/** Gives a variable's directory entry if the code may embed it as constants. Otherwise the code reads it at run time. */
export type Bindings = (word: number) => DirectoryEntry | undefined;

const isSimple = (variable: Variable): boolean =>
  variable.kind === 'variable' && variable.subscripts.length === 0;

/** The 16-bit word that encodes the variable's name. Fixed variables have none, as they are not in the directory. */
function wordOf(variable: Variable): number | undefined {
  if (variable.kind === 'numbered') return undefined;
  return isSimple(variable) && isFixedName(variable.name)
    ? undefined
    : nameWord(variable.name, !isSimple(variable));
}

export class VariableEmitter {
  /**
   * A numeric variable with a constant address is cached in a local, and a store writes both local and memory.
   * This code loads all those locals. It runs on entry, and after a POKE or a store through `@()`. The list grows
   * as lines are compiled, so each use of it covers every cached variable.
   */
  readonly reload: Code[] = [];
  private readonly cachedLocals = new Map<number, Local>();

  /** @param truncated Emits a subscript: the expression without its fraction, as an i32. */
  constructor(
    private readonly calls: CallEmitter,
    private readonly temporaries: Temporaries,
    private readonly bindings: Bindings,
    private readonly truncated: (expression: Numeric) => Code,
  ) {}

  /** A two-character variable that does not exist yet has address 0, where it reads as 0 or as the empty string. */
  address(variable: Variable): Code {
    const { calls } = this;
    if (variable.kind === 'numbered')
      return calls.to(
        calls.library.numbered,
        this.truncated(variable.index),
        i32.const(Number(variable.type === 'text')),
      );
    const word = wordOf(variable);
    if (word === undefined) return i32.const(addressOfFixed(variable.name));
    const [first, second] = variable.subscripts;
    if (!first) return this.field(word, 'address');
    const columns = this.field(word, 'columns');
    const index = second
      ? i32.add(
          i32.mul(this.subscript(first, this.field(word, 'rows')), columns),
          this.subscript(second, columns),
        )
      : this.subscript(first, columns);
    const size = variable.type === 'text' ? this.capacity(variable) : i32.const(NUMBER_BYTES);
    return i32.add(i32.mul(index, size), this.field(word, 'address'));
  }

  /** Finds the variable once, for code that needs its address several times. */
  at(variable: Variable, use: (address: Code) => Code): Code {
    const address = this.address(variable);
    if (this.knownAddress(variable)) return use(address);
    return this.temporaries.hold(I32, address, use);
  }

  readNumber(variable: Variable, address?: Code): Code {
    return this.cachedLocalOf(variable)?.get ?? f64.load(HEAP.values, address ?? this.address(variable));
  }

  storeNumber(variable: Variable, address: Code, value: Code, mark = DECIMAL_MARK): Code {
    return [
      f64.store(HEAP.values, this.cachedLocalOf(variable)?.tee(value) ?? value, address),
      i32.store8(HEAP.marks, mark, address),
      variable.kind === 'numbered' ? this.reload : [],
    ];
  }

  readText(variable: Variable): Code {
    return this.calls.to(this.calls.library.readText, this.address(variable), this.capacity(variable));
  }

  storeText(variable: Variable, address: Code, text: Code): Code {
    return this.calls.to(this.calls.library.storeText, address, this.capacity(variable), text);
  }

  /** An array element is located before the value is evaluated. A two-character variable is created only afterwards. */
  assign(variable: Variable, value: () => Code, store: (address: Code, value: Code) => Code): Code {
    const { calls, temporaries } = this;
    const word = wordOf(variable);
    if (word === undefined || !isSimple(variable) || this.bindings(word))
      return this.at(variable, (address) => store(address, value()));
    return temporaries.hold(variable.type === 'text' ? I32 : F64, value(), (held) =>
      temporaries.borrow(I32, (address) => [
        when(
          i32.eqz(address.tee(this.address(variable))),
          address.set(calls.to(calls.library.make, i32.const(word))),
        ),
        store(address.get, held),
      ]),
    );
  }

  private knownAddress(variable: Variable): number | undefined {
    if (variable.kind === 'numbered' || !isSimple(variable)) return undefined;
    const word = wordOf(variable);
    return word === undefined ? addressOfFixed(variable.name) : this.bindings(word)?.address;
  }

  private cachedLocalOf(variable: Variable): Local | undefined {
    const address = this.knownAddress(variable);
    if (address === undefined) return undefined;
    let local = this.cachedLocals.get(address);
    if (!local) {
      local = this.temporaries.locals.add(F64);
      this.cachedLocals.set(address, local);
      this.reload.push(local.set(f64.load(HEAP.values + address)));
    }
    return local;
  }

  private field(word: number, name: keyof DirectoryEntry): Code {
    const entry = this.bindings(word);
    return entry ? i32.const(entry[name]) : i32.load16(entryOf(word) + ENTRY[name]);
  }

  private capacity(variable: Variable): Code {
    const word = wordOf(variable);
    return word === undefined ? i32.const(TEXT_CAPACITY) : this.field(word, 'size');
  }

  private subscript(expression: Numeric, count: Code): Code {
    const { calls } = this;
    return this.temporaries.hold(I32, this.truncated(expression), (index) => [
      when(i32.notBelow(index, count), [calls.to(calls.library.failSubscript, index, count), UNREACHABLE]),
      index,
    ]);
  }
}
