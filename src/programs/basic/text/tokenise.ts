/** Turns a line's text into the bytes that the machine stores. Syntax is not its business. */
import { codeOf, STAND_IN, withoutAccents } from './characters.ts';
import { KEYWORDS, type Keyword, type KeywordName } from './keywords.ts';

export interface KeywordMatch {
  readonly keyword: Keyword;
  readonly end: number;
}

/** How a line written on another computer differs from one typed on the keypad. */
export interface Dialect {
  /** Whether a space follows each keyword, as the machine lists it. One after REM is then no part of the remark. */
  readonly spacesKeywords?: boolean;
  /** Whether the CE-158 is attached. Without it, its keywords are letters. */
  readonly hasSerial?: boolean;
  /** A byte that is spelt out at an index, and where its spelling ends. */
  escapeAt?(text: string, at: number): { code: number; end: number } | undefined;
  /** Whether the letters of a match are better read as a variable and a later keyword. */
  hidesName?(capitals: string, at: number, match: KeywordMatch): boolean;
  /** Whether a comment, which is not stored, starts at an index. */
  startsComment?(text: string, at: number): boolean;
}

export interface Tokenised {
  readonly body: Uint8Array;
  /** For each byte of the body, the index in the text that it came from. */
  readonly places: readonly number[];
  /** The index of the first character that the machine lacks, outside a remark. */
  readonly strangerAt: number | undefined;
}

/** Only images hold these. */
const NEVER_READ: readonly KeywordName[] = ['BREAK', 'PROTOCOL'];

const BY_INITIAL = new Map<string, Keyword[]>();
for (const keyword of KEYWORDS.filter(({ name }) => !NEVER_READ.includes(name))) {
  const initial = keyword.name.charAt(0);
  BY_INITIAL.set(initial, [...(BY_INITIAL.get(initial) ?? []), keyword]);
}

/** The first keyword that fits at an index. Spaces do not count, and a full stop abbreviates. */
export function matchKeyword(capitals: string, at: number, hasSerial = false): KeywordMatch | undefined {
  for (const keyword of BY_INITIAL.get(capitals.charAt(at)) ?? []) {
    if (keyword.kind === 'serial' && !hasSerial) continue;
    const { name } = keyword;
    let end = at + 1;
    let matched = 1;
    for (; matched < name.length; matched++, end++) {
      while (capitals[end] === ' ') end++;
      if (capitals[end] === '.') return { keyword, end: end + 1 };
      if (capitals[end] !== name[matched]) break;
    }
    if (matched === name.length) return { keyword, end };
  }
  return undefined;
}

/** Lower case counts as capitals, except in quotes and remarks. */
export function tokenise(text: string, dialect: Dialect = {}): Tokenised {
  const capitals = text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
  const bytes: number[] = [];
  const places: number[] = [];
  let strangerAt: number | undefined;
  let state: 'code' | 'quoted' | 'remark' = 'code';
  let at = 0;
  let end = text.length;

  const store = (code: number): void => {
    bytes.push(code);
    places.push(at);
  };

  while (at < end) {
    const char = (state === 'code' ? capitals : text).charAt(at);
    const escape = dialect.escapeAt?.(text, at);
    const match = state === 'code' ? matchKeyword(capitals, at, dialect.hasSerial) : undefined;
    if (escape) {
      store(escape.code);
      at = escape.end;
    } else if (match && !dialect.hidesName?.(capitals, at, match)) {
      store(match.keyword.token >> 8);
      store(match.keyword.token & 0xff);
      at = match.end;
      if (match.keyword.name === 'REM') {
        state = 'remark';
        end = text.trimEnd().length;
        if (dialect.spacesKeywords && text[at] === ' ') at++;
      }
    } else if (state === 'code' && dialect.startsComment?.(text, at)) {
      if (text[places.at(-1) ?? -1] === ':') places.length = --bytes.length;
      break;
    } else {
      for (const plain of state === 'code' ? char.replace(' ', '') : withoutAccents(char)) {
        const code = codeOf(plain);
        if (code === undefined && state !== 'remark') strangerAt ??= at;
        store(code ?? STAND_IN);
      }
      if (char === '"' && state !== 'remark') state = state === 'code' ? 'quoted' : 'code';
      at++;
    }
  }
  return { body: Uint8Array.from(bytes), places, strangerAt };
}
