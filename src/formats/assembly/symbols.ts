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

const isLocal = (name: string): boolean => name.endsWith('$');

export class Symbols {
  /** Whether all rows have been read. Until then, an unknown name may yet be defined. */
  isComplete = false;
  private readonly definitions = new Map<string, Definition>();
  /** Counts the ordinary labels, each of which ends the local ones before it. */
  private region = 0;
  private chain = 0;

  scopeAt(address: number): Scope {
    const { region } = this;
    return { address, lookUp: (name) => this.valueOf(name, region) };
  }

  label(name: SourceWord, row: number, address: number): void {
    if (!isLocal(name.text)) this.region++;
    this.define(name, row, address);
  }

  equate(name: SourceWord, row: number, expression: AssemblyExpression, scope: Scope): void {
    this.define(name, row, () => expression.valueIn(scope));
    try {
      this.valueOf(name, this.region);
    } catch (error) {
      // It is tried again when all names are known.
      if (!(error instanceof Flaw)) throw error;
    }
  }

  isUsed(name: string): boolean {
    return this.definitions.get(name)?.isUsed ?? false;
  }

  private keyOf({ text }: SourceWord, region: number): string {
    return isLocal(text) ? `${parseInt(text, 10)}$${region}` : text;
  }

  private define(name: SourceWord, row: number, value: Definition['value']): void {
    const key = this.keyOf(name, this.region);
    const earlier = this.definitions.get(key);
    if (isRegister(name.text)) fail(name, say.register(name.text));
    if (earlier) fail(name, say.twice(name.text, earlier.row));
    this.definitions.set(key, { row, value, isUsed: false });
  }

  private valueOf(name: SourceWord, region: number): number {
    const definition = this.definitions.get(this.keyOf(name, region)) ?? this.refuse(name);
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
    const asHex = /^[\dA-F]{2,4}$/i.test(text) ? `$${text}` : undefined;
    const guess = isLocal(text) ? undefined : (guessAt(text, this.definitions.keys()) ?? asHex);
    return fail(name, say.unknownName(text, guess));
  }
}
