/** TASM's rows that start with #: files that are included, texts that are defined, and rows that depend on those. */
import { unwrapText } from '../text.ts';
import { Cursor, fail, Flaw, WHOLE_ROW, QUOTED, type SourceWord } from './cursor.ts';
import { MOST_NESTED } from './expression.ts';
import { MOST_CHARACTERS, TOO_LONG } from './recognise.ts';
import { say } from './words.ts';

/** Gives the text of a file that the source names, if it may be read. */
export type Include = (name: string) => string | undefined;

export interface SourceRow {
  readonly text: string;
  /** From 1. For an included row it is that of the outermost #include. */
  readonly row: number;
  readonly within?: { readonly file: string; readonly row: number };
  /** Whether places in the text are no longer those in the source. */
  readonly isRewritten?: boolean;
  readonly flaw?: Flaw;
}

interface Macro {
  readonly parameters: readonly string[];
  readonly text: string;
}

/** Quotes, comments and numbers come first, so that no name is found inside them. */
const PIECES = new RegExp(`${QUOTED.source}|["';].*|[$.]?[\\p{L}\\d_]+`, 'gu');

/** What stands in the brackets at an offset, parted at its own commas, and the offset after them. */
function argumentsAt(text: string, start: number): { values: string[]; end: number } | undefined {
  const values: string[] = [];
  for (let [at, from, depth] = [start, start + 1, 0]; text[start] === '(' && at < text.length; at++) {
    depth += Number(text[at] === '(') - Number(text[at] === ')');
    if (depth === 0 || (depth === 1 && text[at] === ',')) {
      values.push(text.slice(from, at));
      from = at + 1;
    }
    if (depth === 0) return { values, end: from };
  }
  return undefined;
}

/** Up to the comment. */
function restOf(cursor: Cursor): string {
  const rest = cursor.take(/.*/y)?.text ?? '';
  return rest.replace(PIECES, (piece) => (piece.startsWith(';') ? '' : piece)).trim();
}

export class Preprocessor {
  private readonly macros = new Map<string, Macro>();
  private charactersLeft = MOST_CHARACTERS;

  private lastDefined: string | undefined;

  /** @param holds Works out the condition of an #if, with the names that are defined so far. */
  constructor(
    private readonly include: Include,
    private readonly holds: (condition: string) => boolean,
  ) {}

  *rowsOf(source: string, file?: { name: string; row: number; depth: number }): Generator<SourceRow> {
    const open: { holds: boolean; row: SourceRow }[] = [];
    let failing = 0;
    this.spend(source.length);
    for (const [index, text] of unwrapText(source).split('\n').entries()) {
      const row = { text, row: file?.row ?? index + 1, within: file && { file: file.name, row: index + 1 } };
      const cursor = new Cursor(text);
      const word = cursor.take(/#\w+|\.(include|define|defcont|ifn?def|if|else|endif)\b/iy);
      const name = word?.text.slice(1).toLowerCase();
      try {
        if (name === 'if' || name === 'ifdef' || name === 'ifndef') {
          // A condition with a mistake still has its #endif.
          const branch = { holds: true, row };
          open.push(branch);
          if (failing === 0) branch.holds = this.decide(name, cursor);
          failing += Number(!branch.holds);
        } else if (word && (name === 'else' || name === 'endif')) {
          const { holds, row: start } = open.pop() ?? fail(word, say.noIf(word.text));
          failing -= Number(!holds);
          if (name === 'else') failing += Number(holds);
          if (name === 'else') open.push({ holds: !holds, row: start });
        } else if (failing > 0) continue;
        else if (name === 'define') this.define(cursor);
        else if (name === 'defcont') this.continueDefinition(cursor);
        else if (name === 'include') yield* this.included(cursor, row.row, (file?.depth ?? 0) + 1);
        else if (word) fail(word, say.unknownDirective(word.text));
        else if (cursor.peek(/[^;]/y)) yield this.expandedRow(row);
      } catch (error) {
        if (!(error instanceof Flaw)) throw error;
        yield { ...row, flaw: error };
        if (this.charactersLeft < 0) return;
      }
    }
    for (const { row } of open) yield { ...row, flaw: new Flaw(WHOLE_ROW, say.missing('#endif')) };
  }

  private spend(characters: number): void {
    this.charactersLeft -= characters;
    if (this.charactersLeft < 0) fail(WHOLE_ROW, TOO_LONG);
  }

  private included(cursor: Cursor, row: number, depth: number): Generator<SourceRow> {
    const word: SourceWord = cursor.take(/"[^"]+"|<[^>]+>|[^ ;]+/y) ?? cursor.name();
    const name = word.text.replace(/^["<]|[">]$/g, '');
    if (depth > MOST_NESTED) fail(word, say.tooDeep(MOST_NESTED));
    const source = this.include(name) ?? fail(word, say.noFile(name));
    return this.rowsOf(source, { name, row, depth });
  }

  private define(cursor: Cursor): void {
    const name = cursor.name();
    const hasParameters = cursor.at === name.to && cursor.skip('(');
    const parameters = hasParameters ? cursor.list(() => cursor.name().text) : [];
    if (hasParameters) cursor.expect(')');
    this.macros.set(name.text, { parameters, text: restOf(cursor) });
    this.lastDefined = name.text;
  }

  private continueDefinition(cursor: Cursor): void {
    const name = this.lastDefined ?? fail(WHOLE_ROW, say.missing('#define'));
    const macro = this.macros.get(name) as Macro;
    this.macros.set(name, { ...macro, text: `${macro.text} ${restOf(cursor)}` });
  }

  private decide(directive: string, cursor: Cursor): boolean {
    if (directive === 'if') return this.holds(this.expanded(restOf(cursor), 0));
    return this.macros.has(cursor.name().text) === (directive === 'ifdef');
  }

  private expandedRow(row: SourceRow): SourceRow {
    const text = this.macros.size > 0 ? this.expanded(row.text, 0) : row.text;
    return text === row.text ? row : { ...row, text, isRewritten: true };
  }

  private expanded(text: string, depth: number): string {
    if (depth > MOST_NESTED) fail(WHOLE_ROW, say.tooDeep(MOST_NESTED));
    let [result, done] = ['', 0];
    for (const { 0: name, index } of text.matchAll(PIECES)) {
      const macro = this.macros.get(name);
      if (!macro || index < done) continue;
      const { parameters } = macro;
      const end = index + name.length;
      const call = parameters.length > 0 ? argumentsAt(text, end) : { values: [], end };
      if (call?.values.length !== parameters.length) fail(WHOLE_ROW, say.arguments(name, parameters.length));
      const body = macro.text.replace(PIECES, (piece) => {
        const value = call.values[parameters.indexOf(piece)];
        this.spend(value?.length ?? 0);
        return value ?? piece;
      });
      this.spend(macro.text.length);
      result += text.slice(done, index) + this.expanded(body, depth + 1);
      done = call.end;
    }
    return result + text.slice(done);
  }
}
