/** The one table of keywords, in the order in which the tokeniser searches it. */

/** A `word` stands inside a statement. A `serial` keyword is the CE-158's, and gives ERROR 27 here. */
type KeywordKind = 'statement' | 'function' | 'word' | 'serial';

/** Name, token, and kind unless it is a statement. */
const TABLE = [
  ['AREAD', 0xf180],
  ['AND', 0xf150, 'word'],
  ['ABS', 0xf170, 'function'],
  ['ATN', 0xf175, 'function'],
  ['ASN', 0xf173, 'function'],
  ['ACS', 0xf174, 'function'],
  ['ASC', 0xf160, 'function'],
  ['ARUN', 0xf181],
  ['BEEP', 0xf182],
  ['CONT', 0xf183],
  ['CURSOR', 0xf084],
  ['CLEAR', 0xf187],
  ['CLS', 0xf088],
  ['COS', 0xf17e, 'function'],
  ['CHR$', 0xf163, 'function'],
  ['CALL', 0xf18a],
  ['DIM', 0xf18b],
  ['DEGREE', 0xf18c],
  ['DEG', 0xf165, 'function'],
  ['DMS', 0xf166, 'function'],
  ['DATA', 0xf18d],
  ['END', 0xf18e],
  ['EXP', 0xf178, 'function'],
  ['ERROR', 0xf1b4, 'word'],
  ['FOR', 0xf1a5],
  ['GOTO', 0xf192],
  ['GOSUB', 0xf194],
  ['GPRINT', 0xf09f],
  ['GCURSOR', 0xf093],
  ['GRAD', 0xf186],
  ['INPUT', 0xf091],
  ['IF', 0xf196],
  ['INT', 0xf171, 'function'],
  ['INKEY$', 0xf15c, 'function'],
  ['LIST', 0xf090],
  ['LOG', 0xf177, 'function'],
  ['LN', 0xf176, 'function'],
  ['LET', 0xf198],
  ['LEN', 0xf164, 'function'],
  ['LEFT$', 0xf17a, 'function'],
  ['LOCK', 0xf1b5],
  ['MEM', 0xf158, 'function'],
  ['MID$', 0xf17b, 'function'],
  ['NEXT', 0xf19a],
  ['NOT', 0xf16d, 'function'],
  ['NEW', 0xf19b],
  ['ON', 0xf19c],
  ['OR', 0xf151, 'word'],
  ['OPN', 0xf19d],
  ['OFF', 0xf19e, 'word'],
  ['PRINT', 0xf097],
  ['PI', 0xf15d, 'function'],
  ['PEEK#', 0xf16e, 'function'],
  ['PEEK', 0xf16f, 'function'],
  ['POKE#', 0xf1a0],
  ['POKE', 0xf1a1],
  ['POINT', 0xf168, 'function'],
  ['PAUSE', 0xf1a2],
  ['RUN', 0xf1a4],
  ['RETURN', 0xf199],
  ['READ', 0xf1a6],
  ['RESTORE', 0xf1a7],
  ['RND', 0xf17c, 'function'],
  ['RANDOM', 0xf1a8],
  ['RIGHT$', 0xf172, 'function'],
  ['RADIAN', 0xf1aa],
  ['REM', 0xf1ab],
  ['STOP', 0xf1ac],
  ['SQR', 0xf16b, 'function'],
  ['SIN', 0xf17d, 'function'],
  ['SGN', 0xf179, 'function'],
  ['STR$', 0xf161, 'function'],
  ['STATUS', 0xf167, 'function'],
  ['STEP', 0xf1ad, 'word'],
  ['THEN', 0xf1ae, 'word'],
  ['TAN', 0xf17f, 'function'],
  ['TIME', 0xf15b, 'function'],
  ['TRON', 0xf1af],
  ['TROFF', 0xf1b0],
  ['TO', 0xf1b1, 'word'],
  ['USING', 0xf085],
  ['UNLOCK', 0xf1b6],
  ['VAL', 0xf162, 'function'],
  ['WAIT', 0xf1b3],
  // The CE-150 plotter and tape interface.
  ['CHAIN', 0xf0b2],
  ['CLOAD', 0xf089],
  ['CSAVE', 0xf095],
  ['MERGE', 0xf08f],
  ['RMT', 0xe7a9],
  ['COLOR', 0xf0b5],
  ['CSIZE', 0xe680],
  ['GRAPH', 0xe681],
  ['GLCURSOR', 0xe682],
  ['LCURSOR', 0xe683],
  ['LF', 0xf0b6],
  ['LINE', 0xf0b7],
  ['LLIST', 0xf0b8],
  ['LPRINT', 0xf0b9],
  ['RLINE', 0xf0ba],
  ['ROTATE', 0xe685],
  ['SORGN', 0xe684],
  ['TAB', 0xf0bb],
  ['TEST', 0xf0bc],
  ['TEXT', 0xe686],
  // The CE-158 serial interface.
  ['ERN', 0xf052, 'serial'],
  ['ERL', 0xf053, 'serial'],
  ['SPACE$', 0xf061, 'serial'],
  ['FEED', 0xf0b0, 'serial'],
  ['CONSOLE', 0xf0b1, 'serial'],
  ['BREAK', 0xf0b3, 'serial'],
  ['ZONE', 0xf0b4, 'serial'],
  ['DEV$', 0xe857, 'serial'],
  ['COM$', 0xe858, 'serial'],
  ['INSTAT', 0xe859, 'serial'],
  ['RINKEY$', 0xe85a, 'serial'],
  ['OUTSTAT', 0xe880, 'serial'],
  ['PROTOCOL', 0xe881, 'serial'],
  ['SETCOM', 0xe882, 'serial'],
  ['TERMINAL', 0xe883, 'serial'],
  ['DTE', 0xe884, 'serial'],
  ['TRANSMIT', 0xe885, 'serial'],
  ['SETDEV', 0xe886, 'serial'],
] as const;

export type KeywordName = (typeof TABLE)[number][0];

export interface Keyword {
  readonly name: KeywordName;
  /** The two bytes that stand for it in a program, high byte first. */
  readonly token: number;
  readonly kind: KeywordKind;
}

/** Outside quotes and remarks, a byte from here up starts a token. */
const FIRST_TOKEN_BYTE = 0xe0;

export const KEYWORDS: readonly Keyword[] = TABLE.map(([name, token, kind]) => ({
  name,
  token,
  kind: kind ?? 'statement',
}));

const BY_TOKEN = new Map(KEYWORDS.map((keyword) => [keyword.token, keyword]));

/** The keyword whose token starts at an index, if any. */
export function keywordAt(bytes: Uint8Array, at: number): Keyword | undefined {
  const first = bytes[at] ?? 0;
  return first < FIRST_TOKEN_BYTE ? undefined : BY_TOKEN.get(first * 256 + (bytes[at + 1] ?? 0));
}
