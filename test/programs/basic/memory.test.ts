import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { enter, loaded, openBasic, pressAll, shows } from './at-the-keypad.ts';

const shown = (pc, ...entries) => enter(pc, ...entries).lcd.text.trim();

/** The bytes from an address on, in hex, as PEEK gives them. */
function peeked(pc, address, count) {
  const bytes = Array.from({ length: count }, (_, index) => Number(shown(pc, `PEEK ${address + index}`)));
  return bytes.map((byte) => byte.toString(16).toUpperCase().padStart(2, '0')).join(' ');
}

const inPro = (entry) => `{MODE}${entry}\n{MODE}~`;

test.each([
  ['A=1', 0x7900, '00 00 10 00 00 00 00 00'],
  ['A=-1.5E-3', 0x7900, 'FD 80 15 00 00 00 00 00'],
  ['A=PI', 0x7900, '00 00 31 41 59 26 54 00'],
  ['A=NOT 0', 0x7900, '00 00 00 00 B2 FF FF 00'],
  ['B=LEN "AB"\nA=B', 0x7904, 'B2 00 02'],
  ['A=LEN "AB"\nA=A+0', 0x7900, '00 00 20 00 00'],
  ['A$="ABCDEFGH"\nA$="XY"', 0x78c0, '58 59 00 44 45 46 47 48'],
  ['A$="ABCDEFGH"\nCLEAR', 0x78c0, '00 00 00 00'],
  ['AB=5', 0x6ff1, '41 42 00 0B 00 00 88 00 00 50 00'],
  ['A1$="HI"', 0x6fe9, '41 31 00 13 00 00 10 48 49 00'],
  ['DIM A(2)', 0x6fe1, '41 80 00 1B 02 00 88'],
  ['DIM B(1,2)\nB(0,1)=2', 0x6fc9, '42 80 00 33 02 01 88 00 00 00 00 00 00 00 00 00 00 20'],
  ['DIM C$(1)*3\nC$(0)="AB",C$(1)="XYZ"', 0x6ff3, '43 A0 00 09 01 00 03 41 42 00 58 59 5A'],
  ['DIM CD$(1,2)*2', 0x6fed, '43 E4 00 0F 02 01 02'],
  ['AB=5\nCLEAR', 0x6ff1, '41 42 00 0B 00 00 88 00 00 50'],
  ['AB\nCD=1/0\n{CL}~', 0x7899, '70 00'],
  ['USING "+###,###.##&&"', 0x7895, '31 06 02 03'],
  ['WAIT 300', 0x7871, '02 01 2C'],
  ['BEEP OFF', 0x786b, '01'],
  ['LOCK', 0x79ff, '00'],
  ['GRAPH\nROTATE 2\nCOLOR 3\nCSIZE 5', 0x79f0, 'FF 00 02 03 05'],
  ['RND -1', 0x7b02, '30 00 00 00 00 01'],
  ['10 A=1:STOP\nRUN', 0x78ae, '00 0A'],
  ['10 ON ERROR GOTO 20:STOP\n20 END\nRUN', 0x78b8, '38 D7 00 14 38 C5'],
  ['10 ON ERROR GOTO 20\n20 END\nRUN', 0x78b8, 'B8'],
  ['10 FOR I=1TO 2:GOSUB 20\n20 STOP\nRUN', 0x7890, '44 F9'],
  [
    '{RESERVE}{F1}PRINT 1@\n{F6}AB\n{BANK}{F2}X\n{BANK}{F3}Y\n{MODE}~',
    0x3856,
    '01 F0 97 31 40 06 41 42 12 58 0B 59 00',
  ],
  ['{RESERVE}"HI"\n{MODE}~', 0x3808, '48 49 00'],
])('after %j, &%s holds %s', (entries, address, bytes) => {
  const pc = enter(openBasic(), ...entries.split('\n'));
  expect(peeked(pc, address, bytes.split(' ').length)).toBe(bytes);
});

test.each([
  ['DIM A(1)\nPOKE STATUS 3+15,1,0,&12\nA(1)', '12'],
  ['DIM A(1)\nPOKE &7899,&70,0\nA(1)', 'ERROR 6'],
  ['AB=5\nCLEAR\nPOKE &7899,&6F,&F1\nAB', '5'],
  ['AB=5\nPOKE STATUS 3+1,ASC "C"\nAC-AB', '5'],
  ['POKE &7B02,&22,&56,&63,&10,&32,&58\nRND 0', '1.902513749E-01'],
  ['POKE &7895,1,3,0,2\nPRINT 1.25;', '1.2'],
  ['POKE &764E,&48\n{A}~', 'a'],
  ['POKE &79FF,0\n{MODE}LIST', 'ERROR 26'],
  ['POKE &3856,1,&F1,&5D,64,0\n{F1}~', '3.141592654'],
  ['10 DATA 1,2,3\n20 READ A:H=PEEK &78BE,L=PEEK &78BF:READ A,A:POKE &78BE,H,L:READ A:PRINT A\nRUN', '2'],
  ['10 GOSUB 20\n20 POKE &7891,255:RETURN\nRUN', 'ERROR 2 IN 20'],
  [`10 PRINT 4\n${inPro('NEW')}\nPOKE &38C5,0\nRUN`, '4'],
  ['10 GOSUB 30\n20 PRINT STATUS 4\n30 RETURN\nRUN', '10'],
  ['PEEK &9000', '255'],
  ['10 DIM A(255,9):PRINT PEEK &78B8\nRUN', '128'],
  ['10 ON ERROR GOTO 30:A=1/0\n30 DIM A(255,9):PRINT PEEK &78B2\nRUN', '0'],
  ['10 READ A:PRINT PEEK &7904\n20 DATA LEN "A"\nRUN', '178'],
])('%j shows %s', (entries, text) => expect(shows(entries)).toBe(text));

test('RESERVE texts share 110 bytes', () => {
  const pc = pressAll(openBasic(), 'SHIFT MODE');
  expect(shown(pc, `{F1}${'1'.repeat(70)}`, `{F2}${'2'.repeat(38)}`)).toMatch(/^F2:2/);
  expect(shown(pc, '{F3}3')).toBe('ERROR 13');
});

describe('NEW with an address', () => {
  test.each([
    [['NEW &4000', 'NEW'], '16385'],
    [['NEW &4000', 'NEW 0'], '14534'],
    [['NEW &C5'], '198'],
    [['NEW &100', 'NEW 0'], '14534'],
  ])('after %j the program ends at %s', (entries, end) => {
    expect(shown(openBasic(), ...entries.flatMap((entry) => inPro(entry).split('\n')), 'STATUS 2')).toBe(end);
  });

  test.each(['NEW &C4', 'NEW &7000'])('%s is refused', (entry) =>
    expect(shows(`{MODE}${entry}`)).toBe('ERROR 25'),
  );

  test('keeps the bytes below it from a load, and the program where it is', () => {
    const pc = enter(openBasic(), '{MODE}NEW &6F00', 'POKE &6EFF,7');
    pc.load('10 DIM A(99)');
    expect(shown(pc, 'RUN')).toBe('ERROR 10 IN 10');
    expect(shown(pc, '{CL}PEEK &6EFF')).toBe('7');
    expect(() => pc.load(`10 REM ${'X'.repeat(200)}\n20 REM ${'X'.repeat(200)}`)).toThrow(
      'NEW has set aside',
    );
  });
});

describe('the size of memory', () => {
  test.each([
    [2, 1850, 64],
    [6, 5946, 64],
    [10, 10042, 56],
    [14, 14138, 56],
    [18, 18234, 0],
    [22, 22330, 0],
  ])('with %i KB, MEM is %i', (memory, free, page) => {
    expect(shows('PRINT MEM;PEEK &7863', { memory })).toBe(`${free} ${page}`);
  });

  test('where there is no RAM, 255 is read and a POKE is lost', () => {
    expect(shows('POKE &4800,1\nPEEK &4800', { memory: 2 })).toBe('255');
  });

  test('variables must fit too', () => expect(shows('DIM A(255)', { memory: 2 })).toBe('ERROR 10'));

  test('CHAIN loads nothing that would push the variables out', () => {
    const pc = enter(openBasic({ memory: 2 }), `10 PRINT AB:REM ${'X'.repeat(30)}`, 'CSAVE "B"');
    expect(shown(pc, '10 AB=4:DIM C(223):CHAIN "B"', 'RUN')).toBe('ERROR 22 IN 10');
  });

  test('a line that needs the room of variables can be undone', () => {
    const pc = enter(openBasic({ memory: 2 }), 'AB=4', 'DIM C(226)', `10 REM ${'X'.repeat(16)}`);
    expect(shown(pc, 'AB')).toBe('0');
    pc.programs.basic.work.step('undo');
    expect(shown(pc, 'AB')).toBe('4');
  });

  test('a change keeps what NEW has set aside', () => {
    const pc = enter(openBasic(), '{MODE}NEW &4000', '{MODE}POKE &38C6,2', '10 PRINT 1');
    pc.programs.basic.resize(14);
    expect(shown(pc, 'PRINT PEEK &38C6;STATUS 2')).toBe('2 16392');
  });

  test('a change takes the program, the variables and RESERVE along, and can be undone', () => {
    const pc = enter(openBasic(), '10 PRINT AB;B$(1);MEM', 'AB=3', 'DIM B$(1)', 'B$(1)="X"');
    enter(pc, '{RESERVE}{F1}GOTO 10@', '{MODE}~');
    pc.programs.basic.resize(2);
    expect(shown(pc, '{F1}~')).toBe('3X 1833');
    pc.programs.basic.work.step('undo');
    expect(shown(pc, '{F1}~')).toBe('3X 14121');
  });
});

test('the roomy machine moves RESERVE and a running program down when variables need it', () => {
  const pc = loaded(`
    10 ON ERROR GOTO 50:READ A$:FOR I=1TO 2:GOSUB 30:NEXT I:READ B$:A=1/0
    30 IF I=1DIM M(255,7):M(255,7)=9
    40 RETURN
    45 DATA "UP","DOWN"
    50 PRINT A$;B$;M(255,7);PEEK &7863;PEEK &7866;"!"`);
  enter(pc, '{RESERVE}{F1}RUN@', '{MODE}~');
  expect(shown(pc, '{F1}~')).toBe('UPDOWN 9 0 197!');
  expect(shown(pc, '{CA}{F1}~')).toBe('UPDOWN 9 0 197!');
});

test('bytes after an early FF are loaded, outlast an edit, and count as program', () => {
  const pc = openBasic();
  pc.programs.basic.load(Uint8Array.of(0, 10, 3, 0xf1, 0x8e, 13, 255, 42, 255));
  pc.machine.nudge();
  expect(shown(pc, '20 END', 'PRINT PEEK (STATUS 2-2);STATUS 1')).toBe('42 15');
});

test('whatever is POKEd, BASIC goes on, and its state can be saved and restored', () => {
  const address = fc.oneof(
    fc.integer({ min: 0x38c5, max: 0x3960 }),
    fc.integer({ min: 0x6f80, max: 0x6fff }),
    fc.integer({ min: 0x7860, max: 0x79ff }),
    fc.constantFrom(0x7863, 0x7865, 0x7867, 0x7890, 0x7899, 0x789a, 0x78b8, 0x78be, 0x764e, 0x764f),
  );
  const pokes = fc.array(fc.tuple(address, fc.nat(255)), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(pokes, fc.boolean(), (pokes, turbo) => {
      const pc = loaded(
        `10 WAIT 0:ON ERROR GOTO 40:DIM A(3),B$(2)*5:AB=1:FOR I=1TO 3:GOSUB 50:READ C
        20 ${pokes.map((poke) => `POKE ${poke}`).join(':')}
        30 A(I)=AB+C:B$(1)="HI":PRINT A(I):LPRINT B$(1):CD=1:NEXT I
        40 END
        50 RETURN
        60 DATA 1,2,3`,
        { turbo },
      );
      pc.type('RUN\n');
      pc.advance(0.05);
      pc.advance(turbo ? 0 : 20);
      const { folder } = pc.programs.basic.work.document;
      const saved = folder.get();
      folder.takeIn('own', saved);
      pc.programs.basic.work.document.amend('person');
      expect(folder.get()?.image).toBe(saved?.image);
      pc.load('10 PRINT 6*7');
      expect(shown(pc, 'RUN')).toBe('42');
    }),
    { numRuns: 300 },
  );
});
