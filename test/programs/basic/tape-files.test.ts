import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseListing } from '../../../src/formats/listing.ts';
import { filesOf, shelvingsFor } from '../../../src/formats/shelf-files.ts';
import { bodyOf } from '../../../src/formats/tape-file.ts';
import { readFiles, writeFiles } from '../../../src/index.ts';
import { BITS, codes, number, record, side, VARIABLES } from '../../formats/side.ts';
import { bitOfByte, dataBits, tapeBits, withDropout } from '../../formats/tape-deck.ts';
import { enter, loaded, openBasic, shows } from './at-the-keypad.ts';

const shelfOf = (pc) => pc.machine.device.shelf;
const lcdAfter = (pc, ...entries) => enter(pc, ...entries).lcd.text.trim();

function withTape(wav, pc = openBasic()) {
  for (const { entry } of shelvingsFor(readFiles(wav), [])) shelfOf(pc).put(entry);
  return pc;
}

describe('records', () => {
  const WRITE = '10 FOR I=1TO 3:PRINT #"D";I:NEXT I';
  const READ = '90 "R"FOR I=1TO 4:INPUT #"D";A:A$=A$+STR$ A:NEXT I:PRINT A$';

  it.each([
    ['read back in order, and then from the first', `${WRITE}\n${READ}\nRUN`, '1231'],
    ['are read in turn when typed', `${WRITE}\nRUN\nINPUT #"d";A\nINPUT #B\nA*10+B`, '12'],
    ['are read from the first in a new run', `${WRITE}:END\n${READ}\nRUN\nINPUT #"D";A\nGOTO 90`, '1231'],
    ['start a new file in a new run', `10 N=N+1:PRINT #"D";N:END\n${READ}\nRUN\nRUN\nRUN 90`, '2222'],
    ['do so after DEF too', `10 "A"N=N+1:PRINT #"D";N:END\n${READ}\n{DEF}A~\n{DEF}A~\nRUN 90`, '2222'],
    [
      'start a new file after a read',
      `${WRITE}\n20 INPUT #"D";A:PRINT #"D";I:A=9:PRINT #"D";A\n${READ}\nRUN`,
      '4949',
    ],
    [
      'start a new file when typed',
      `${WRITE}:END\n${READ}\nRUN\nA=7\nPRINT #"D";A\nA=8\nPRINT #"D";A\nRUN 90`,
      '8888',
    ],
    ['leave the old file as .BAK', `${WRITE}\nRUN\nPRINT #"D";Z\nINPUT #"D.BAK";A\nINPUT #"D.BAK";A\nA`, '2'],
    [
      'do so even if it began alike',
      `${WRITE}\nA=1\nPRINT #"D";A\nRUN\nINPUT #"D.BAK";B\nINPUT #"D.BAK";B\nB`,
      '1',
    ],
    [
      'go on after STOP and CONT',
      `10 FOR I=1TO 2:PRINT #"D";I:STOP :NEXT I\n${READ}\nRUN\nCONT\nCONT`,
      '1212',
    ],
    [
      'are copied from one file to another',
      `10 FOR I=1TO 3:PRINT #"E";I:NEXT I\n20 FOR I=1TO 3:INPUT #"E";A:PRINT #"D";A:NEXT I\n${READ}\nRUN`,
      '1231',
    ],
    ['may differ in kind', '10 A$="X",B=2:PRINT #A$:PRINT #B,B:INPUT #C$:INPUT #D:PRINT C$;D\nRUN', 'X 2'],
    ['do not run into each other', '10 PRINT #A:PRINT #B:INPUT #A,B\nRUN', 'ERROR 43 IN 10'],
    [
      'may hold their own subscript',
      '10 DIM A(5):N=4,A(4)=7:PRINT #N,A(N):N=0,A(4)=0:INPUT #N,A(N):PRINT A(4)\nRUN',
      '7',
    ],
  ])('%s', (_, entries, text) => expect(shows(entries)).toBe(text));

  it('go on through CHAIN', () => {
    const pc = loaded('10 A=1:PRINT #"D";A:CHAIN "NEXT"');
    shelfOf(pc).put({ name: 'NEXT', kind: 'basic', bytes: parseListing(`10 A=2:PRINT #"D";A\n${READ}`) });
    expect(lcdAfter(pc, 'RUN')).toBe('1212');
  });

  it('keep any number exactly', () => {
    const values = fc.tuple(
      fc.integer({ min: -9999999999, max: 9999999999 }),
      fc.integer({ min: -90, max: 89 }),
    );
    const pc = openBasic();
    fc.assert(
      fc.property(values, ([digits, power]) => {
        expect(lcdAfter(pc, `A=${digits}E${power}`, 'PRINT #A', 'INPUT #B', '(A=B)')).toBe('1');
      }),
      { numRuns: 40 },
    );
  });

  it('fill the shelf at last, and what was written stays', () => {
    const pc = enter(
      openBasic({ turbo: true }),
      '10 DIM A(255):FOR I=1TO 9999:A(0)=I:PRINT #A(*):NEXT I',
      'RUN',
    );
    while (pc.machine.isComputing) pc.machine.compute();
    expect([pc.lcd.text.trim(), lcdAfter(pc, '{CL}INPUT #A(*)', 'INPUT #A(*)', 'A(0)')]).toEqual([
      'ERROR 42 IN 10',
      '2',
    ]);
  });

  it('go on tape as a file each, with the bytes that the machine writes', () => {
    const pc = enter(openBasic(), '10 DIM B$(1,2)*2:A=7,B$(0,1)="HI":PRINT #"D";A:PRINT #"D";B$(*)', 'RUN');
    const files = readFiles(writeFiles('wav', filesOf(shelfOf(pc).get('D', 'data'))));
    expect(files.map((file) => [...bodyOf(file)])).toEqual([
      [0, 11, 0, 0, 0x88, ...number(7)],
      [0, 15, 2, 1, 2, 0, 0, ...codes('HI', 10)],
    ]);
  });
});

describe('data from a tape', () => {
  const READ = '10 DIM B(11):INPUT #"SCORES";A,B(*),C$:PRINT C$;A;B(9)';

  it('is read by INPUT#, file after file', () => {
    const second = dataBits([[0, 11, 0, 0, 0x88, ...number(5)]], { name: 'SCORES' });
    const pc = withTape(record([...BITS.SCORES, ...second]));
    expect([lcdAfter(pc, READ, 'RUN'), lcdAfter(pc, '', 'INPUT #"SCORES";A', 'A')]).toEqual(['HI 7 9', '5']);
  });

  it('is ERROR 44 where it is damaged, and gives the rest', () => {
    const inSecond = dataBits(VARIABLES.slice(0, 1), { end: [] }).length + 900;
    const pc = withTape(record(withDropout(BITS.SCORES, inSecond, 100)));
    expect([lcdAfter(pc, READ, 'RUN'), lcdAfter(pc, '{CL}C$+STR$ A+STR$ B(1)')]).toEqual([
      'ERROR 44 IN 10',
      'HI70',
    ]);
  });
});

describe('machine code', () => {
  const SAVED = 'POKE &5000,1,2,3\nCSAVE M"C";&5000,&5001\nPOKE &5000,0,0,0\n';
  const PEEKS = (at) => `PEEK ${at}*100+PEEK (${at}+1)*10+PEEK (${at}+2)`;

  it.each([
    [`${SAVED}CLOAD M"C"\n${PEEKS('&5000')}`, '120'],
    [`${SAVED}CLOAD M\n${PEEKS('&5000')}`, '120'],
    [`${SAVED}CLOAD M-1,"c";&6001\n${PEEKS('&6000')}+PEEK &5000`, '12'],
    [`${SAVED}CLOAD M&6000\n${PEEKS('&6000')}`, '120'],
    [`${SAVED}N$="C"\n10 CLOAD MN$;&7050:PRINT ASC E$\nRUN`, '1'],
    ['A=42\n10 CSAVE M&7900,&7907:CLOAD M"CODE 1";&7908:PRINT B\nRUN', '42'],
    ['10 END\nM$="P"\nCSAVE M$\nCLOAD?"P"', '>'],
    ['10 END\nCSAVE "C"\nCLOAD M"C"', 'ERROR 40'],
    [`${SAVED}CLOAD "C"`, 'ERROR 40'],
    [`${SAVED}CLOAD M"C";&7FFF`, 'ERROR 22'],
    ['CSAVE M"C";5,4', 'ERROR 19'],
    ['CSAVE M"C";5,65536', 'ERROR 19'],
    ['CSAVE M"C";5', 'ERROR 1'],
  ])('%j shows %s', (entries, text) => expect(shows(entries)).toBe(text));

  describe('with an entry', () => {
    // LDI A,9; STA (&5010); RTN
    const STORES = 'POKE &5000,&B5,9,&AE,&50,&10,&9A\nCSAVE M"C";&5000,&5005,&5000\n';

    it.each([
      [`${STORES}CLOAD M"C"\nPEEK &5010`, '9'],
      [`${STORES}10 CLOAD M"C":PRINT PEEK &5010\nRUN`, '9'],
      [`${STORES}CLOAD M"C";&5000\nPEEK &5010`, '0'],
    ])('%j shows %s', (entries, text) => expect(shows(entries)).toBe(text));

    it('goes on after BREAK and CONT, and is not loaded again', () => {
      // LDA (&5006); BZS back; RTN; and the byte that it waits for
      const pc = enter(
        openBasic(),
        'POKE &5000,&A5,&50,6,&9B,5,&9A,0',
        'CSAVE M"C";&5000,&5006,&5000',
        '10 CLOAD M"C":PRINT "DONE"',
      );
      pc.type('RUN\n');
      pc.advance(1);
      pc.press('ON');
      expect(lcdAfter(pc, '{CL}POKE &5006,1', 'CONT')).toBe('DONE');
    });
  });

  it('goes on tape with its address and entry', () => {
    const pc = enter(openBasic(), 'POKE &5000,1,2,3', 'CSAVE M"C";&5000,&5002,&5001');
    const [file] = readFiles(writeFiles('wav', filesOf(shelfOf(pc).get('C', 'code'))));
    expect(file).toMatchObject({ name: 'C', address: 0x5000, entry: 0x5001, bytes: Uint8Array.of(1, 2, 3) });
  });

  it('is not loaded at all where some of it finds no RAM', () => {
    const pc = withTape(record(BITS.CODE), openBasic({ memory: 2 }));
    expect(lcdAfter(pc, 'CLOAD M"CODE";&47F0')).toBe('ERROR 22');
    expect(pc.programs.basic.status.error).toContain('&47F0 to &48E9');
    expect(lcdAfter(pc, '{CL}PEEK &47F1')).toBe('0');
  });

  it('that overwrites the program can be undone', () => {
    const pc = enter(withTape(record(BITS.CODE)), '10 CLOAD M"CODE";STATUS 2-STATUS 1');
    const { basic } = pc.programs;
    const image = basic.image.slice();
    enter(pc, 'RUN');
    expect(basic.image).not.toEqual(image);
    basic.work.step('undo');
    expect(basic.image).toEqual(image);
  });

  it('that is damaged is ERROR 44', () => {
    const pc = withTape(record(withDropout(BITS.CODE, bitOfByte(100), 100)));
    expect([lcdAfter(pc, 'CLOAD M'), lcdAfter(pc, '{CL}PEEK &4101')]).toEqual(['ERROR 44', '0']);
  });
});

describe('in RESERVE mode', () => {
  const SAVED = '{RESERVE}{F1}6*7@\nCSAVE "K"\n{F1}5@\n';

  it.each([
    [`${SAVED}CLOAD "K"\n{MODE}{F1}~`, '42'],
    [`${SAVED}CLOAD?"K"`, 'ERROR 43'],
    [`${SAVED}CLOAD\nCLOAD?"K"`, '>'],
    [`${SAVED}{MODE}CLOAD "K"`, 'ERROR 40'],
    ['10 PRINT 1\n{RESERVE}CSAVE "K"\nCLOAD "K"\n{MODE}RUN', '1'],
    ['{RESERVE}{F2}CSAVE\nCLOAD', 'ERROR 40'],
  ])('%j shows %s', (entries, text) => expect(shows(entries)).toBe(text));

  it('the keys of a tape are loaded, which can be undone', () => {
    const pc = enter(withTape(side()), '{RESERVE}{F1}5@', 'CLOAD "KEYS"');
    expect([lcdAfter(pc, '{MODE}{F1}~'), lcdAfter(pc, '{CL}{RCL}~')]).toEqual(['1', 'SUMS']);
    pc.programs.basic.work.step('undo');
    expect(lcdAfter(pc, '{CL}{F1}~')).toBe('5');
  });
});

it("bytes after a program's early FF lie in memory, and CSAVE saves them", () => {
  const image = Uint8Array.of(...parseListing('10 PRINT PEEK (STATUS 2-2)'), 77, 0xff);
  const pc = openBasic();
  pc.load(writeFiles('wav', [{ kind: 'basic', name: 'T', image }]));
  expect(lcdAfter(pc, 'CSAVE "T"', 'RUN')).toBe('77');
  expect(shelfOf(pc).get('T', 'basic').bytes).toEqual(image);
});

it("a tape's first program finds the files that came with it", () => {
  const loader = parseListing('10 CLOAD M"CODE";&5000:INPUT #"SCORES";A:PRINT A*PEEK &5001');
  const pc = openBasic();
  pc.load(side({ LONG: tapeBits(loader) }));
  expect(lcdAfter(pc, 'RUN')).toBe('49');
});
