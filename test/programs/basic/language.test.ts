import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { joinImage } from '../../../src/programs/basic/text/image.ts';
import { KEYWORDS } from '../../../src/programs/basic/text/keywords.ts';
import { enter, loaded, openBasic, shows } from './at-the-keypad.ts';

const FUNCTIONS = [
  ['ABS -2.5', '2.5'],
  ['SGN -7', '-1'],
  ['INT -2.5', '-3'],
  ['INT (-7/2)', '-4'],
  ['INT (2^4)', '16'],
  ['0.1+0.2=0.3', '1'],
  ['SQR 81+√4', '11'],
  ['LN EXP 2', '2'],
  ['LOG 1E-5', '-5'],
  ['SIN 30=.5', '1'],
  ['COS 60', '0.5'],
  ['TAN 135', '-1'],
  ['ASN .5+ACS .5+ATN -1', '45'],
  ['RADIAN\nSIN (3*π)+COS (3*PI/2)', '0'],
  ['RADIAN\nSIN 3.141592654', '-4.102067615E-10'],
  ['GRAD\nACS -1', '200'],
  ['GRAD\nDEGREE\nACS -1', '180'],
  ['DEG -1.3', '-1.5'],
  ['DMS 12.5125', '12.3045'],
  ['12AND 6OR 1', '5'],
  ['NOT 5', '-6'],
  ['LEN "FOUR"+ASC "√"', '95'],
  ['CHR$ 93+CHR$ 193+CHR$ 7+"B"', 'πA B'],
  ['LEFT$ ("HELLO",2)+MID$ ("HELLO",2,3)+RIGHT$ ("HELLO",0)', 'HEELL'],
  ['STR$ -1.50+STR$ VAL "2E3X"', '-1.52000'],
  ['"A"<>"B"AND "A"<"AB"', '1'],
  ['A=RND -3\nB=RND 1000\nA=RND -3\nB=B-RND 1000', '0'],
  ['A=RND -3\nB=RND 0\nA=RND -3\nRANDOM\n(B=RND 0)', '0'],
  ['10 FOR I=1TO 99:@(RND 3)=1:NEXT I:PRINT A;B;C;D\nRUN', '1 1 1 0'],
  ['INKEY$ +"."', '.'],
  ['TIME', '72609.053'],
  ['TIME =22823.5959\n10 WAIT 128:PRINT :WAIT :PRINT TIME\nRUN', '30100.0001'],
  ['10 A=1,TIME =0,B=2:PAUSE :PAUSE :PRINT TIME ;A;B\nRUN', '0.0001 1 2'],
  ['10 WAIT 0:GCURSOR 9:GPRINT "0A0",3:WAIT :A=POINT 9,B=POINT 10,C=POINT 11:PRINT A;B;C\nRUN', '10 0 3'],
];

const MEMORY = [
  ['MEM', '14138'],
  ['10 END\nSTATUS 1', '7'],
  ['10 END\nSTATUS 2-STATUS 1', '14533'],
  ['DIM A(9)\nAB$="X"\n&7000-STATUS 3', '110'],
  ['10 END\nPEEK &38C6*1000+PEEK &38C8', '10241'],
  ['10 END\nPEEK &7867*256+PEEK &7868-STATUS 2', '-1'],
  ['DIM A(255,9)\nPEEK &7865*256+PEEK &7866', '197'],
  ['POKE &6000,7,8\nPEEK &6001', '8'],
  ['POKE &C000,7\nPOKE# 5,7\nPEEK &C000+PEEK# 5', '255'],
  ['B=-.0123\nPRINT PEEK &7908;PEEK &7909;PEEK &790A;PEEK &790B', '254 128 18 48'],
  ['Z=7\nPOKE &79C8,2,128,&12,&34\nZ', '-123.4'],
  ['POKE &7900,120,0,&FF\nA+PEEK &7902', '255'],
  ['D$="AB"\nE$="CD"\nZ$="EF"\nCHR$ PEEK &78F1+CHR$ PEEK &7650+CHR$ PEEK &77F0', 'BCE'],
  ['A$="ABC"\nPOKE &78C1,34\nA$', 'A"C'],
  ['POKE &7750,65,0,66\nP$+CHR$ PEEK &7752', 'AB'],
  ['POKE &7650,65\nCLEAR\nPEEK &7650', '0'],
  ['POKE &7050,72,73\nE$', 'HI'],
  ['10 WAIT 0:PRINT "R":WAIT :A=POINT 1:PRINT A=PEEK (&FCA0+5*(ASC "R"-32)+1);A>0\nRUN', '1 1'],
  ['A$="Grüße"\nA$', 'Gruesse'],
  ['PEEK &B002', '77'],
  ['A=PI\n(A-3.141592654)*1E10', '0'],
  ['DIM A(1)\nA(1)=PI\n(A(1)-3.141592654)*1E10', '0'],
  ['10 PRINT 1\nPOKE STATUS 2-STATUS 1+5,50\nRUN', '2'],
  ['1 A=0\n2 IF N=2PRINT S\n3 FOR I=1TO 2:S=S+A:NEXT I:N=N+1:POKE &38CA,55:GOTO 1\nRUN', '14'],
  ['10 POKE &38C6,5:GOTO 20\n20 GOTO 10\nRUN', 'ERROR 11 IN 20'],
  ['10 CLS :POKE &7600,&21,&43:A=POINT 78:PRINT POINT 0;A\nRUN', '49 66'],
  ['10 WAIT 0:GCURSOR 40:GPRINT &35:WAIT :A=PEEK &7703:PRINT PEEK &7702;A\nRUN', '5 3'],
  ['10 A=PEEK &764E:POKE &764E,17:PRINT A;PEEK &764E;PEEK &764F\nRUN', '65 17 67'],
  ['10 ON ERROR GOTO 20:CALL &4000,A\n20 PRINT 1\nRUN', 'NO MACHINE CODE IN 10'],
];

const STATEMENTS = [
  ['10 LET A=2,B$="X":PRINT B$;A\nRUN', 'X 2'],
  ['10 DIM A(1,2),B$(3)*2:A(1,2)=5,B$(3)="XYZ":PRINT B$(3);A(1,2)\nRUN', 'XY 5'],
  ['A=1,AB=2\n10 PRINT A;AB\nRUN', '1 0'],
  ['A=1\nCLEAR\nA', '0'],
  ['10 READ A,B$:RESTORE :READ C:PRINT B$;A+C\n20 DATA 2,"N"\nRUN', 'N 4'],
  ['10 FOR I=9TO 1STEP -4:S=S+I:NEXT I:PRINT S\nRUN', '15'],
  ['10 GOSUB "S":PRINT A:END\n20 "S"A=3:RETURN\nRUN', '3'],
  ['10 FOR I=1TO 2:ON IGOSUB 20,30:NEXT I:PRINT A$\n20 A$="A":RETURN\n30 A$=A$+"B":RETURN\nRUN', 'AB'],
  ['10 FOR I=2TO 3:GOSUB I*10:NEXT I:PRINT S\n20 S=S+1:RETURN\n30 S=S+10:RETURN\nRUN', '11'],
  ['10 IF 2>=1THEN 30\n20 STOP\n30 IF 2<=1STOP\n40 PRINT "OK"\nRUN', 'OK'],
  ['10 ON ERROR GOTO 30\n20 A=1:\n30 PRINT PEEK &789B;STATUS 4\nRUN', '21 20'],
  ['10 ON ERROR GOTO 30:END\n20 A=1/0\n30 PRINT 1\nRUN\nGOTO 20', 'ERROR 38 IN 20'],
  ['10 REM :PRINT 1\n20 ARUN :AREAD A:OPN "LCD":PRINT 2\nRUN', '2'],
  ['10 INPUT "A";A,B$:PRINT B$;A\nRUN\n11/2\nok', 'ok 5.5'],
  ['10 WAIT 0:PRINT "AB":CURSOR 1:WAIT :PRINT "C"\nRUN', 'AC'],
  ['10 PRINT "A":CLS :PRINT\nRUN\n', ''],
  ['USING "###.#"\nPRINT 2.55', '2.5'],
  ['10 BEEP OFF :BEEP 1:BEEP ON :LOCK :UNLOCK :PRINT 1\nRUN', '1'],
  ['10 A=1\n20 TROFF\n30 PRINT 3\nTRON\nRUN', '10:'],
  ['10 A=1\n20 TROFF\n30 PRINT 3\nTRON\nRUN\nCONT', '3'],
  ['10 p."Ok";:g.20\n20 s.\nr.\n', 'BREAK IN 20'],
];

const ERRORS = [
  [1, '2+'],
  [1, 'Ä'],
  [2, '10 FOR I=1TO 2:NEXT J\nRUN'],
  [4, '10 READ A\nRUN'],
  [5, 'DIM A(1),A(1)'],
  [6, 'Z(1)'],
  [7, 'A="X"'],
  [8, 'DIM A(1,1,1)'],
  [9, 'DIM A(1,1)\nA(2,0)'],
  [10, 'DIM A(255,255)'],
  [11, '10 END\nGOTO 5'],
  [12, 'USING "#.#.#"'],
  [14, `10 ${[...'ABCDEFGHIJKLMNOP'].map((name) => `FOR ${name}=1TO 2`).join(':')}\nRUN`],
  [15, `"${'X'.repeat(41)}"+"${'X'.repeat(40)}"`],
  [16, '&10000'],
  [17, 'SIN "A"'],
  [18, 'MID$ ("A",1)'],
  [19, 'POKE 0,256'],
  [20, '@$'],
  [21, '10 READ 5\nRUN'],
  [23, 'TIME =130101'],
  [26, 'LIST'],
  [27, '10 END\nPOKE &38C8,&E8,&82\nRUN'],
  [30, '65540 END'],
  [32, '10 GCURSOR 152:INPUT A\nRUN'],
  [36, 'PRINT USING "##";10'],
  [37, 'TAN 90'],
  [37, 'EXP 231'],
  [38, 'INT (1/0)'],
  [39, 'SQR -1'],
];

const TRAPPED = '10 ON ERROR GOTO 20:';
const ITEM_BY_ITEM = [
  ['PRINT USING "###.#";1/0\n{CL}PRINT 2', '2.0'],
  [`${TRAPPED}PRINT "A";1;1/0\n20 PRINT "B"\nRUN`, 'A 1B'],
  [`${TRAPPED}PAUSE "A";USING "##";100\n20 PRINT 1\nRUN`, 'A 1'],
  [`${TRAPPED}PRINT "A",1/0\n20 PRINT "B"\nRUN`, 'A            B'],
  [`${TRAPPED}GPRINT 5;6,256\n20 A=POINT 1:CLS :PRINT A\nRUN`, '6'],
  ['10 WAIT 0:GPRINT 9;POINT 0;POINT 1:A=POINT 2:WAIT :PRINT A\nRUN', '9'],
  ['10 PAUSE "A";USING "###";:PRINT 1\nRUN', 'A  1'],
  ['10 CURSOR 25:PRINT "AB";"C";1\nRUN', 'A'],
  ['10 WAIT 0:GCURSOR 155:GPRINT 1;2;3;:A=POINT 0+POINT 155:WAIT :CLS :PRINT A\nRUN', '1'],
];

const CURSOR_HELD = [
  ['10 PRINT "AB";:PRINT "C"\nRUN\n{CL}', 'C'],
  ['10 CURSOR 20:STOP\n20 PRINT "C"\nRUN\n{DOWN}~', 'C'],
  ['10 CURSOR 4:INPUT "N";A:PRINT "X";PEEK &7875\nRUN\n1/0\n{CL}7', 'X 30'],
];

const READ = [
  [
    '10 DATA 1.23456789049,-2,"A",LEN "AB"+1\n20 DIM Z$(1)*1:READ AB,@(2),Z$(1),C:PRINT AB;B;Z$(1);C\nRUN',
    '1.23456789-2A 3',
  ],
  ['10 DATA LEN "A",1\n20 READ A,B:PRINT PEEK &7904;PEEK &790C\nRUN', '178 0'],
  ['10 DATA "A"+"B"\n20 READ A\nRUN', 'ERROR 7 IN 20'],
  ['10 POKE &788D,&60:A=1\n20 A=2\nRUN', '10:'],
];

describe.each([
  ['a print takes effect item by item', ITEM_BY_ITEM],
  ["a held cursor outlasts the console's own text", CURSOR_HELD],
  ['READ, and TRON by a POKE', READ],
  ['functions', FUNCTIONS],
  ['memory', MEMORY],
  ['statements', STATEMENTS],
])('%s', (_, rows) => {
  test.each(rows)('%j shows %j', (typed, shown) => expect(shows(typed)).toBe(shown));
});

test.each(ERRORS)('ERROR %i is shown and explained for %j', (code, typed) => {
  const notices = ['en', 'de'].map((language) => {
    const pc = enter(openBasic({ language }), ...typed.split('\n'));
    expect(pc.lcd.text).toMatch(new RegExp(`^ ERROR ${code}( IN 10)?$`));
    return pc.machine.device.guide.notice.text.split('\n')[0];
  });
  expect(notices[0]).not.toBe(notices[1]);
});

test('a line that does not fit is ERROR 13, and the program stays', () => {
  const pc = loaded(
    Array.from({ length: 138 }, (_, index) => `${index + 1} REM ${'X'.repeat(200)}`).join('\n'),
  );
  const { image } = pc.programs.basic;
  expect(enter(pc, `999 REM ${'X'.repeat(60)}`).lcd.text).toBe(' ERROR 13');
  expect(pc.programs.basic.image).toEqual(image);
});

test('merged programs each jump within themselves, and share labels', () => {
  const pc = loaded('10 GOTO "B"\n20 PRINT "FIRST"\n99999\n10 "B"GOTO 20\n20 PRINT "SECOND"');
  expect(enter(pc, 'RUN').lcd.text).toBe('SECOND');
});

test('TIME knows leap days', () => {
  expect(shows('INT TIME', { date: new Date(2028, 1, 29, 23) })).toBe('22923');
  expect(shows('INT TIME', { date: new Date(2100, 2, 1, 0) })).toBe('30100');
});

describe('random input never crashes BASIC', () => {
  const word = fc.oneof(
    fc.constantFrom(...KEYWORDS.map(({ name }) => name)),
    fc.constantFrom(
      ...'A B$ A( C$( @( 0 1 10 20 255 .5 1E99 &7600 &38C7 "A" "#" " ( ) , ; : = + - * / ^ <'.split(' '),
    ),
  );
  const text = fc.array(word, { maxLength: 7, minLength: 1 }).map((words) => words.join(''));

  test('typed', () => {
    fc.assert(
      fc.property(fc.array(text, { maxLength: 4 }), fc.array(text, { maxLength: 4 }), (lines, entries) => {
        const pc = enter(openBasic(), ...lines.map((line, index) => `${index + 1}0 ${line}`));
        for (const entry of ['RUN', ...entries]) {
          pc.press('CL');
          enter(pc, entry);
          if (pc.programs.basic.isRunning) pc.press('ON');
        }
        expect(pc.program).toBe('basic');
      }),
      { numRuns: 500 },
    );
  });

  test('as stored bytes', () => {
    fc.assert(
      fc.property(fc.constantFrom(...KEYWORDS), fc.uint8Array({ maxLength: 250 }), ({ token }, rest) => {
        const pc = openBasic();
        pc.programs.basic.load(joinImage([{ number: 1, body: Uint8Array.of(token >> 8, token, ...rest) }]));
        expect(enter(pc, 'RUN').program).toBe('basic');
      }),
      { numRuns: 500 },
    );
  });
});
