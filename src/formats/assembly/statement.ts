/** What one row says: a label, and an instruction or a directive of TASM or sdas. */
import { Cursor, fail, guessAt, NAME, type SourceWord } from './cursor.ts';
import { isZ80Mnemonic, refuseZ80 } from './dialect.ts';
import { bytesOf, readExpression, type AssemblyExpression } from './expression.ts';
import { isMnemonic, readInstruction, type Fragment } from './instruction.ts';
import { MNEMONICS } from '../../machine/processor/opcodes.ts';
import { say } from './words.ts';

export type AssemblyStatement =
  | { readonly kind: 'instruction' | 'data' | 'words'; readonly pieces: readonly Fragment[] }
  | { readonly kind: 'equate' | 'set'; readonly name: SourceWord; readonly value: AssemblyExpression }
  | { readonly kind: 'origin' | 'reserve' | 'checksum'; readonly value: AssemblyExpression }
  | {
      readonly kind: 'fill';
      readonly count: AssemblyExpression;
      readonly value: AssemblyExpression | undefined;
    }
  | { readonly kind: 'end'; readonly entry: AssemblyExpression | undefined }
  | { readonly kind: 'nothing' | 'module' | 'high first' | 'low first' };

export interface AssemblyLabel extends SourceWord {
  /** It has neither a colon nor anything after it, so it may as well be a misspelt instruction. */
  readonly isBare: boolean;
}

type Reader = (cursor: Cursor, label: SourceWord | undefined) => AssemblyStatement;

const constant = (bytes: readonly number[]): Fragment => ({ length: bytes.length, bytesIn: () => bytes });

function readValue(cursor: Cursor, length: number): Fragment {
  cursor.skip('#');
  const value = readExpression(cursor);
  return { length, bytesIn: (scope) => bytesOf(value, scope, length) };
}

/** One character in quotes may start a sum. */
function readBytes(cursor: Cursor): Fragment {
  const codes = cursor.peek(/(["'])\\?.\1/y) ? undefined : cursor.codes();
  return codes ? constant(codes) : readValue(cursor, 1);
}

const bytes: Reader = (cursor) => ({ kind: 'data', pieces: cursor.list(() => readBytes(cursor)) });
const words: Reader = (cursor) => ({ kind: 'words', pieces: cursor.list(() => readValue(cursor, 2)) });
const reserve: Reader = (cursor) => ({ kind: 'reserve', value: readExpression(cursor) });
/** The rest of the statement is for a linker or a printer, and is passed over. */
const passing =
  (kind: 'nothing' | 'module' = 'nothing'): Reader =>
  (cursor) => {
    cursor.take(/(?:"[^"]*"|[^\\;])*/y);
    return { kind };
  };
const PASSED_OVER =
  'AREA GLOBL OPTSDCC LIST NOLIST TITLE PAGE NOPAGE EJECT CODES NOCODES ECHO EXPORT SYM AVSYM CSEG';

const naming =
  (kind: 'equate' | 'set'): Reader =>
  (cursor, label) => {
    const name = label ?? cursor.name();
    if (!label) cursor.expect(',');
    return { kind, name, value: readExpression(cursor) };
  };

const DIRECTIVES: Readonly<Record<string, Reader>> = {
  ORG: (cursor) => ({ kind: 'origin', value: readExpression(cursor) }),
  ...{ EQU: naming('equate'), SET: naming('set') },
  ...{ BYTE: bytes, DB: bytes, TEXT: bytes, ASCII: bytes, STR: bytes, WORD: words, DW: words },
  ASCIZ: (cursor) => ({
    kind: 'data',
    pieces: [constant([...(cursor.codes() ?? fail(cursor.here, say.noText())), 0])],
  }),
  ...{ BLOCK: reserve, DS: reserve, BLKB: reserve },
  FILL: (cursor) => ({
    kind: 'fill',
    count: readExpression(cursor),
    value: cursor.skip(',') ? readExpression(cursor) : undefined,
  }),
  END: (cursor) => ({ kind: 'end', entry: cursor.isAtEnd ? undefined : readExpression(cursor) }),
  CHK: (cursor) => ({ kind: 'checksum', value: readExpression(cursor) }),
  MODULE: passing('module'),
  MSFIRST: () => ({ kind: 'high first' }),
  LSFIRST: () => ({ kind: 'low first' }),
  ...Object.fromEntries(PASSED_OVER.split(' ').map((name) => [name, passing()])),
};

export const DIRECTIVE_NAMES: readonly string[] = Object.keys(DIRECTIVES).map((name) => `.${name}`);

/** Only the commonest go without their dot, which leaves the other words free for labels. */
function directiveOf(word: string): Reader | undefined {
  if (word.startsWith('=')) return DIRECTIVES.EQU;
  if (word.endsWith('=')) return DIRECTIVES.ORG;
  const name = /^(?:\.(\w+)|(ORG|EQU|DB|DW|DS|END))$/.exec(word.toUpperCase());
  return name ? DIRECTIVES[name[1] ?? name[2] ?? ''] : undefined;
}

export const isKeyword = (word: string): boolean => isMnemonic(word) || !!directiveOf(word);

const KEYWORD = /\.?[\p{L}_][\p{L}\d_]*|==?|[*$] *=/uy;
const SURELY_AFTER_LABEL = /=|EQU\b|\.[A-Z]/iy;

export function unknownKeyword(word: SourceWord): never {
  const { text } = word;
  if (isZ80Mnemonic(text)) refuseZ80(word);
  return fail(
    word,
    text.startsWith('.')
      ? say.unknownDirective(text, guessAt(text, DIRECTIVE_NAMES))
      : say.unknownInstruction(text, guessAt(text, [...MNEMONICS, ...DIRECTIVE_NAMES])),
  );
}

/** TASM's labels need no colon. */
export function readLabel(cursor: Cursor): AssemblyLabel | undefined {
  const name = cursor.take(NAME);
  if (!name) return undefined;
  if (cursor.take(/::?/y) ?? cursor.peek(SURELY_AFTER_LABEL)) return { ...name, isBare: false };
  const isBare = cursor.isAtEnd && name.from === 0;
  const next = cursor.peek(KEYWORD) ?? '';
  const isFollowed = isKeyword(next) || (name.from === 0 && isZ80Mnemonic(next));
  if (!isKeyword(name.text) && (isBare || isFollowed)) return { ...name, isBare };
  cursor.at = name.from;
  return undefined;
}

function readBody(cursor: Cursor, label: SourceWord | undefined): AssemblyStatement {
  const word = cursor.take(KEYWORD);
  if (!word) return { kind: 'nothing' };
  if (isMnemonic(word.text)) return { kind: 'instruction', pieces: [readInstruction(word, cursor)] };
  return (directiveOf(word.text) ?? unknownKeyword(word))(cursor, label);
}

/** What follows the label. */
export function readStatement(cursor: Cursor, label: SourceWord | undefined): AssemblyStatement {
  const statement = readBody(cursor, label);
  cursor.expectEnd();
  return statement;
}
