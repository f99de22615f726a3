import { describe, expect, test } from 'vitest';
import { Random } from '../../../../src/machine/random.ts';
import { ROUTINES } from '../../../../src/programs/basic/machine-code/routines/index.ts';
import { enter, settle } from '../at-the-keypad.ts';
import { START, withCode } from './with-code.ts';

const ENDLESS = 'INC X; BCH -03';

test.each([
  ['INC X; SEC; RTN', 'A=41.9 ⏎ CALL &5000,A ⏎ A', '42'],
  ['INC X; REC; RTN', 'A=41.9 ⏎ CALL &5000,A ⏎ A', '41.9'],
  ['INC X; SEC; RTN', 'A=32767 ⏎ CALL &5000,A ⏎ A', '-32768'],
  ['DEC X; SEC; RTN', 'DIM B(2) ⏎ B(1)=-5.5 ⏎ CALL &5000,B(1) ⏎ B(1)', '-6'],
  ['SEC; RTN', 'CALL &5000,A ⏎ PEEK &7904', '178'],
  ['LDX U; SEC; RTN', 'CALL &5000,A ⏎ A', '20480'],
  ['LDX S; SEC; RTN', 'CALL &5000,A ⏎ A-&7848', '0'],
  ['RTN', 'A=32768 ⏎ CALL &5000,A', 'ERROR 19'],
  ['RTN', 'CALL &5000,AB', 'ERROR 7'],
  ['RTN', 'CALL &5000,5', 'ERROR 21'],
  ['RTN', 'CALL &5000,A+1', 'ERROR 1'],
  ['INC X; LDI A,02; SEC; RTN', 'A$="PLAN" ⏎ CALL &5000,A$ ⏎ A$', 'LA'],
  ['ADI A,30; STA (X); REC; RTN', 'DIM C$(0)*7 ⏎ CALL &5000,C$(0) ⏎ C$(0)', '7'],
  ['LDI XH,50; LDI XL,08; LDI A,03; SEC; RTN; 41 42 43', 'DIM C$(0)*2 ⏎ CALL &5000,C$(0) ⏎ C$(0)', 'AB'],
  // Variables are their bytes, both ways.
  ['LDA (7902); STA (790A); RTN', 'A=3.7,B=100 ⏎ CALL &5000 ⏎ B', '370'],
  ['ADI (6FFA),11; RTN', 'AB=12 ⏎ CALL &5000 ⏎ AB', '23'],
  ['ORI (764F),04; ANI (764F),FC; RTN', 'CALL &5000 ⏎ ATN 1', '7.853981634E-01'],
  ['ADI (38CA),01; RTN', '10 PRINT 1 ⏎ CALL &5000 ⏎ RUN', '2'],
  ['LDI A,0F; STA (7000); RTN', '10 CLS :CALL &5000:PRINT POINT 0 ⏎ RUN', '15'],
  ['RTN', 'E$=CHR$ &44+CHR$ &FB+CHR$ &9A ⏎ CALL &7050,A ⏎ A', '1'],
  // What cannot go on stops, whatever ON ERROR says.
  ['SJP D461; RTN', '10 ON ERROR GOTO 20:CALL &5000 ⏎ 20 PRINT 1 ⏎ RUN', 'NO ROM AT &D461 IN 10'],
  ['VEJ C0', 'CALL &5000', 'NO ROM AT &FFC0'],
  ['RTN', 'CALL &A000', 'NO ROM AT &A000'],
  ['NOP; FF', '10 ON ERROR GOTO 20:CALL &5000 ⏎ 20 PRINT 1 ⏎ RUN', 'BAD CODE &5001 IN 10'],
  ['SEC; FD FF', 'A=7 ⏎ CALL &5000,A ⏎ {CL}A', '7'],
  ['LDI UH,26; VEJ E0', '10 ON ERROR GOTO 20:CALL &5000 ⏎ 20 PRINT PEEK &789B ⏎ RUN', '38'],
  ['VEJ E4', 'CALL &5000', 'ERROR 1'],
  ['VMJ 42', '10 CALL &5000:PRINT 1 ⏎ RUN', '>'],
  ['LDA #(F009); STA XL; SEC; RTN', 'POKE# &F009,5 ⏎ CALL &5000,A ⏎ A*1000+PEEK# 0', '5255'],
])('with %s: %s shows %s', (source, entries, shown) => {
  expect(withCode(source).shows(...entries.split(' ⏎ '))).toBe(shown);
});

describe('time', () => {
  /** 256 rounds of 256 LOPs, of 11 cycles each: 0.56 s. */
  const DELAY = 'LDI A,FF; LDI UL,FF; LOP UL,-02; DEC A; BCS -07; RTN';
  const SLEEP = 'LDI UL,27; LDI A,FF; AM0; SIE; HLT; LOP UL,-0A; RTN';
  function msOf(source, options) {
    const { pc } = withCode(source, options);
    const { clock } = pc.machine.device;
    const startMs = clock.nowMs;
    enter(pc, 'CALL &5000');
    return clock.nowMs - startMs;
  }

  test('code takes its cycles, and in turbo next to nothing', () => {
    expect(msOf(DELAY) - msOf('RTN')).toBeCloseTo(558, -1.5);
    expect(msOf(DELAY, { turbo: true })).toBeLessThan(30);
  });

  test('the host may sleep for a frame at a time, and for good at a HLT that nothing ends', () => {
    const idleMsIn = (source) => {
      const { pc } = withCode(source);
      pc.type('CALL &5000\n');
      pc.advance(1);
      return pc.machine.idleMs;
    };
    expect(idleMsIn(ENDLESS)).toBeCloseTo(27.5, -1);
    expect(idleMsIn('HLT')).toBe(Infinity);
  });

  test.each([false, true])('40 sleeps on the timer take a second, with turbo %s', (turbo) => {
    expect(msOf(SLEEP, { turbo }) - msOf('RTN', { turbo })).toBeCloseTo(1008, -1.5);
  });

  test.each([false, true])('a toggled buzzer is heard at its pitch and length, with turbo %s', (turbo) => {
    // 2000 toggles, 650 cycles apart.
    const toggle = 'ADI #(F008),40; LDI UL,35; LOP UL,-02; DEC X; CPI XH,FF; NOP; NOP; BZR -10; RTN';
    const { shows, sounds } = withCode(toggle, { turbo });
    shows('A=1999', 'CALL &5000,A');
    const tones = sounds.flat();
    expect(sounds.length).toBeLessThan(25);
    expect(tones.reduce((sum, { ms }) => sum + ms, 0)).toBeCloseTo(1000, -1.5);
    expect(tones.filter(({ hz, gapMs }) => Math.abs(hz - 1000) > 10 || gapMs > 0)).toEqual([]);
  });
});

test.each([
  ['10 FOR I=1 TO 3:POKE# 64000,9:NEXT I', 3],
  ['10 BEEP OFF :POKE# 64000,9', 0],
  ['10 CALL &5000', 1],
])('%s clicks %i times', (line, count) => {
  const { shows, sounds } = withCode('LDI UL,09; LDA #(F000); LOP UL,-06; RTN');
  shows(line, 'RUN');
  expect(sounds.flat().map(({ ms }) => ms < 3)).toEqual(Array(count).fill(true));
});

test('short CALLs that sound are no flood in turbo', () => {
  const { pc, sounds } = withCode('LDI XH,01; LDI XL,01; JMP E66F', { turbo: true });
  enter(pc, '10 CALL &5000:GOTO 10');
  pc.type('RUN\n');
  pc.advance(1);
  expect(sounds.length).toBeGreaterThan(50);
  expect(sounds.length).toBeLessThan(110);
});

describe('BREAK', () => {
  function broken(source, options = {}) {
    const machine = withCode(source, options);
    const { pc } = machine;
    enter(pc, '10 ON ERROR GOTO 10:WAIT 0:PRINT "HI":CALL &5000,A:WAIT :PRINT "BACK"');
    pc.type('RUN\n');
    pc.advance(0.3);
    pc.press('ON');
    return machine;
  }

  test.each([
    ENDLESS,
    'RIE; HLT',
    'SJP E243; BCH -05',
    'LDI UH,FF; VMJ AC; BCH -06',
    'LDI XH,FF; SJP E66F; BCH -07',
    'ANI #(F00B),00; BCH -07',
    'ORI #(F00A),02; BCH -02',
    'VMJ A6; BZS -04; LDI UH,26; VEJ E0',
  ])('gets out of %s at once', (source) => {
    for (const turbo of [false, true]) expect(broken(source, { turbo }).pc.lcd.text).toBe(' BREAK IN 10');
  });

  test('lets code that watches ON return by itself', () => {
    const { code, shows } = broken('VMJ A6; BZS -04; LDI XL,07; SEC; RTN');
    expect([code.isStopped, shows('A'), shows('CONT')]).toEqual([false, '7', 'BACK']);
  });

  test('leaves other code for CONT to go on with, on the display that it had', () => {
    const { pc, code, shows } = broken('INC Y; LDA (5100); BZS -06; LDI XL,07; SEC; RTN');
    expect([code.isStopped, shows('1+1')]).toEqual([true, '2']);
    pc.type('CONT\n');
    pc.advance(0.1);
    expect([code.isRunning, pc.lcd.text]).toEqual([true, 'HI']);
    code.poke(0x5100, 1);
    settle(pc);
    expect([pc.lcd.text, shows('A')]).toEqual(['BACK', '7']);
  });

  test('is forgotten by a new run', () => {
    const { code, shows } = broken(ENDLESS);
    shows('10 STOP :PRINT "ON"', 'RUN');
    expect([code.isStopped, shows('CONT')]).toEqual([false, 'ON']);
  });
});

test('RDP darkens the LCD until SDP, or until the program halts', () => {
  const { pc, shows } = withCode('RDP; RTN; SDP; RTN');
  enter(pc, '10 WAIT 64:CALL &5000:PRINT "A":CALL &5003:PRINT "B":CALL &5000');
  pc.type('RUN\n');
  const seen = [0.5, 1].map((seconds) => (pc.advance(seconds), [pc.lcd.text, pc.lcd.shown.some(Boolean)]));
  expect(seen).toEqual([
    ['', false],
    ['B', true],
  ]);
  settle(pc);
  expect(shows('1+1')).toBe('2');
});

describe('a monitor', () => {
  test('stops a program at a breakpoint, steps, and lets it go on', () => {
    const { pc, code, registers, shows } = withCode('INC X; SJP E418; INC X; SEC; RTN');
    code.breakpoints.add(START).add(START + 1);
    shows('10 A=5:CALL &5000,A:PRINT A', 'RUN');
    const after = (action) => (action(), pc.machine.nudge(), settle(pc), [registers.P, registers.X]);
    expect([code.isStopped, registers.P]).toEqual([true, START]);
    expect(after(() => code.resume())).toEqual([START + 1, 6]);
    expect(after(() => code.step())).toEqual([0xe418, 6]);
    expect(after(() => code.step())).toEqual([START + 4, 6]);
    registers.X = 40;
    after(() => code.resume());
    expect([code.isStopped, pc.lcd.text.trim()]).toEqual([false, '41']);
  });

  test('starts code by itself, and stops it where it is', () => {
    const { pc, code, registers } = withCode(ENDLESS);
    code.enter(START);
    registers.X = 0;
    code.resume();
    pc.machine.nudge();
    pc.advance(0.1);
    expect(code.isRunning).toBe(true);
    code.stop();
    expect(code.isStopped).toBe(true);
    expect(registers.X / (130_000 / 14)).toBeCloseTo(1, 0);
    code.abandon();
    expect(code.isStopped).toBe(false);
  });
});

test('a program whose pointers code has ruined can still be replaced and brought back', () => {
  const { pc, shows } = withCode('ORI (0000),FF; LDI A,00; STA (7865); STA (7866); ORI (7867),FF; RTN');
  shows('A=7', 'CALL &5000');
  pc.load('10 A=1');
  shows('RUN');
  pc.programs.basic.work.step('undo');
  expect([shows('A'), pc.programs.basic.image.length]).toEqual(['7', 1]);
});

test('random bytes and routines, run as code, neither throw nor hang', () => {
  const random = new Random(1500);
  const entries = [...ROUTINES.keys()];
  const byte = () => random.below(256);
  const calling = (address) => [0xbe, address >> 8, address & 0xff];
  const loading = () => [[0xb5, 0x48, 0x4a, 0x58, 0x5a, 0x68, 0x6a][random.below(7)], byte()];
  const storing = () => [0xb5, byte(), 0xae, 0x76 + random.below(6), byte()];
  const pieces = [() => [byte()], () => calling(entries[random.below(entries.length)]), loading, storing];

  for (let round = 0; round < 300; round++) {
    const { pc, poke } = withCode('RTN', { turbo: round % 8 === 0 });
    enter(pc, '10 DIM B(9),C$(2):AB=1:CALL &5000,A$:GOTO 10');
    const kinds = round % 3 === 0 ? pieces.slice(0, 1) : pieces.slice(round % 3 === 1 ? 0 : 1);
    poke(START, Array.from({ length: 200 }, () => kinds[random.below(kinds.length)]()).flat());
    pc.type('RUN\n');
    for (let turn = 0; turn < 6; turn++) {
      pc.advance(0.2);
      pc.press('X');
    }
    if (!pc.machine.isOn) pc.press('ON');
    pc.press('ON');
    expect(pc.programs.basic.codeDebugger.isRunning, `round ${round}`).toBe(false);
    pc.programs.basic.work.document.replace('edit', () => {});
  }
});
