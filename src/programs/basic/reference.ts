/** Every keyword in one line, for the page's Help. */
import type { Phrase } from '../../machine/phrase.ts';
import { say, type ReferenceWords } from './reference-words.ts';

export interface ReferenceGroup {
  readonly title: Phrase;
  readonly entries: readonly { readonly usage: string; readonly does: Phrase }[];
}

/** An id cannot hold `$` or `#`, and has an underscore in their place. */
type KeywordOf<Id> = Id extends `${infer Stem}_` ? `${Stem}${'$' | '#'}` : Id;
type Topic = keyof ReferenceWords['does'];

function group(
  name: keyof ReferenceWords['groups'],
  usages: Partial<Record<KeywordOf<Topic>, string>>,
): ReferenceGroup {
  return {
    title: say.groups[name](),
    entries: Object.entries(usages).map(([topic, usage]) => ({
      usage,
      does: say.does[topic.replace(/[$#]/, '_') as Topic](),
    })),
  };
}

export const REFERENCE: readonly ReferenceGroup[] = [
  group('commands', {
    RUN: 'RUN 100',
    CONT: 'CONT',
    LIST: 'LIST 100',
    NEW: 'NEW',
    TRON: 'TRON',
    TROFF: 'TROFF',
    LOCK: 'LOCK',
    UNLOCK: 'UNLOCK',
  }),
  group('variables', {
    LET: 'LET A=1',
    INPUT: 'INPUT "AGE";A',
    DIM: 'DIM A(9,9),N$(5)*20',
    CLEAR: 'CLEAR',
    DATA: 'DATA 1,"A"',
    READ: 'READ A,B$',
    RESTORE: 'RESTORE 100',
    AREAD: 'AREAD A',
  }),
  group('control', {
    GOTO: 'GOTO 100',
    GOSUB: 'GOSUB 100',
    RETURN: 'RETURN',
    IF: 'IF A>1 THEN 100',
    FOR: 'FOR I=1 TO 9 STEP 2',
    NEXT: 'NEXT I',
    ON: 'ON A GOTO 100,200',
    ERROR: 'ON ERROR GOTO 100',
    STOP: 'STOP',
    END: 'END',
    REM: 'REM NOTE',
    ARUN: 'ARUN',
  }),
  group('display', {
    PRINT: 'PRINT "A=";A',
    PAUSE: 'PAUSE "HI"',
    WAIT: 'WAIT 64',
    USING: 'USING "###.##"',
    CLS: 'CLS',
    CURSOR: 'CURSOR 5',
    GCURSOR: 'GCURSOR 80',
    GPRINT: 'GPRINT "7F41";8',
    POINT: 'POINT 80',
    INKEY$: 'INKEY$',
    BEEP: 'BEEP 2,50,200',
    OFF: 'BEEP OFF',
  }),
  group('numbers', {
    ABS: 'ABS X',
    SGN: 'SGN X',
    INT: 'INT X',
    SQR: 'SQR X',
    LN: 'LN X',
    LOG: 'LOG X',
    EXP: 'EXP X',
    RND: 'RND 6',
    RANDOM: 'RANDOM',
    AND: 'A AND B',
    OR: 'A OR B',
    NOT: 'NOT A',
    TIME: 'TIME',
  }),
  group('angles', {
    PI: 'PI',
    SIN: 'SIN X',
    COS: 'COS X',
    TAN: 'TAN X',
    ASN: 'ASN X',
    ACS: 'ACS X',
    ATN: 'ATN X',
    DEGREE: 'DEGREE',
    RADIAN: 'RADIAN',
    GRAD: 'GRAD',
    DEG: 'DEG 1.30',
    DMS: 'DMS 1.5',
  }),
  group('strings', {
    LEN: 'LEN A$',
    LEFT$: 'LEFT$(A$,2)',
    RIGHT$: 'RIGHT$(A$,2)',
    MID$: 'MID$(A$,2,3)',
    ASC: 'ASC A$',
    CHR$: 'CHR$ 65',
    STR$: 'STR$ X',
    VAL: 'VAL A$',
  }),
  group('plotter', {
    TEXT: 'TEXT',
    GRAPH: 'GRAPH',
    LPRINT: 'LPRINT "SUM";A',
    LLIST: 'LLIST 100,200',
    COLOR: 'COLOR 3',
    CSIZE: 'CSIZE 1',
    LF: 'LF 3',
    TAB: 'TAB 5',
    LCURSOR: 'LCURSOR 5',
    GLCURSOR: 'GLCURSOR (108,-100)',
    SORGN: 'SORGN',
    LINE: 'LINE (0,0)-(50,20),0,1,B',
    RLINE: 'RLINE -(10,0)-(0,10)',
    ROTATE: 'ROTATE 1',
    TEST: 'TEST',
  }),
  group('shelf', {
    CSAVE: 'CSAVE "NAME"',
    CLOAD: 'CLOAD "NAME"',
    MERGE: 'MERGE "NAME"',
    CHAIN: 'CHAIN "NAME",100',
    'PRINT#': 'PRINT #"NAME";A,B(*)',
    'INPUT#': 'INPUT #"NAME";A,B(*)',
    RMT: 'RMT ON',
  }),
  group('memory', {
    MEM: 'MEM',
    STATUS: 'STATUS 1',
    PEEK: 'PEEK &6000',
    POKE: 'POKE &6000,1,2',
    'PEEK#': 'PEEK# &F00F',
    'POKE#': 'POKE# 64000,9',
    CALL: 'CALL &E33F',
    OPN: 'OPN "LCD"',
  }),
];
