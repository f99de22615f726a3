/** The names that a source defines. One may be used above its definition. */
import { fail, Flaw, guessAt, type SourceWord } from './cursor.ts';
import type { AssemblyExpression, Scope } from './expression.ts';
import { isRegister } from './instruction.ts';
import { say } from './words.ts';

/** The longest chain of names that are each defined by the next. */
const LONGEST_CHAIN = 32;

interface Definition {
  readonly row: number;
  value: number | (() => number);
  isUsed: boolean;
}

/** What a row sees of the names. */
interface View {
  /** Counts the ordinary labels, each of which ends the local ones before it. */
  readonly region: number;
  /** Counts TASM's modules, each of which has its own names that start with `_`. */
  readonly module: number;
  /** Counts the .SETs so far. */
  readonly settings: number;
}

const isLocal = (name: string): boolean => name.endsWith('$');

export class Symbols {
  /** Whether all rows have been read. Until then, an unknown name may yet be defined. */
  isComplete = false;
  private readonly definitions = new Map<string, Definition>();
  private view: View = { region: 0, module: 0, settings: 0 };
  /** The values that .SET has given a name, each with the count from which it holds. */
  private readonly settings = new Map<string, [from: number, value: number][]>();
  private chain = 0;

  scopeAt(address: number): Scope {
    const { view } = this;
    return { address, lookUp: (name) => this.valueOf(name, view) };
  }

  label(name: SourceWord, row: number, address: number): void {
    if (!isLocal(name.text)) this.view = { ...this.view, region: this.view.region + 1 };
    this.define(name, row, address);
  }

  equate(name: SourceWord, row: number, expression: AssemblyExpression, scope: Scope): void {
    this.define(name, row, () => expression.valueIn(scope));
    try {
      this.valueOf(name, this.view);
    } catch (error) {
      // It is tried again when all names are known.
      if (!(error instanceof Flaw)) throw error;
    }
  }

  set(name: SourceWord, value: number): void {
    const key = this.keyOf(name, this.view);
    const values = this.settings.get(key) ?? [];
    this.view = { ...this.view, settings: this.view.settings + 1 };
    values.push([this.view.settings, value]);
    this.settings.set(key, values);
  }

  startModule(): void {
    this.view = { ...this.view, module: this.view.module + 1 };
  }

  isUsed(name: string): boolean {
    return this.definitions.get(name)?.isUsed ?? false;
  }

  private keyOf({ text }: SourceWord, { region, module }: View): string {
    if (isLocal(text)) return `${parseInt(text, 10)}$${region}`;
    return module > 0 && text.startsWith('_') ? `${module}.${text}` : text;
  }

  private define(name: SourceWord, row: number, value: Definition['value']): void {
    const key = this.keyOf(name, this.view);
    const earlier = this.definitions.get(key);
    if (isRegister(name.text)) fail(name, say.register(name.text));
    if (earlier) fail(name, say.twice(name.text, earlier.row));
    this.definitions.set(key, { row, value, isUsed: false });
  }

  private valueOf(name: SourceWord, view: View): number {
    const key = this.keyOf(name, view);
    const set = this.settings.get(key)?.findLast(([from]) => from <= view.settings);
    if (set) return set[1];
    const definition = this.definitions.get(key) ?? this.definitions.get(name.text) ?? this.refuse(name);
    definition.isUsed = true;
    if (typeof definition.value === 'number') return definition.value;
    try {
      if (++this.chain > LONGEST_CHAIN) fail(name, say.tooDeep(LONGEST_CHAIN));
      return (definition.value = definition.value());
    } catch (error) {
      // The mistake lies in the row that defines the name, so its columns do not apply here.
      throw error instanceof Flaw ? Object.assign(error, { place: name }) : error;
    } finally {
      this.chain--;
    }
  }

  private refuse(name: SourceWord): never {
    const { text } = name;
    if (isRegister(text)) fail(name, say.register(text));
    if (!this.isComplete) fail(name, say.notYet(text));
    if (/^V[LH]?$/i.test(text)) fail(name, say.registerV(text));
    const asHex = /^[\dA-F]{2,4}$/i.test(text) ? `$${text}` : undefined;
    const guess = isLocal(text) ? undefined : (guessAt(text, this.definitions.keys()) ?? asHex);
    return fail(name, say.unknownName(text, guess));
  }
}
