import { describe, expect, it } from 'vitest';
import { parseListing, writeListing } from '../../../src/formats/listing.ts';
import { writeProgram } from '../../../src/index.ts';
import { enter, loaded, openBasic, shows } from './at-the-keypad.ts';

const listingOf = (pc) => writeListing(pc.programs.basic.image);
const namesOn = (pc) => pc.machine.device.shelf.list().map(({ name }) => name);

function withShelf(name, content, kind = 'basic') {
  const pc = loaded('10 PRINT "OLD"');
  pc.machine.device.shelf.put({
    name,
    kind,
    bytes: kind === 'basic' ? parseListing(content) : Buffer.from(content),
  });
  return pc;
}

it.each([
  ['10 PRINT 1\nCSAVE "A"\n10 PRINT 2\nCLOAD "A"\nRUN', '1'],
  ['10 PRINT 1\nCSAVE "A"\n10 PRINT 2\nCSAVE "A"\nCLOAD "A.BAK"\nRUN', '1'],
  ['10 PRINT 1\nCSAVE -1"a"\n10 PRINT 2\nCLOAD -1"A"\nRUN', '1'],
  ['10 PRINT 1\nCSAVE "A"\n10 PRINT 2\nCSAVE "B"\n10 PRINT 3\nCLOAD\nRUN', '2'],
  ['10 PRINT 1\nCSAVE "CLOCK"\nCLOAD "CLOCK"\nRUN', '1'],
  ['10 CSAVE "A":PRINT 5\nRUN', '5'],
  ['10 END\nCSAVE "A"\nCLOAD?"A"', '>'],
  ['10 END\nCSAVE "A"\n20 END\nCLOAD?"A"', 'ERROR 43'],
  ['CSAVE "A"', 'ERROR 40'],
  ['CLOAD', 'ERROR 40'],
  ['CLOAD "A"', 'ERROR 40'],
  ['CLOAD 5', 'ERROR 17'],
  ['10 CLOAD "A"\nRUN', 'ERROR 1 IN 10'],
  ['RMT OFF\nRMT ON', '>'],
  ['RMT', 'ERROR 1'],
  ['A=1/3\nB$="√X"\nPRINT #"D";A,B$\nINPUT #"D";CC,D$\nD$+STR$ (CC*3)', '√X9.999999999E-01'],
  ['A=7\nN$="D"\nPRINT #-1,N$;A\nINPUT #-1,"D";B\nB', '7'],
  ['A$="X"\nPRINT #A$\nINPUT #B$\nB$', 'X'],
  ['DIM A(2,3),B(2,3)\nA(2,1)=8\nPRINT #A(*)\nINPUT #B(*)\nB(2,1)', '8'],
  ['DIM A$(1)*20,B$(1)*2\nA$(1)="XYZ"\nPRINT #"D";A$(*)\nINPUT #"D";B$(*)\nB$(1)', 'XY'],
  ['Z=4\nQ$="Q"\nPRINT #@(*),@$(*)\nCLEAR\nINPUT #@(*),@$(*)\nQ$+STR$ Z', 'Q4'],
  ['PRINT #"D";A(*)', 'ERROR 6'],
  ['PRINT #"D";5', 'ERROR 21'],
  ['10 END\nCSAVE "D"\nINPUT #"D";A', 'ERROR 40'],
  ['PRINT #A\nINPUT #A$', 'ERROR 43'],
  ['PRINT #A\nINPUT #A,B', 'ERROR 43'],
  ['DIM A(1),B(2)\nPRINT #A(*)\nINPUT #B(*)', 'ERROR 43'],
  ['10 ON ERROR GOTO 20:INPUT #"BEST";H:END\n20 PRINT PEEK &789B\nRUN', '40'],
])('%j shows %s', (entries, text) => expect(shows(entries)).toBe(text));

it('CSAVE without a name replaces nothing', () => {
  const pc = enter(openBasic(), '10 CLS', 'CSAVE', '20 CLS', 'CSAVE', 'CSAVE');
  expect(namesOn(pc)).toEqual(['PROGRAM 1', 'PROGRAM 2']);
});

it('CLOAD finds a sample without shelving it, and can be undone', () => {
  const pc = enter(loaded('10 END'), 'CLOAD "clock"');
  expect([listingOf(pc).slice(0, 12), namesOn(pc)]).toEqual(['10 REM CLOCK', []]);
  pc.programs.basic.work.step('undo');
  expect(listingOf(pc)).toBe('10 END\n');
});

it('MERGE appends, keeping equal numbers', () => {
  const pc = enter(withShelf('M', '5 "M"GOTO 10\n10 PRINT "NEW"'), 'MERGE "M"');
  expect(enter(pc, 'RUN').lcd.text).toBe('OLD');
  expect(enter(pc, 'RUN "M"').lcd.text).toBe('NEW');
});

it.each([
  ['', 'A 3 4'],
  [',20', 'B'],
  [',"L"', 'B'],
])('CHAIN "NEXT"%s runs on with the variables', (start, text) => {
  const pc = withShelf('NEXT', '10 PRINT "A";XY;Z(1)\n20 "L"PRINT "B"');
  enter(pc, `10 DIM Z(1):XY=3,Z(1)=4:CHAIN "NEXT"${start}`, 'RUN');
  expect(pc.lcd.text).toContain(text);
});

it.each(['999', '"Z"'])(
  'CHAIN to %s, which is not there, shows its own line and keeps the program',
  (start) => {
    const pc = enter(
      withShelf('LIB', '10 PRINT "A LONG FIRST LINE"\n20 END'),
      `20 CHAIN "LIB",${start}`,
      'GOTO 20',
    );
    expect(pc.programs.basic.status.error).toMatch(/^ERROR 11 IN 20: .*"LIB"/);
    expect(pc.programs.basic.status.error).toContain(`\n20 ▸CHAIN "LIB",${start}`);
    expect(listingOf(pc)).toBe(`10 PRINT "OLD"\n20 CHAIN "LIB",${start}\n`);
  },
);

it.each([
  [['CLOAD "lib"'], 'Lib'],
  [['CLOAD'], 'Lib'],
  [['CLOAD "clock"'], 'CLOCK'],
  [['10 CHAIN "LIB"', 'RUN'], 'Lib'],
  [['CLOAD "CLOCK"', 'MERGE "LIB"'], 'CLOCK'],
  [['CLOAD "LIB"', '10 '], undefined],
])('after %j the program is called %s', (entries, name) => {
  expect(enter(withShelf('Lib', '10 END'), ...entries).programs.basic.work.name).toBe(name);
});

it.each([
  ['LIST 10\n10 A=1', '10 A=1|20 END|99999|10 CLS|20 STOP'],
  ['LIST 10\n10\n15 A=1\n20 A=2', '15 A=1|20 A=2|99999|10 CLS|20 STOP'],
  ['10 A=1', '10 PRINT "OLD"|20 END|99999|10 A=1|20 STOP'],
])('after MERGE, %j changes the program in view, or else the last', (typed, lines) => {
  const pc = enter(withShelf('M', '10 CLS\n20 STOP'), '20 END', 'MERGE "M"');
  pc.press('MODE');
  pc.type(`${typed}\n`);
  expect(listingOf(pc).trimEnd().split('\n').join('|')).toBe(lines);
});

it('a program too large for memory is ERROR 22, and the old one stays', () => {
  const large = Array.from({ length: 200 }, (_, n) => `${n + 1} REM ${'X'.repeat(200)}`).join('\n');
  const pc = enter(withShelf('BIG', large), 'CLOAD "BIG"');
  expect([pc.lcd.text.trim(), listingOf(pc)]).toEqual(['ERROR 22', '10 PRINT "OLD"\n']);
});

it('a full shelf is ERROR 42', () => {
  expect(shows('10 FOR I=1TO 999:PRINT #STR$ I;I:NEXT I\nRUN')).toBe('ERROR 42 IN 10');
});

it.each([
  ['{"version":1,"items":[[1.5],["X"]]}', 'X1.5'],
  ['{"version":1,"ite', 'ERROR 44'],
  ['{"version":2,"items":[]}', 'ERROR 44'],
  ['null', 'ERROR 44'],
])('the stored data %s gives %s', (content, text) => {
  const pc = enter(withShelf('D', content, 'data'), '10 INPUT #"D";A,B$:PRINT B$+STR$ A', 'RUN');
  expect(pc.lcd.text).toContain(text);
});

describe('Pocket1500.load', () => {
  const image = parseListing('10 PRINT "√"');
  it.each([
    ['text', '10 print "√"'],
    ['an ArrayBuffer', image.slice().buffer],
    ...['bas', 'img', 'ce158', 'wav'].map((form) => [form, writeProgram(form, { image })]),
  ])('takes %s, and opens BASIC', (_, file) => {
    const pc = openBasic();
    pc.open('home');
    pc.load(file);
    expect(enter(pc, 'RUN').lcd.text).toBe('√');
  });

  it('names the cause of a refusal, and keeps the program', () => {
    const pc = loaded('10 END');
    expect(() => pc.load(image.subarray(0, 6))).toThrow('cut off');
    expect(listingOf(pc)).toBe('10 END\n');
  });
});
