/** Reads the bytes of one tokenised line. */
import { ERROR, fail } from '../errors.ts';
import { keywordAt, type Keyword, type KeywordName } from '../text/keywords.ts';
import type { TokenSpan } from './expression-tree.ts';

/** The bytes of the machine's stack that one expression can use. */
const EXPRESSION_STACK_BYTES = 192;

export class TokenReader {
  at = 0;
  private readonly source: string;
  private stackBytes = 0;

  readonly isTyped: boolean;
  readonly isSelfModifying: boolean;

  /** A text is `typed` at the prompt, or is a line, which is `self-modifying` if the program POKEs into it. */
  constructor(
    private readonly body: Uint8Array,
    kind: 'typed' | 'line' | 'self-modifying' = 'line',
  ) {
    this.isTyped = kind === 'typed';
    this.isSelfModifying = kind === 'self-modifying';
    this.source = String.fromCharCode.apply(undefined, body as unknown as number[]);
  }

  /** The next character, or '' at the end of the line. */
  peek(): string {
    while (this.source[this.at] === ' ') this.at++;
    const char = this.source.charAt(this.at);
    return char === '\r' ? '' : char;
  }

  peekKeyword(): Keyword | undefined {
    return this.peek() ? keywordAt(this.body, this.at) : undefined;
  }

  get isAtLineEnd(): boolean {
    return this.peek() === '';
  }

  get isAtStatementEnd(): boolean {
    return this.isAtLineEnd || this.peek() === ':';
  }

  accept(text: string): boolean {
    const isNext = this.peek() !== '' && this.source.startsWith(text, this.at);
    if (isNext) this.at += text.length;
    return isNext;
  }

  acceptKeyword(name: KeywordName): boolean {
    const isNext = this.peekKeyword()?.name === name;
    if (isNext) this.at += 2;
    return isNext;
  }

  expect(text: string, code: number = ERROR.syntax): void {
    if (!this.accept(text)) fail(code);
  }

  expectKeyword(name: KeywordName): void {
    if (!this.acceptKeyword(name)) fail(ERROR.syntax);
  }

  /** Takes what a sticky pattern matches. */
  match(pattern: RegExp): RegExpExecArray | undefined {
    this.peek();
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.source) ?? undefined;
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  /** Takes a string literal, whose closing quote may be missing at the end of the line. Gives what is between. */
  quoted(): TokenSpan | undefined {
    if (!this.accept('"')) return undefined;
    const start = this.at;
    const close = this.source.indexOf('"', start);
    this.at = close < 0 ? this.source.length : close + 1;
    return { start, end: close < 0 ? this.at : close };
  }

  textOf({ start, end }: TokenSpan): string {
    return this.source.slice(start, end);
  }

  /** Items with commas between them. */
  list<Item>(read: (reader: TokenReader) => Item): Item[] {
    const items = [read(this)];
    while (this.accept(',')) items.push(read(this));
    return items;
  }

  /** Reads something unless the statement ends here. */
  optional<Item>(read: (reader: TokenReader) => Item): Item | undefined {
    return this.isAtStatementEnd ? undefined : read(this);
  }

  afterComma<Item>(read: (reader: TokenReader) => Item): Item | undefined {
    return this.accept(',') ? read(this) : undefined;
  }

  /** Passes over text unread, up to the statement's end or a comma outside brackets. */
  skipItem(): void {
    for (let depth = 0; !this.isAtStatementEnd && (depth > 0 || this.peek() !== ',');) {
      if (this.accept('(')) depth++;
      else if (this.accept(')')) depth--;
      else if (!this.quoted()) this.at += this.peekKeyword() ? 2 : 1;
    }
  }

  skipLine(): void {
    this.at = this.source.length;
  }

  /** Reads something while the machine would hold `bytes` more on its stack. */
  nested<Result>(bytes: number, read: (reader: TokenReader) => Result): Result {
    this.stackBytes += bytes;
    try {
      return this.stackBytes > EXPRESSION_STACK_BYTES ? fail(ERROR.stackFull) : read(this);
    } finally {
      this.stackBytes -= bytes;
    }
  }
}
