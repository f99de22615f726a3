/** Reads along one row of source, and says where it is wrong. */
import { distance } from 'fastest-levenshtein';
import { Refusal, type Phrase } from '../../machine/phrase.ts';
import { nameCharacter } from '../../machine/typing.ts';
import { codeOf } from '../../programs/basic/text/characters.ts';
import { say } from './words.ts';

/** Two offsets in a row. */
export interface RowRange {
  readonly from: number;
  readonly to: number;
}

export const WHOLE_ROW: RowRange = { from: 0, to: Infinity };

export interface SourceWord extends RowRange {
  readonly text: string;
}

export class Flaw extends Refusal {
  constructor(
    readonly place: RowRange,
    phrase: Phrase,
  ) {
    super(phrase);
  }
}

export function fail(place: RowRange, phrase: Phrase): never {
  throw new Flaw(place, phrase);
}

/** A name, or one of sdas's local labels such as `10$`. */
export const NAME = /[\p{L}_][\p{L}\d_.]*|\d+\$/uy;
export const QUOTED = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/y;

const ESCAPES: Readonly<Record<string, number>> = { n: 10, r: 13, t: 9, b: 8, f: 12 };
const LONGEST_SLIP = 40;

/** The name that a word may be a slip for. */
export function guessAt(word: string, names: Iterable<string>): string | undefined {
  if (word.length > LONGEST_SLIP) return undefined;
  const near = [...names].filter(({ length }) => Math.abs(length - word.length) <= 1);
  const slips = near.map((name) => distance(name.toUpperCase(), word.toUpperCase()));
  return near[slips.indexOf(0)] ?? (word.length > 2 ? near[slips.indexOf(1)] : undefined);
}

export class Cursor {
  /** The first operator that binds more tightly in C than one to its left. TASM and sdas differ on such a sum. */
  outOfTurn: SourceWord | undefined;
  /** It is never at a space. */
  at = 0;
  private end = 0;

  /** @param bindsAsInC Otherwise sums go from left to right. */
  constructor(
    private readonly row: string,
    readonly bindsAsInC = false,
  ) {
    this.take(/ */y);
  }

  /** A backslash parts two statements of a row. */
  get isAtEnd(): boolean {
    return this.at >= this.row.length || this.row[this.at] === ';' || this.row[this.at] === '\\';
  }

  get here(): RowRange {
    return { from: this.at, to: this.at + 1 };
  }

  /** From an offset to the end of what was taken last. */
  since(from: number): RowRange {
    return { from, to: this.end };
  }

  /** Patterns are sticky. */
  peek(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    return pattern.exec(this.row)?.[0];
  }

  take(pattern: RegExp): SourceWord | undefined {
    const [from, text] = [this.at, this.peek(pattern)];
    if (text === undefined) return undefined;
    this.at = this.end = from + text.length;
    while (this.row[this.at] === ' ') this.at++;
    return { text, from, to: this.end };
  }

  skip(sign: string): boolean {
    return this.row[this.at] === sign && !!this.take(/./y);
  }

  expect(sign: string): void {
    if (!this.skip(sign)) fail(this.here, say.missing(`"${sign}"`));
  }

  expectEnd(): void {
    const rest = this.isAtEnd ? undefined : this.take(/\w{1,20}|./suy);
    if (!rest) return;
    const found = /^[!-~]+$/.test(rest.text) ? `"${rest.text}"` : nameCharacter(rest.text);
    fail(rest, say.unexpected(found));
  }

  name(): SourceWord {
    return this.take(NAME) ?? fail(this.here, say.noName());
  }

  list<Item>(read: () => Item): Item[] {
    const items = [read()];
    while (this.skip(',')) items.push(read());
    return items;
  }

  /** The machine's codes for the text in quotes, if one comes next. */
  codes(): number[] | undefined {
    const quote = this.peek(/["']/y);
    if (!quote) return undefined;
    const rest = { from: this.at, to: this.row.length };
    const quoted = this.take(QUOTED) ?? fail(rest, say.missing(quote));
    const pieces = quoted.text.slice(1, -1).matchAll(/\\x([\da-fA-F]{2})|\\([0-3]?[0-7]{1,2})|(\\?)(.)/gu);
    return Array.from(pieces, ({ 1: hex, 2: octal, 3: isEscaped, 4: char = '', index }) => {
      if (hex ?? octal) return parseInt(hex ?? octal ?? '', hex ? 16 : 8);
      const from = quoted.from + 1 + index;
      return (
        (isEscaped ? ESCAPES[char] : undefined) ??
        codeOf(char) ??
        fail({ from, to: from + char.length }, say.badCharacter(nameCharacter(char)))
      );
    });
  }
}
